import { type EventTarget, fire } from "@stillpage/dom-events";
import { ProgressEvent } from "../events/index.js";

/** https://xhr.spec.whatwg.org/#concept-event-fire-progress */
export function fireProgress(target: EventTarget, type: string, loaded = 0, total = 0): void {
  fire(target, new ProgressEvent(type, { lengthComputable: total !== 0, loaded, total }));
}

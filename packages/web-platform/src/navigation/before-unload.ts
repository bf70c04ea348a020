// https://html.spec.whatwg.org/multipage/browsing-the-web.html#checking-if-unloading-is-canceled
import { fire } from "@stillpage/dom-events";
import { BeforeUnloadEvent } from "../events/index.js";
import { ask } from "../window/dialogs.js";
import type { Frame } from "./frame.js";

/** Fires `beforeunload` in the frame and those inside it, and asks the host once if any objects. False means stay. */
export function mayLeave(frame: Frame): boolean {
  const frames = frame.subtree().filter((each) => each.hasWindow && !each.isBeingLeft);
  return frame.whileLeaving(() => allAgree(frames));
}

function allAgree(frames: readonly Frame[]): boolean {
  let hasAsked = false;
  for (const each of frames) {
    if (!each.isAlive) continue;
    const { window } = each;
    const event = new BeforeUnloadEvent("beforeunload", { cancelable: true, returnValue: "" });
    const objects = !each.whileLeaving(() => fire(window, event)) || event.data.returnValue !== "";
    // Browsers ask only on behalf of a page that has been used.
    if (!objects || hasAsked || !each.activation.hasBeenActive || window.sandbox.includes("modals")) continue;
    hasAsked = true;
    if (!window.isActive || ask(window, { kind: "beforeunload", message: "" }).accept) continue;
    each.group.reporter.note("The page was not left: it asked for confirmation, and the dialog was dismissed.");
    return false;
  }
  return true;
}

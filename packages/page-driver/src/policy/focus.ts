// K1 and K2: where a key would land.
import { isFrameOwner } from "../browser/frames.js";
import { DriverError } from "../interface/errors.js";
import type { ElementRecord, PageDocument } from "../interface/tree.js";
import type { PageView } from "../snapshot/page-view.js";

function refuse(reason: string): never {
  throw new DriverError("origin_not_granted", `No key was sent: ${reason}.`, {
    next: "Click a field or a button of the page itself first.",
  });
}

function holdsOnly(origin: string, document: PageDocument, view: PageView): boolean {
  return document.frames.every((owner) => {
    const inner = view.contentOf(owner.id);
    return inner?.origin === origin && holdsOnly(origin, inner, view);
  });
}

/** The element that would get a key, or null for a document itself. Throws unless that is in a granted document. */
export function keyReceiver(view: PageView): ElementRecord | null {
  if (view.hasTooManyFrames) refuse("the page has too many frames to tell where the focus is");
  let document = view.root;
  if (document.focus === null) {
    if (holdsOnly(document.origin, document, view)) return null;
    refuse("the tab shows no focus, and it has a frame of another origin or one that cannot be read");
  }
  for (;;) {
    const { focus } = document;
    if (focus === "document") return null;
    if (focus === null) refuse("the focus is on a frame");
    if (!isFrameOwner(focus)) return focus;
    document = view.contentOf(focus.id) ?? refuse("the focus is in a frame that is not granted or cannot be read");
  }
}

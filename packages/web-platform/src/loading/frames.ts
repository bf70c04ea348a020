// https://html.spec.whatwg.org/multipage/iframe-embed-object.html#process-the-iframe-attributes
import { fire } from "@stillpage/dom-events";
import { type Element, resolveUrl } from "@stillpage/html-parser";
import { currentWindow, definePartial } from "../idl/index.js";
import type { Frame } from "../navigation/frame.js";
import { frameOf } from "../navigation/frame-owners.js";
import { withoutFragment } from "../network/fragment.js";
import type { Window } from "../window/window.js";

/** `owner` has been connected, or its `src` or `srcdoc` has changed. */
export function loadFrame(window: Window, owner: Element): void {
  const { group, document } = window;
  const existing = frameOf(owner);
  if (!owner.isConnected || !window.isActive) return;
  if (existing === undefined && !group.hasRoomForFrame()) return;

  const frame = existing ?? window.frame.createFrame(owner);
  const markup = owner.htmlTag === "iframe" ? owner.attribute("srcdoc") : null;
  const src = owner.attribute("src");
  const url = (src ? resolveUrl(document, src)?.href : undefined) ?? "about:blank";
  if (markup !== null) {
    frame.navigator.showMarkup(window, "about:srcdoc", markup);
  } else if (url === "about:blank" && existing === undefined) {
    // A debugger must see every frame's document, though no script may ever look at this one.
    if (group.settings.inspect) frame.ensureWindow();
    fire(owner, "load");
  } else if (!showsItself(frame, url)) {
    frame.navigator.navigate(window, {
      url,
      history: "replace",
      referrerPolicy: owner.attribute("referrerpolicy") ?? "",
    });
    if (existing === undefined && url.startsWith("javascript:")) loadUnlessReplaced(window, frame);
  }
}

/** A `javascript:` URL that gives no markup leaves the frame's first document, which then counts as loaded. */
function loadUnlessReplaced(window: Window, frame: Frame): void {
  const release = window.loader.delayLoad();
  window.queueTask(() => {
    release();
    if (frame.first !== null && frame.navigator.plannedForm === null) frame.navigator.finish();
  });
}

function showsItself(frame: Frame, url: string): boolean {
  for (let ancestor = frame.parent; ancestor !== null && !url.startsWith("about:"); ancestor = ancestor.parent) {
    if (withoutFragment(ancestor.window.document.url) === withoutFragment(url)) return true;
  }
  return false;
}

export const frameOwnerBinding = definePartial<Element>(["HTMLIFrameElement", "HTMLFrameElement"], () => ({
  attributes: {
    contentWindow: (owner) => frameOf(owner) ?? null,
    contentDocument: (owner) => {
      const window = frameOf(owner)?.window;
      return window?.origin.equals(currentWindow().origin) ? window.document : null;
    },
  },
}));

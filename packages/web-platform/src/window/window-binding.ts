// https://html.spec.whatwg.org/multipage/nav-history-apis.html#the-window-object
import { DomError, resolveUrl } from "@stillpage/html-parser";
import { ScriptThrow } from "@stillpage/js-interpreter";
import { attribute, defineInterface, idl, operation, replaceable } from "../idl/index.js";
import type { Frame } from "../navigation/frame.js";
import { chooseFrame, navigateTarget } from "../navigation/targets.js";
import { isTrustworthy } from "./origin.js";
import type { Window } from "./window.js";

/** A new tab is only a record, so the script gets null, as from a pop-up blocker. */
function open(window: Window, address: string, name: string): Frame | null {
  const url = address === "" ? "about:blank" : resolveUrl(window.document, address)?.href;
  if (url === undefined) throw new DomError("SyntaxError", `Unable to open a window with invalid URL '${address}'.`);
  const target = chooseFrame(window, name || "_blank");
  if (target === null || address !== "") navigateTarget(window, target, { url, cause: "script" });
  return target;
}

function frameElement({ frame, origin, isActive }: Window): object | null {
  return isActive && frame.parent?.window.origin.equals(origin) ? frame.owner : null;
}

export const windowBinding = defineInterface<Window>({ name: "Window", inherits: "EventTarget" }, () => ({
  attributes: {
    window: (window) => window.frame,
    self: replaceable((window) => window.frame),
    frames: replaceable((window) => window.frame),
    document: (window) => window.document,
    name: attribute(
      idl.DOMString,
      (window) => window.frame.name,
      (window, name) => {
        window.frame.name = name;
      },
    ),
    location: { get: (window) => window.location, putForwards: "href" },
    history: (window) => window.history,
    closed: (window) => !window.isActive,
    length: replaceable((window) => window.frame.childFrames().length),
    top: (window) => (window.isActive ? window.group.top : null),
    parent: replaceable(({ frame, isActive }) => (isActive ? (frame.parent ?? frame) : null)),
    opener: replaceable(() => null),
    frameElement,
    origin: replaceable((window) => window.origin.serialized),
    isSecureContext: (window) => isTrustworthy(new URL(window.referrerUrl || window.document.url)),
    crossOriginIsolated: () => false,
  },
  operations: {
    open: operation([idl.optional(idl.USVString, ""), idl.optional(idl.DOMString, "")], open),
    close: operation([], (window) => window.group.reporter.note("The page asked to close its tab, which stays open.")),
    // The one tab always has the focus, and browsers ignore `blur`.
    focus: operation([], () => {}),
    blur: operation([], () => {}),
    reportError: operation([idl.any], (window, error) => window.reportException(new ScriptThrow(error))),
  },
}));

// https://html.spec.whatwg.org/multipage/nav-history-apis.html#the-window-object

import { DomError, resolveUrl } from "@stillpage/html-parser";
import { ScriptThrow } from "@stillpage/js-interpreter";
import {
  attribute,
  defineInterface,
  definePartial,
  fieldAttribute,
  GLOBAL_SCOPES,
  idl,
  operation,
  replaceable,
} from "../idl/index.js";
import { entryWindow } from "../idl/world.js";
import type { Frame } from "../navigation/frame.js";
import { chooseFrame, navigateTarget, openTab } from "../navigation/targets.js";
import type { GlobalScope } from "./global-scope.js";
import { isTrustworthy } from "./origin.js";
import type { Window } from "./window.js";

/** Unless a debugger is there to show it, a new tab is only a record, and the script gets null as from a pop-up blocker. */
export function openWindow(window: Window, address: string, name: string, features: string): Frame | null {
  const url = address === "" ? "about:blank" : resolveUrl(entryWindow().document, address)?.href;
  if (url === undefined) throw new DomError("SyntaxError", `Unable to open a window with invalid URL '${address}'.`);
  const keepsOpener = !/\bno(?:opener|referrer)\b/i.test(features);
  const target = chooseFrame(window, name || "_blank") ?? (keepsOpener ? openTab(window, name) : null);
  if (target === null || url !== "about:blank") navigateTarget(window, target, { url, cause: "script" });
  return target;
}

function close(window: Window): void {
  const { frame, group } = window;
  if (frame.parent !== null) return;
  if (frame === group.top) group.reporter.note("The page asked to close its tab, which stays open.");
  else window.queueTask(() => frame.close());
}

/** https://html.spec.whatwg.org/multipage/document-lifecycle.html#nav-stop */
function stop(window: Window): void {
  if (!window.isActive || window.frame.isBeingLeft) return;
  window.frame.navigator.cancel();
  window.loader.abort();
  window.group.requests.failAll(window);
}

function frameElement({ frame, origin, isActive }: Window): object | null {
  return isActive && frame.parent?.window.origin.equals(origin) ? frame.owner : null;
}

export const windowBinding = defineInterface<Window>(
  { name: "Window", inherits: "EventTarget", isGlobal: true },
  () => ({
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
      status: fieldAttribute(idl.DOMString, "status"),
      location: { get: (window) => window.location, putForwards: "href" },
      history: (window) => window.history,
      closed: (window) => !window.isActive,
      length: replaceable((window) => window.frame.childFrames().length),
      top: (window) => (window.isActive ? window.frame.top : null),
      parent: replaceable(({ frame, isActive }) => (isActive ? (frame.parent ?? frame) : null)),
      opener: attribute(
        idl.any,
        ({ frame }) => (frame.parent === null ? frame.tab.opener : null),
        ({ frame }, value) => {
          if (value === null && frame.parent === null) frame.tab.opener = null;
        },
      ),
      frameElement,
    },
    operations: {
      open: operation(
        [idl.optional(idl.USVString, ""), idl.optional(idl.DOMString, ""), idl.optional(idl.DOMString, "")],
        openWindow,
      ),
      close: operation([], close),
      stop: operation([], stop),
      // The one tab always has the focus, and browsers ignore `blur`.
      focus: operation([], () => {}),
      blur: operation([], () => {}),
      // Nor do they let a page move or resize a tab.
      ...Object.fromEntries(
        ["moveBy", "moveTo", "resizeBy", "resizeTo"].map((name) => [name, operation([idl.long, idl.long], () => {})]),
      ),
    },
  }),
);

/** https://html.spec.whatwg.org/multipage/obsolete.html#dom-window-captureevents: they are specified to do nothing. */
export const eventCaptureBinding = definePartial(["Window", "Document"], () => ({
  operations: { captureEvents: operation([], () => {}), releaseEvents: operation([], () => {}) },
}));

export const globalScopeBinding = definePartial<GlobalScope>(GLOBAL_SCOPES, () => ({
  attributes: {
    origin: replaceable((scope) => scope.origin.serialized),
    isSecureContext: ({ window }) => isTrustworthy(new URL(window.referrerUrl || window.url)),
    crossOriginIsolated: () => false,
  },
  operations: {
    reportError: operation([idl.any], (scope, error) => scope.reportException(new ScriptThrow(error))),
  },
}));

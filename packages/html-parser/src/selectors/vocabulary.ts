// The names that Chromium accepts. Any other makes a selector invalid, and so drops its rule.
import { type NthSelector, type SimpleSelector, STATE_PSEUDO_CLASSES } from "./ast.js";

const words = (text: string): ReadonlySet<string> => new Set(text.split(/\s+/));

function edge(fromEnd: boolean, among: "children" | "type"): NthSelector {
  return { kind: "nth", step: 0, offset: 1, fromEnd, among };
}

/** Scrollbar parts, media timing and the like: valid, and true of no element here. */
const NEVER_MATCHING = words(
  `horizontal vertical decrement increment start end double-button single-button no-button corner-present
  window-inactive -webkit-drag -webkit-full-screen -webkit-full-screen-ancestor -webkit-full-page-media
  current past future target-current active-view-transition xr-overlay`,
);

export const PLAIN_PSEUDO_CLASSES: ReadonlyMap<string, readonly SimpleSelector[]> = new Map<string, SimpleSelector[]>([
  ...STATE_PSEUDO_CLASSES.map((name): [string, SimpleSelector[]] => [name, [{ kind: "state", name }]]),
  ...[...NEVER_MATCHING].map((name): [string, SimpleSelector[]] => [name, [{ kind: "is", list: [] }]]),
  ["-webkit-autofill", [{ kind: "state", name: "autofill" }]],
  ["root", [{ kind: "root" }]],
  ["empty", [{ kind: "empty" }]],
  ["scope", [{ kind: "scope" }]],
  ["link", [{ kind: "link" }]],
  ["any-link", [{ kind: "link" }]],
  ["-webkit-any-link", [{ kind: "link" }]],
  ["host", [{ kind: "host", list: null }]],
  ["first-child", [edge(false, "children")]],
  ["last-child", [edge(true, "children")]],
  ["only-child", [edge(false, "children"), edge(true, "children")]],
  ["first-of-type", [edge(false, "type")]],
  ["last-of-type", [edge(true, "type")]],
  ["only-of-type", [edge(false, "type"), edge(true, "type")]],
]);

/** May be written with one colon. */
export const LEGACY_PSEUDO_ELEMENTS = words("before after first-line first-letter");

export const PSEUDO_ELEMENTS = words(
  `before after first-line first-letter marker placeholder selection backdrop file-selector-button cue
  details-content target-text spelling-error grammar-error search-text view-transition checkmark picker-icon
  scroll-marker scroll-marker-group column`,
);

export const FUNCTIONAL_PSEUDO_ELEMENTS = words(
  `highlight cue picker scroll-button view-transition-group view-transition-image-pair view-transition-old
  view-transition-new`,
);

/** https://html.spec.whatwg.org/multipage/semantics-other.html#case-sensitivity-of-selectors */
export const CASE_INSENSITIVE_ATTRIBUTES = words(
  `accept accept-charset align alink axis bgcolor charset checked clear codetype color compact declare defer dir
  direction disabled enctype face frame hreflang http-equiv lang language link media method multiple nohref
  noresize noshade nowrap readonly rel rev rules scope scrolling selected shape target text type valign
  valuetype vlink`,
);

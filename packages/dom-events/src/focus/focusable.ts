// https://html.spec.whatwg.org/multipage/interaction.html#focusable-area
import { type Element, findDescendant, isLink, type Node, parseInteger } from "@stillpage/html-parser";
import { isDisabled } from "../controls/disabled.js";
import { isInput } from "../controls/input-type.js";
import { isContentEditable, isEditingHost } from "../editing/editing-host.js";
import { isSubmittable } from "../forms/owner.js";
import { hostOf } from "../state/document-state.js";
import { isInert } from "../state/top-layer.js";
import { detailsOf, summaryOf } from "../widgets/details.js";

const MAX_TAB_INDEX = 2 ** 31;
const TAB_INDEX_ZERO = new Set("a area button frame iframe input object select textarea".split(" "));

export function explicitTabIndex(element: Element): number | null {
  const index = parseInteger(element.attribute("tabindex"));
  return index !== null && index >= -MAX_TAB_INDEX && index < MAX_TAB_INDEX ? index : null;
}

/** https://html.spec.whatwg.org/multipage/interaction.html#dom-tabindex */
export function tabIndex(element: Element): number {
  const isZero = TAB_INDEX_ZERO.has(element.localName) || (isFocusableByNature(element) && !isEditingHost(element));
  return explicitTabIndex(element) ?? (isZero ? 0 : -1);
}

function isFocusableByNature(element: Element): boolean {
  const tag = element.htmlTag;
  if (isSubmittable(element)) return true;
  if (tag === "iframe" || tag === "frame" || isEditingHost(element)) return true;
  if (tag === "audio" || tag === "video") return element.hasAttribute("controls");
  // One without a summary has the browser's own.
  if (tag === "details") return summaryOf(element) === null;
  return (isLink(element) && !isContentEditable(element)) || detailsOf(element) !== null;
}

function isAvailable(element: Element): boolean {
  if (!element.isConnected || isDisabled(element) || isInput(element, "hidden") || isInert(element)) return false;
  const rendered = element.htmlTag === "area" ? element.parentElement : element;
  return rendered !== null && (hostOf(element)?.isRendered(rendered) ?? false);
}

/** Its `tabindex` only orders what it shows. */
function isBoxlessSlot(element: Element): boolean {
  return element.htmlTag === "slot" && hostOf(element)?.flowStyle?.(element).display === "contents";
}

/** An element whose content a person can scroll. Tab and `focus()` reach it, though a press does not. */
export function isScroller(element: Element): boolean {
  const { document, shadowRoot } = element;
  if (element === document.documentElement || element === document.body || shadowRoot?.options.delegatesFocus)
    return false;
  return (hostOf(element)?.canScroll?.(element) ?? false) && isAvailable(element);
}

export function isFocusable(element: Element): boolean {
  if (element.shadowRoot?.options.delegatesFocus || isBoxlessSlot(element)) return false;
  const isCandidate =
    explicitTabIndex(element) !== null || isFocusableByNature(element) || element.htmlTag === "dialog";
  return isCandidate && isAvailable(element);
}

/** Whether Tab can reach the element. */
export function isTabbable(element: Element): boolean {
  return (explicitTabIndex(element) ?? (isFocusableByNature(element) ? 0 : -1)) >= 0 && isFocusable(element);
}

/** https://html.spec.whatwg.org/multipage/interaction.html#get-the-focusable-area */
export function focusableArea(element: Element): Element | null {
  if (element.shadowRoot?.options.delegatesFocus) return focusDelegate(element);
  return isFocusable(element) ? element : null;
}

function firstAreaBelow(root: Node, accepts: (element: Element) => boolean): Element | null {
  const found = findDescendant(root, (element) => accepts(element) && focusableArea(element) !== null);
  return found === null ? null : focusableArea(found);
}

/** https://html.spec.whatwg.org/multipage/interaction.html#autofocus-delegate */
export function autofocusDelegate(root: Node): Element | null {
  return firstAreaBelow(root, (element) => element.hasAttribute("autofocus"));
}

/** https://html.spec.whatwg.org/multipage/interaction.html#focus-delegate */
export function focusDelegate(element: Element): Element | null {
  const root = element.shadowRoot ?? element;
  const accepts = (each: Element): boolean =>
    element.htmlTag !== "dialog" || each.shadowRoot !== null || isTabbable(each);
  return autofocusDelegate(root) ?? firstAreaBelow(root, accepts);
}

import { asciiLowercase, type Element, hrefOf, resolveUrl, splitOnWhitespace } from "@stillpage/html-parser";
import type { MouseEvent } from "../events/ui-events.js";
import { describeElement, notify } from "../notices.js";
import { hostOf } from "../state/document-state.js";
import { serverMapSuffix } from "./image-map.js";

export const MIDDLE_BUTTON = 1;

/** Which window a link or a form navigates. */
export interface NavigationTarget {
  /** A window's name, a keyword such as "_blank", or "" for the document's own. */
  readonly target: string;
  readonly noopener: boolean;
  readonly noreferrer: boolean;
}

/** A link that was activated, and not followed. */
export interface LinkRecord extends NavigationTarget {
  readonly element: Element;
  readonly url: string;
  /** The `download` attribute. */
  readonly download: string | null;
  /** Asked for with Control, Shift, Meta or the middle button. */
  readonly newTab: boolean;
}

/** https://html.spec.whatwg.org/multipage/semantics.html#get-an-element's-target and #get-an-element's-noopener */
export function navigationTarget(element: Element, ownTarget: string | null): NavigationTarget {
  const base = element.document.bases.all("base").find((each) => each.hasAttribute("target"));
  const named = ownTarget || (base?.attribute("target") ?? "");
  const target = /[\t\n\r]/.test(named) && named.includes("<") ? "_blank" : named;
  const relations = splitOnWhitespace(asciiLowercase(element.attribute("rel") ?? ""));
  const noreferrer = relations.includes("noreferrer");
  const isImplied = asciiLowercase(target) === "_blank" && !relations.includes("opener");
  return { target, noreferrer, noopener: noreferrer || isImplied || relations.includes("noopener") };
}

/** https://html.spec.whatwg.org/multipage/links.html#following-hyperlinks-2 */
export function followLink(element: Element, event: MouseEvent): void {
  const href = hrefOf(element);
  if (href === null) return;
  const url = resolveUrl(element.document, href + serverMapSuffix(event));
  if (url === null) {
    notify("link-not-followed", element, `${describeElement(element)} was not followed: its URL cannot be resolved.`);
    return;
  }
  hostOf(element)?.followLink({
    ...navigationTarget(element, element.attribute("target")),
    element,
    url: url.href,
    download: element.attribute("download"),
    newTab: event.ctrlKey || event.shiftKey || event.metaKey || event.button === MIDDLE_BUTTON,
  });
}

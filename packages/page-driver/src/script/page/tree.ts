// A document as the driver's neutral tree.
import { type Control, MAX_FRAMES, type PageDocument, type PageNode } from "../../interface/tree.js";
import { attribute, contentOf, type Dom, is, isElement, member, ownsFrame, windowOf } from "./dom.js";
import { nameOf, optionsOf, roleOf, statesOfElement, valueOfField } from "./semantics.js";

/** More than the driver shows, and less than a stack holds. */
const MAX_DEPTH = 600;
/** Their `display` does not say so. */
const UNSHOWN_TAGS = /^(?:noscript|script|style|title|desc|metadata|defs)$/;

function isConcealed(element: Element, { display }: CSSStyleDeclaration): boolean {
  if (display === "none" || UNSHOWN_TAGS.test(member(element, "localName")) || attribute(element, "inert") !== null)
    return true;
  return attribute(element, "aria-hidden")?.toLowerCase() === "true";
}

/** No script can list listeners, so only those in the markup are seen. */
function isClickable(element: Element, cursor: string, outerCursor: string): boolean {
  if (is(element, "label") && element.control?.checkVisibility({ visibilityProperty: true }) === false) return true;
  return (
    member(element, "matches")("[onclick], [onmousedown], [onmouseup]") ||
    (cursor === "pointer" && outerCursor !== cursor)
  );
}

export class TreeReader {
  #framesRead = 0;

  constructor(private readonly dom: Dom) {}

  read(root: Document, hasFocus = true): PageDocument {
    const { dom } = this;
    const elements = dom.allElements(root);
    // All that is outside a modal dialog is inert.
    const top =
      elements.findLast((element) => is(element, "dialog") && element.matches(":modal")) ?? root.documentElement;
    const focused = hasFocus ? dom.focusedIn(root) : null;
    return {
      url: root.URL,
      origin: window.origin,
      baseUrl: root.baseURI,
      nodes: top === null ? [] : this.#nodesOf(top, "auto", 0),
      controls: elements.flatMap((element) => this.#controlOf(element)),
      forms: elements.filter((element) => is(element, "form")).map((form) => dom.recordOf(form)),
      frames: elements.filter(ownsFrame).map((owner) => {
        const content = contentOf(owner);
        const isRead = content !== null && ++this.#framesRead <= MAX_FRAMES;
        return { ...dom.recordOf(owner), document: isRead ? this.read(content, owner === focused) : null };
      }),
      // A synthetic key goes to the active element, whether or not the tab is in front.
      focus: focused !== null ? dom.recordOf(focused) : hasFocus ? "document" : null,
    };
  }

  #controlOf(element: Element): Control[] {
    if (!is(element, "input", "textarea", "select", "button")) return [];
    const control = {
      ...this.dom.recordOf(element),
      value: element.value,
      values: is(element, "select") ? Array.from(element.selectedOptions, ({ value }) => value) : undefined,
      checked: is(element, "input") ? element.checked : undefined,
      form: element.form === null ? undefined : this.dom.idOf(element.form),
    };
    return [control];
  }

  #shownChildren(element: Element, { contentVisibility }: CSSStyleDeclaration): Node[] {
    if (
      contentVisibility === "hidden" ||
      ownsFrame(element) ||
      is(element, "input", "textarea", "select", "video", "audio")
    )
      return [];
    if (is(element, "details") && !element.open)
      return Array.from(element.children)
        .filter((child) => is(child, "summary"))
        .slice(0, 1);
    return this.dom.flatChildren(element);
  }

  #nodesOf(element: Element, outerCursor: string, depth: number): PageNode[] {
    const style = windowOf(element).getComputedStyle(element);
    if (depth > MAX_DEPTH || isConcealed(element, style)) return [];
    const { cursor, display, visibility } = style;
    const isVisible = visibility === "visible";
    const children = this.#shownChildren(element, style).flatMap((child): PageNode[] => {
      if (isElement(child)) return this.#nodesOf(child, cursor, depth + 1);
      return isVisible && child.nodeType === Node.TEXT_NODE
        ? [{ role: "StaticText", name: child.nodeValue ?? "", children: [] }]
        : [];
    });
    if (!isVisible) return children;
    const role = roleOf(element);
    const node = {
      role,
      name: nameOf(element, role),
      element: this.dom.recordOf(element),
      value: valueOfField(element),
      states: statesOfElement(element, role),
      inline: display === "inline" || display === "contents",
      clickable: isClickable(element, cursor, outerCursor) || undefined,
      options: is(element, "select") ? optionsOf(element) : undefined,
      children,
    };
    return [node];
  }
}

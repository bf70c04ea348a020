// Whether an element is shown, as far as styles alone can tell.
import { summaryOf } from "@stillpage/dom-events";
import { type Element, flatParent, flatParentElement, Namespace, type Node } from "@stillpage/html-parser";
import type { TextStyle } from "../style/computed-style.js";
import { Flag, styleData } from "../style/element-style.js";
import type { StyleEngine } from "../style/engine.js";

/** Their children are fallback content or the control's data. */
const CHILDLESS = new Set("input textarea img video audio canvas iframe embed frame meter progress br wbr".split(" "));
const SVG_TEXT = /^(?:text|tspan|textPath|a|foreignObject)$/;
const SVG_DEFINITION = /^(?:defs|symbol|clipPath|mask|marker|pattern|filter|(?:linear|radial)Gradient)$/;

/** `content-visibility` needs a box that can be contained. */
function hidesContents({ contentVisibility, display }: TextStyle): boolean {
  return contentVisibility === "hidden" && !/^(?:inline|contents|ruby.*|table(?!-cell).*)$/.test(display);
}

/** Whether `parent`, if it is itself shown, shows `child`, one of its children in the flat tree. */
export function showsChild(styles: StyleEngine, parent: Element, child: Node): boolean {
  const { htmlTag } = parent;
  const style = styles.textStyleOf(parent);
  if (style.display === "none" || hidesContents(style) || CHILDLESS.has(htmlTag)) return false;
  if (htmlTag === "details" && child !== summaryOf(parent)) {
    const content = styles.textStyleOf(parent, "details-content");
    return content.display !== "none" && !hidesContents(content);
  }
  if (parent.namespace !== Namespace.svg) return true;
  return child.isElement() ? !SVG_DEFINITION.test(parent.localName) : SVG_TEXT.test(parent.localName);
}

/** Whether the element, or for `display: contents` its content, is left out of the rendering. */
function isSkipped(styles: StyleEngine, element: Element): boolean {
  if (!element.isConnected) return true;
  styles.textStyleOf(element);
  const { version } = styles;
  const path: Element[] = [];
  for (
    let each: Element | null = element;
    each !== null && styleData(each).skipCheckedAt !== version;
    each = flatParentElement(each)
  ) {
    path.push(each);
  }
  for (const each of path.reverse()) {
    const parent = flatParent(each);
    const isOffered = parent?.isElement()
      ? !(styleData(parent).flags & Flag.skipped) && showsChild(styles, parent, each)
      : parent !== null;
    const data = styleData(each);
    data.flags =
      isOffered && styles.textStyleOf(each).display !== "none" ? data.flags & ~Flag.skipped : data.flags | Flag.skipped;
    data.skipCheckedAt = version;
  }
  return (styleData(element).flags & Flag.skipped) !== 0;
}

/** https://html.spec.whatwg.org/multipage/rendering.html#being-rendered. `display: contents` counts as rendered. */
export function isRendered(styles: StyleEngine, element: Element): boolean {
  return !isSkipped(styles, element);
}

export interface VisibilityOptions {
  /** Also false under `opacity: 0`. */
  readonly opacity?: boolean;
  /** Also false unless `visibility` is `visible`. */
  readonly visibility?: boolean;
}

/** https://drafts.csswg.org/cssom-view/#dom-element-checkvisibility */
export function checkVisibility(styles: StyleEngine, element: Element, options: VisibilityOptions = {}): boolean {
  if (isSkipped(styles, element)) return false;
  const { display, visibility } = styles.textStyleOf(element);
  if (display === "contents" || (options.visibility && visibility !== "visible")) return false;
  for (let each: Element | null = element; options.opacity && each !== null; each = flatParentElement(each)) {
    if (styles.styleOf(each).opacity === 0) return false;
  }
  return true;
}

import { type Element, flatChildren, type Node } from "@stillpage/html-parser";
import { type StyleEngine, showsChild, type TextStyle } from "@stillpage/layout";

/** The children that a browser would draw if their own styles let it. A `<select>` shows only its choice. */
export function shownChildren(styles: StyleEngine, element: Element): readonly Node[] {
  return element.htmlTag === "select"
    ? []
    : flatChildren(element).filter((child) => showsChild(styles, element, child));
}

/** Whether the element starts a line of its own. An inline element that a flex or grid parent made a block does not. */
export function isBlockLevel({ display, wasInline }: TextStyle): boolean {
  return !wasInline && display !== "contents" && !display.includes("inline") && !display.startsWith("ruby");
}

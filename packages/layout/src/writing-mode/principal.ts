import type { Element } from "@stillpage/html-parser";
import { overrideStyle } from "../style/anonymous.js";
import type { ComputedStyle } from "../style/computed-style.js";
import type { StyleEngine } from "../style/engine.js";

/** The root takes the body's writing mode. https://drafts.csswg.org/css-writing-modes-4/#principal-flow */
export function usedStyleOf(element: Element, styles: StyleEngine): ComputedStyle {
  const style = styles.styleOf(element);
  const body = element.parent === element.document ? element.document.body : null;
  if (body === null) return style;
  const { writingMode, direction, display, contain } = styles.styleOf(body);
  if (writingMode === style.writingMode || display === "none" || contain !== 0 || style.contain !== 0) return style;
  return overrideStyle(style, { writingMode, direction, inheritance: { ...style.inheritance, anonymous: null } });
}

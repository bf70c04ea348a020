import { anonymousStyle } from "../style/anonymous.js";
import type { ComputedStyle } from "../style/computed-style.js";
import type { StyleEngine } from "../style/engine.js";
import { setStyle } from "../writing-mode/turn-box.js";
import type { Box } from "./box.js";
import { forgetLayout } from "./invalidate.js";
import type { SpanDemand } from "./span-demand.js";

/** Gives a box a new style that needs the same boxes, and passes it on to its text, wrappers and pseudo-elements. */
export function restyle(
  box: Box,
  style: ComputedStyle,
  styles: StyleEngine,
  affectsLayout: boolean,
  spans: SpanDemand,
): void {
  const inherited = new Map<ComputedStyle, ComputedStyle>();
  const visit = (parent: Box, next: ComputedStyle): void => {
    inherited.set(parent.style, next).set(parent.pageStyle, next);
    setStyle(parent, next);
    parent.scrollableOverflow = null;
    if (affectsLayout) {
      forgetLayout(parent);
      spans.weigh(parent);
    }
    for (const child of parent.children) {
      if (child.isText) {
        child.style = inherited.get(child.style) ?? child.style;
      } else if (child.element === null || child.role === "part") {
        visit(child, anonymousStyle(next, child.style.display));
      } else if (child.role === "before" || child.role === "after" || child.role === "marker") {
        visit(child, styles.pseudoStyleOf(child.element, child.role) ?? child.pageStyle);
      }
    }
  };
  visit(box, style);
}

import type { Box } from "../box/box.js";
import type { Fragment } from "../sizing/fragment.js";
import { type Edges, horizontal, snap } from "../sizing/units.js";
import type { ComputedStyle } from "../style/computed-style.js";

function justifySelfOf({ style }: Box, parent: ComputedStyle): string {
  const { keyword, modifier } = style.justifySelf.keyword === "auto" ? parent.justifyItems : style.justifySelf;
  return modifier === "legacy" ? "normal" : keyword;
}

/** https://drafts.csswg.org/css-align/#justify-block */
export function isJustified(box: Box, parent: ComputedStyle): boolean {
  const keyword = justifySelfOf(box, parent);
  return keyword !== "normal" && keyword !== "stretch" && keyword !== "auto";
}

/** The share of the free space that goes to the left of a block. */
function leftShare(box: Box, parent: ComputedStyle): number {
  const { marginLeft, marginRight } = box.style;
  if (marginLeft === "auto") return marginRight === "auto" ? 0.5 : 1;
  if (marginRight === "auto") return 0;
  const start = parent.direction === "rtl" ? 1 : 0;
  switch (
    isJustified(box, parent) ? justifySelfOf(box, parent) : parent.textAlign.startsWith("-") && parent.textAlign
  ) {
    case "center":
    case "-webkit-center":
      return 0.5;
    case "left":
    case "-webkit-left":
      return 0;
    case "right":
    case "-webkit-right":
      return 1;
    case "end":
    case "self-end":
    case "flex-end":
      return 1 - start;
    default:
      return start;
  }
}

/** The left border edge of a block between `left` and `right`. https://drafts.csswg.org/css2/#blockwidth */
export function blockLeft(
  box: Box,
  parent: ComputedStyle,
  width: number,
  margin: Edges,
  left: number,
  right: number,
): number {
  const free = right - left - width - horizontal(margin);
  if (free <= 0) return left + margin.left + (parent.direction === "rtl" ? free : 0);
  return left + margin.left + snap(free * leftShare(box, parent));
}

/** Records what `auto` side margins came to, for `getComputedStyle`. */
export function resolveAutoMargins(fragment: Fragment, left: number, right: number): void {
  const { marginLeft, marginRight } = fragment.box.style;
  if (marginLeft !== "auto" && marginRight !== "auto") return;
  const { margin } = fragment;
  fragment.margin = {
    top: margin.top,
    right: marginRight === "auto" ? Math.max(0, right - fragment.x - fragment.width) : margin.right,
    bottom: margin.bottom,
    left: marginLeft === "auto" ? Math.max(0, fragment.x - left) : margin.left,
  };
}

import type { Box } from "../box/box.js";
import { containment, isFlexOrGrid } from "../box/traits.js";
import { Containment } from "../style/values.js";
import { isOrthogonal } from "../writing-mode/turn-box.js";
import { contextOf } from "./contexts.js";
import { type MinMax, snap } from "./units.js";

/**
 * The min-content and max-content widths of the content box, whatever `width` says. Cached. `height` is that box's
 * definite height, which an image inside can turn into a width.
 */
export function contentWidths(box: Box, height: number | null = null): MinMax {
  if (box.contentWidths === null || (height !== box.heightBasis && readsHeight(box))) {
    box.heightBasis = height;
    box.contentWidths = measure(box);
  }
  return box.contentWidths;
}

/** Whether the widths of the box or of its content can follow from its height. */
export function widthFollowsHeight(box: Box): boolean {
  return (box.style.aspectRatio.ratio ?? box.natural?.ratio ?? null) !== null || readsHeight(box);
}

export function hasPercentHeight({ style }: Box): boolean {
  return typeof style.height === "object" || typeof style.minHeight === "object" || typeof style.maxHeight === "object";
}

function readsHeight(box: Box): boolean {
  const { kind, style } = box;
  const passesHeight = (child: Box): boolean =>
    isFlexOrGrid(box) ||
    child.kind === "inline" ||
    child.role === "group" ||
    hasPercentHeight(child) ||
    isOrthogonal(child);
  box.widthsReadHeight ??=
    isOrthogonal(box) ||
    (kind === "flex" && style.flexWrap !== "nowrap" && style.flexDirection.startsWith("column")) ||
    (kind === "grid" && style.gridAutoFlow.startsWith("column")) ||
    box.children.some((child) => !child.isText && passesHeight(child) && widthFollowsHeight(child));
  return box.widthsReadHeight;
}

function measure(box: Box): MinMax {
  const { containIntrinsicWidth } = box.style;
  if (containment(box) & (isOrthogonal(box) ? Containment.size : Containment.inlineSize)) {
    return exactly(containIntrinsicWidth === "none" ? 0 : snap(containIntrinsicWidth));
  }
  const natural = box.natural?.width ?? null;
  return natural === null ? contextOf(box).contentWidths(box) : exactly(natural);
}

function exactly(width: number): MinMax {
  return { min: width, max: width };
}

import type { Box } from "../box/box.js";
import { isTableTrack } from "../box/traits.js";
import type { FieldsetDetails } from "../flow/fieldset.js";
import { borderArea, moveRect } from "../geometry/areas.js";
import type { Fragment } from "../sizing/fragment.js";
import type { Rect } from "../sizing/units.js";
import { collapsedBordersOf } from "../table/collapsed-borders.js";
import type { TableDetails } from "../table/table-context.js";
import { PAGE, turnEdges, turnRect, turnSize } from "../writing-mode/axes.js";
import { onPage, ownSize } from "../writing-mode/turn-fragments.js";
import { paintBackground } from "./backgrounds.js";
import { paintBorder } from "./borders.js";
import { borderShape, innerShape } from "./box-shape.js";
import { type Canvas, isTransparent } from "./canvas.js";
import { paintNativeLook, paintOptionState } from "./controls.js";
import type { RoundedRect } from "./display-list.js";
import type { BoxStep } from "./paint-order.js";

/** The part of a box that has the background and border: not a table's captions, nor the top of a legend. */
function decoratedRect(fragment: Fragment, rect: Rect): Rect {
  const { box, details } = fragment;
  if (box.kind !== "table" && box.tag !== "fieldset") return rect;
  const { width, height } = ownSize(fragment);
  const {
    borderTop = 0,
    gridTop = borderTop,
    gridHeight = height - gridTop,
  } = (details ?? {}) as Partial<TableDetails & FieldsetDetails>;
  return moveRect(onPage({ x: 0, y: gridTop, width, height: gridHeight }, fragment), rect.x, rect.y);
}

function paintShadows(canvas: Canvas, { style }: Box, shape: RoundedRect, inset: boolean): void {
  for (const { x, y, blur, spread, color, inset: isInset } of style.boxShadow.toReversed()) {
    const isShown = isInset === inset && !isTransparent(color) && (x !== 0 || y !== 0 || blur !== 0 || spread !== 0);
    if (isShown) canvas.add({ kind: "shadow", ...shape, color, offsetX: x, offsetY: y, blur, spread, inset });
  }
}

/** The border leaves a gap for the legend. https://html.spec.whatwg.org/multipage/rendering.html#the-fieldset-and-legend-elements */
function paintFieldsetBorder(canvas: Canvas, fragment: Fragment, shape: RoundedRect, legend: Fragment): void {
  const mode = fragment.box.style.writingMode;
  const size = turnSize(shape.rect, PAGE, mode);
  const rect = borderArea(size);
  const { top } = turnEdges(fragment.border, PAGE, mode);
  const end = legend.x + legend.width;
  const pieces = [
    { ...rect, width: legend.x, height: top },
    { ...rect, x: rect.x + end, width: rect.width - end, height: top },
    { ...rect, y: rect.y + top, height: rect.height - top },
  ];
  for (const piece of pieces) {
    const clip = { rect: moveRect(turnRect(piece, size, mode, PAGE), shape.rect.x, shape.rect.y) };
    canvas.clipped(clip, () => paintBorder(canvas, fragment.box.pageStyle, shape, fragment.border));
  }
}

function hasOwnBorder(box: Box): boolean {
  if (box.kind === "table") return box.style.borderCollapse === "separate";
  return !isTableTrack(box) && collapsedBordersOf(box) === undefined;
}

/** `showsBackground` is false for the box whose background fills the document. */
export function paintBox(canvas: Canvas, step: BoxStep, showsBackground: boolean): void {
  const { fragment } = step;
  const { box } = fragment;
  if (fragment.details === "block-in-inline") return;
  if (box.kind === "cell" && box.style.emptyCells === "hide" && fragment.children.length === 0 && hasOwnBorder(box))
    return;
  const shape = borderShape(box.style, decoratedRect(fragment, step.rect));
  paintShadows(canvas, box, shape, false);
  if (paintNativeLook(canvas, step)) return;
  if (showsBackground) paintBackground(canvas, fragment, shape);
  paintOptionState(canvas, step);
  if (box.style.boxShadow.length > 0) paintShadows(canvas, box, innerShape(shape, fragment, "padding-box"), true);
  const legend = box.tag === "fieldset" ? (fragment.details as { legend?: Fragment } | null)?.legend : undefined;
  if (legend) paintFieldsetBorder(canvas, fragment, shape, legend);
  else if (hasOwnBorder(box)) paintBorder(canvas, box.pageStyle, shape, fragment.border);
}

import type { Box } from "../box/box.js";
import { isTableTrack } from "../box/traits.js";
import type { Fragment } from "../sizing/fragment.js";
import type { Rect } from "../sizing/units.js";
import { collapsedBordersOf } from "../table/collapsed-borders.js";
import type { TableDetails } from "../table/table-context.js";
import { paintBackground } from "./backgrounds.js";
import { paintBorder } from "./borders.js";
import { borderShape, innerShape } from "./box-shape.js";
import { type Canvas, isTransparent } from "./canvas.js";
import { paintNativeLook, paintOptionState } from "./controls.js";
import type { RoundedRect } from "./display-list.js";
import type { BoxStep } from "./paint-order.js";

/** The part of a box that has the background and border: not a table's captions, nor the top of a legend. */
function decoratedRect({ box, details }: Fragment, rect: Rect): Rect {
  if (box.kind === "table") {
    const { gridTop, gridHeight } = details as TableDetails;
    return { ...rect, y: rect.y + gridTop, height: gridHeight };
  }
  const top = box.tag === "fieldset" ? ((details as { borderTop?: number } | null)?.borderTop ?? 0) : 0;
  return { ...rect, y: rect.y + top, height: rect.height - top };
}

function paintShadows(canvas: Canvas, { style }: Box, shape: RoundedRect, inset: boolean): void {
  for (const { x, y, blur, spread, color, inset: isInset } of style.boxShadow.toReversed()) {
    const isShown = isInset === inset && !isTransparent(color) && (x !== 0 || y !== 0 || blur !== 0 || spread !== 0);
    if (isShown) canvas.add({ kind: "shadow", ...shape, color, offsetX: x, offsetY: y, blur, spread, inset });
  }
}

/** The border leaves a gap for the legend. https://html.spec.whatwg.org/multipage/rendering.html#the-fieldset-and-legend-elements */
function paintFieldsetBorder(canvas: Canvas, fragment: Fragment, shape: RoundedRect, legend: Fragment): void {
  const { rect } = shape;
  const { top } = fragment.border;
  const end = legend.x + legend.width;
  const pieces = [
    { ...rect, width: legend.x, height: top },
    { ...rect, x: rect.x + end, width: rect.width - end, height: top },
    { ...rect, y: rect.y + top, height: rect.height - top },
  ];
  for (const piece of pieces)
    canvas.clipped({ rect: piece }, () => paintBorder(canvas, fragment.box.style, shape, fragment.border));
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
  else if (hasOwnBorder(box)) paintBorder(canvas, box.style, shape, fragment.border);
}

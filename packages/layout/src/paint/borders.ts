import type { Box } from "../box/box.js";
import { type Edges, horizontal, insetRect, type Rect, vertical } from "../sizing/units.js";
import type { ComputedStyle } from "../style/computed-style.js";
import { BLACK, type BorderStyle, type Color } from "../style/values.js";
import { type CollapsedEdge, collapsedBordersOf, type Side } from "../table/collapsed-borders.js";
import { PAGE, SIDES, turnEdges, turnSide } from "../writing-mode/axes.js";
import { borderShape, insetShape, uniformEdges } from "./box-shape.js";
import type { Canvas } from "./canvas.js";
import type { BorderSide, RoundedRect } from "./display-list.js";

const NO_SIDE: BorderSide = { width: 0, color: 0, style: "solid" };
const FOCUS_RING_WIDTH = 2;
/** What a bevel uses in place of a black border, which could not be darkened. */
const BEVEL_GREY = 0xd8d8d8ff;

function darkened(color: Color): Color {
  const channel = (shift: number): number => Math.round(((color >>> shift) & 0xff) * 0.65) << shift;
  return (channel(24) | channel(16) | channel(8) | (color & 0xff)) >>> 0;
}

function borderSide(width: number, style: BorderStyle, color: Color, side: Side): BorderSide {
  if (style === "solid" || style === "dashed" || style === "dotted" || style === "double")
    return { width, color, style };
  const light = color === BLACK ? BEVEL_GREY : color;
  const isLit = style === (side === "Top" || side === "Left" ? "outset" : "inset");
  return { width, color: isLit ? light : darkened(light), style: "solid" };
}

export function paintBorder(canvas: Canvas, style: ComputedStyle, shape: RoundedRect, widths: Edges): void {
  if (horizontal(widths) + vertical(widths) === 0) return;
  const side = (name: Side, width: number): BorderSide =>
    borderSide(width, style[`border${name}Style`], style[`border${name}Color`], name);
  const { top, right, bottom, left } = widths;
  canvas.add({
    kind: "border",
    ...shape,
    sides: [side("Top", top), side("Right", right), side("Bottom", bottom), side("Left", left)],
  });
}

export function paintOutline(canvas: Canvas, style: ComputedStyle, rect: Rect): void {
  const { outlineStyle, outlineColor, outlineOffset, outlineWidth } = style;
  const isRing = outlineStyle === "auto";
  const side = borderSide(
    isRing ? FOCUS_RING_WIDTH : outlineWidth,
    isRing ? "solid" : outlineStyle,
    outlineColor,
    "Top",
  );
  const shape = insetShape(borderShape(style, rect), uniformEdges(-outlineOffset - (isRing ? 1 : outlineWidth)));
  if (side.width > 0) canvas.add({ kind: "border", ...shape, sides: [side, side, side, side] });
}

function collapsedSide(edge: CollapsedEdge | null): BorderSide {
  if (edge === null) return NO_SIDE;
  const color = edge.box.style[`border${edge.side}Color`];
  return { ...borderSide(edge.width, edge.style, color, edge.side), color };
}

/** Each edge is centred on the line between two cells. */
export function paintCollapsedBorder(canvas: Canvas, cell: Box, rect: Rect): void {
  const borders = collapsedBordersOf(cell);
  if (!borders?.painted.some(Boolean)) return;
  const [above, after, below, before] = SIDES.map((side) =>
    collapsedSide(borders.painted[SIDES.indexOf(turnSide(side, PAGE, cell.axes))]),
  );
  const { top, right, bottom, left } = turnEdges(borders.widths, cell.axes, PAGE);
  const outer = insetRect(rect, { top: -top, right: -right, bottom: -bottom, left: -left });
  canvas.add({ kind: "border", rect: outer, sides: [above, after, below, before] });
}

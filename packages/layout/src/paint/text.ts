import type { Box, TextBox } from "../box/box.js";
import { multiply, translation } from "../geometry/matrix.js";
import { shownGlyphs } from "../inline/glyphs.js";
import type { TextFragment } from "../sizing/fragment.js";
import { ORIGIN, type Point } from "../sizing/units.js";
import { type Color, TextDecoration } from "../style/values.js";
import { turnedText } from "../writing-mode/turned-text.js";
import { type Canvas, isTransparent } from "./canvas.js";
import type { TextDecorationLine } from "./display-list.js";
import type { TextStep } from "./paint-order.js";

const BOLD_WEIGHT = 600;
const LINES = [
  [TextDecoration.underline, "underline"],
  [TextDecoration.overline, "overline"],
  [TextDecoration.lineThrough, "line-through"],
] as const;

function stopsDecorations(box: Box): boolean {
  return box.isFloat || box.isOutOfFlow || (box.isInlineLevel && box.kind !== "inline");
}

/** https://drafts.csswg.org/css-text-decor/#line-decoration */
function decorationsOf(text: TextBox): TextDecorationLine[] {
  const decorations: TextDecorationLine[] = [];
  let seen = 0;
  for (let box = text.parent; box !== null && box.role !== "marker"; box = stopsDecorations(box) ? null : box.parent) {
    const { textDecorationLine, textDecorationColor: color } = box.style;
    for (const [bit, line] of LINES) if (textDecorationLine & bit & ~seen) decorations.push({ line, color });
    seen |= textDecorationLine;
  }
  return decorations;
}

/** Text that shows a background through it takes that background's first colour. */
function colorOf({ style, parent }: TextBox): Color {
  const color = style.webkitTextFillColor === "currentcolor" ? style.color : style.webkitTextFillColor;
  for (let box = parent; box !== null && isTransparent(color); box = box.parent) {
    const { backgroundClip, backgroundImage, backgroundColor } = box.style;
    if (!backgroundClip.includes("text")) continue;
    const first = backgroundImage[0]?.kind === "gradient" ? backgroundImage[0].stops[0].color : backgroundColor;
    return first === "currentcolor" ? box.style.color : first;
  }
  return color;
}

export function paintText(canvas: Canvas, { fragment, rect }: TextStep): void {
  const turned = turnedText(fragment);
  if (turned === null) {
    paintFlatText(canvas, fragment, rect);
    return;
  }
  canvas.add({ kind: "transform", matrix: multiply(translation(rect.x, rect.y), turned.matrix) });
  paintFlatText(canvas, turned.flat, ORIGIN);
  canvas.add({ kind: "restore" });
}

function paintFlatText(canvas: Canvas, fragment: TextFragment, rect: Point): void {
  const { fontSize: size, fontWeight, fontStyle } = fragment.box.style;
  const { text, x, advances } = shownGlyphs(fragment);
  const decorations = decorationsOf(fragment.box);
  if (size === 0 || (text.trim() === "" && decorations.length === 0)) return;
  canvas.add({
    kind: "text",
    text,
    x: rect.x + x,
    baseline: rect.y + fragment.baseline,
    size,
    color: colorOf(fragment.box),
    ...(advances?.some((advance) => advance !== size / 2) && { advances }),
    ...(fontWeight >= BOLD_WEIGHT && { bold: true }),
    ...(fontStyle !== "normal" && { italic: true }),
    ...(decorations.length > 0 && { decorations }),
  });
}

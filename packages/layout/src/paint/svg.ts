import { type Element, findDescendant, parseDocument } from "@stillpage/html-parser";
import { glyphMetrics } from "../font/metrics.js";
import { multiply, translation } from "../geometry/matrix.js";
import type { Rect, Size } from "../sizing/units.js";
import { StyleEngine } from "../style/engine.js";
import type { Color } from "../style/values.js";
import { type SvgShape, svgScene } from "../svg/scene.js";
import { lengthAttribute, strokeContours } from "../svg/shapes.js";
import { type Canvas, isTransparent } from "./canvas.js";

/** Enough for an icon. A larger file is an illustration, which nobody needs in order to click. */
const MAX_ICON_BYTES = 16 * 1024;

function paintShape(canvas: Canvas, shape: SvgShape, tint: Color | undefined): void {
  const { style, outline, text, fill, stroke, opacity } = shape;
  const ink = (color: Color): Color =>
    (((tint ?? color) & ~0xff) | Math.round(((tint ?? color) & 0xff) * opacity)) >>> 0;
  if (fill !== null && text !== null) {
    const [x, top] = outline[0].points;
    canvas.add({
      kind: "text",
      text,
      x,
      baseline: top + glyphMetrics(style).ascent,
      size: style.fontSize,
      color: ink(fill),
    });
    return;
  }
  if (fill !== null && !isTransparent(fill)) {
    canvas.add({
      kind: "path",
      contours: outline.map(({ points }) => points),
      color: ink(fill),
      evenOdd: style.fillRule === "evenodd",
    });
  }
  if (stroke !== null && text === null)
    canvas.add({ kind: "path", contours: strokeContours(outline, shape.strokeWidth), color: ink(stroke) });
}

function paintShapes(canvas: Canvas, shapes: readonly SvgShape[], rect: Rect, size: Size, tint?: Color): void {
  const origin = multiply(translation(rect.x, rect.y), [
    rect.width / size.width,
    0,
    0,
    rect.height / size.height,
    0,
    0,
  ]);
  for (const shape of shapes) {
    if (shape.style.visibility !== "visible") continue;
    if (shape.target.localName === "foreignObject") canvas.resources.onForeignObject?.(shape.target);
    canvas.transformed(multiply(origin, shape.matrix), () => paintShape(canvas, shape, tint));
  }
}

export function paintInlineSvg(canvas: Canvas, svg: Element, rect: Rect): void {
  if (rect.width > 0 && rect.height > 0) paintShapes(canvas, svgScene(svg, rect, canvas.styles).shapes, rect, rect);
}

function parseIcon(bytes: Uint8Array): { svg: Element; styles: StyleEngine } | null {
  const markup = bytes.length <= MAX_ICON_BYTES ? new TextDecoder().decode(bytes).trimStart() : "";
  if (!markup.startsWith("<")) return null;
  const document = parseDocument(markup);
  const svg = findDescendant(document, ({ localName }) => localName === "svg");
  return svg && { svg, styles: new StyleEngine(document) };
}

/**
 * Draws a small SVG file, in `tint` if that is given, and says whether it was one. Frameworks make ticks, arrows
 * and close buttons from such backgrounds, and a background has no placeholder.
 */
export function paintSvgImage(canvas: Canvas, bytes: Uint8Array, rect: Rect, tint?: Color): boolean {
  const icon = parseIcon(bytes);
  if (icon === null) return false;
  const { svg, styles } = icon;
  const stated = {
    width: lengthAttribute(svg, "width", rect.width) || rect.width,
    height: lengthAttribute(svg, "height", rect.height) || rect.height,
  };
  const size = svg.hasAttribute("viewBox") ? rect : stated;
  if (rect.width > 0 && rect.height > 0) paintShapes(canvas, svgScene(svg, size, styles).shapes, rect, size, tint);
  return true;
}

// https://html.spec.whatwg.org/multipage/canvas.html#textmetrics, in the built-in face. A glyph's ink is taken to fill its cell.
import { chargeSteps } from "@stillpage/js-interpreter";
import { canvasLength, textWidth } from "@stillpage/layout";
import { defineInterface } from "../idl/index.js";
import type { DrawingState } from "./state.js";

const MEASURE_STEPS = 200;
const STEPS_PER_CHARACTER = 4;
const NAMES = [
  "width",
  "actualBoundingBoxLeft",
  "actualBoundingBoxRight",
  "actualBoundingBoxAscent",
  "actualBoundingBoxDescent",
  "fontBoundingBoxAscent",
  "fontBoundingBoxDescent",
  "hangingBaseline",
  "alphabeticBaseline",
  "ideographicBaseline",
] as const;

class TextMetrics {
  constructor(readonly values: Record<(typeof NAMES)[number], number>) {}
}

export function measureText(given: string, state: DrawingState): TextMetrics {
  const { font, textAlign, textBaseline, direction, letterSpacing, wordSpacing } = state;
  chargeSteps(MEASURE_STEPS + (given.length + letterSpacing.length + wordSpacing.length) * STEPS_PER_CHARACTER);
  const text = given.replace(/[\t\n\f\r]/g, " ");
  const spacing = (length: string, count: () => number): number =>
    length === "0px" ? 0 : (canvasLength(length, font.size) ?? 0) * count();
  const width =
    textWidth(text, font.size) +
    spacing(letterSpacing, () => [...text].length) +
    spacing(wordSpacing, () => text.split(" ").length - 1);
  const [ascent, descent] = [Math.round((font.size * 7) / 8), Math.round(font.size / 8)];
  const heights: Record<string, number> = {
    top: ascent,
    hanging: ascent * 0.8,
    middle: (ascent - descent) / 2,
    alphabetic: 0,
  };
  const baseline = heights[textBaseline] ?? -descent;
  const isAtRight = textAlign === "right" || textAlign === (direction === "rtl" ? "start" : "end");
  const left = textAlign === "center" ? width / 2 : isAtRight ? width : 0;
  const hasInk = text.trim() !== "";
  return new TextMetrics({
    width,
    actualBoundingBoxLeft: left,
    actualBoundingBoxRight: width - left,
    actualBoundingBoxAscent: (hasInk ? ascent : 0) - baseline,
    actualBoundingBoxDescent: (hasInk ? descent : 0) + baseline,
    fontBoundingBoxAscent: ascent - baseline,
    fontBoundingBoxDescent: descent + baseline,
    hangingBaseline: heights.hanging - baseline,
    alphabeticBaseline: 0 - baseline,
    ideographicBaseline: -descent - baseline,
  });
}

export const textMetricsBinding = defineInterface({ name: "TextMetrics", impl: TextMetrics }, () => ({
  attributes: Object.fromEntries(NAMES.map((name) => [name, ({ values }: TextMetrics) => values[name]])),
}));

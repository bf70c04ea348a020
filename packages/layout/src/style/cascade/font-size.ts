// https://drafts.csswg.org/css-fonts-4/#font-size-prop, with Chromium's sizes.
import { absolutize } from "../../css/absolutize.js";
import { keywordOf, type Value } from "../../css/components.js";
import type { FontExtent, LengthContext } from "../../css/units.js";
import { glyphMetrics, lineHeightOf } from "../../font/metrics.js";
import type { ComputedStyle, FontSizeOrigin, StyleFields } from "../computed-style.js";
import { toLength } from "../fields/basic.js";
import { resolveLength } from "../values.js";

const KEYWORDS = ["xx-small", "x-small", "small", "medium", "large", "x-large", "xx-large", "xxx-large"];
const SIZES = [9, 10, 13, 16, 18, 24, 32, 48];
const MONOSPACE_SIZES = [9, 10, 12, 13, 16, 20, 26, 39];
const QUIRKS_MONOSPACE_SIZES = [9, 9, 10, 13, 16, 20, 26, 40];
const MONOSPACE_SCALE = 13 / 16;
const STEP = 1.2;
const MAX_FONT_SIZE = 10_000;

/** What a size multiplies the parent's by, or null if it is absolute. */
function relativeFactor([size]: Value): number | null {
  if (size.kind === "ident") return size.name === "larger" ? STEP : size.name === "smaller" ? 1 / STEP : null;
  if (size.kind !== "number") return null;
  return size.unit === "%" ? size.value / 100 : size.unit === "em" ? size.value : null;
}

function keywordSize({ keyword, factor }: FontSizeOrigin, isMonospace: boolean, isQuirks: boolean): number {
  if (!isMonospace) return SIZES[keyword] * factor;
  return factor === 1
    ? (isQuirks ? QUIRKS_MONOSPACE_SIZES : MONOSPACE_SIZES)[keyword]
    : SIZES[keyword] * factor * MONOSPACE_SCALE;
}

/** `specified` is null when the size is inherited. The family must be set, and `lengths` must give the parent's font. */
export function computeFontSize(
  style: StyleFields,
  specified: Value | null,
  lengths: LengthContext,
  isQuirks: boolean,
): void {
  let size = style.fontSize;
  let origin = style.fontSizeOrigin;
  if (specified !== null) {
    const factor = relativeFactor(specified);
    const keyword = KEYWORDS.indexOf(keywordOf(specified[0]).replace("-webkit-", ""));
    if (factor !== null) {
      size *= factor;
      if (factor !== 1) origin &&= { keyword: origin.keyword, factor: origin.factor * factor };
    } else if (keyword !== -1) {
      origin = { keyword, factor: 1 };
    } else {
      size = resolveLength(toLength(absolutize(specified, lengths, null)[0]), size);
      origin = null;
    }
  }
  if (origin !== null) size = keywordSize(origin, style.fontFamily === "monospace", isQuirks);
  style.fontSize = Math.fround(Math.max(0, Math.min(size || 0, MAX_FONT_SIZE)));
  style.fontSizeOrigin = origin;
}

export function fontExtentOf(style: ComputedStyle): FontExtent {
  const { fontSize: size, lineHeight, webFonts } = style;
  const own = webFonts === null ? null : glyphMetrics(style);
  return {
    size,
    lineHeight:
      lineHeight === "normal"
        ? lineHeightOf(style)
        : typeof lineHeight === "number"
          ? lineHeight
          : size * lineHeight.factor,
    ex: own?.xHeight ?? size / 2,
    ch: own?.advance ?? size / 2,
  };
}

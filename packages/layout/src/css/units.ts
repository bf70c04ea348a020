// https://drafts.csswg.org/css-values-4/#dimensions

export type Dimension = "number" | "percentage" | "length" | "angle" | "time" | "resolution" | "flex";

type FixedUnit = readonly [dimension: Dimension, canonical: string, factor: number];

const FIXED_UNITS = new Map<string, FixedUnit>([
  ["", ["number", "", 1]],
  ["%", ["percentage", "%", 1]],
  ["fr", ["flex", "fr", 1]],
  ["px", ["length", "px", 1]],
  ["in", ["length", "px", 96]],
  ["cm", ["length", "px", 96 / 2.54]],
  ["mm", ["length", "px", 96 / 25.4]],
  ["q", ["length", "px", 96 / 101.6]],
  ["pt", ["length", "px", 96 / 72]],
  ["pc", ["length", "px", 16]],
  ["deg", ["angle", "deg", 1]],
  ["grad", ["angle", "deg", 0.9]],
  ["rad", ["angle", "deg", 180 / Math.PI]],
  ["turn", ["angle", "deg", 360]],
  ["s", ["time", "s", 1]],
  ["ms", ["time", "s", 0.001]],
  ["dppx", ["resolution", "dppx", 1]],
  ["x", ["resolution", "dppx", 1]],
  ["dpi", ["resolution", "dppx", 1 / 96]],
  ["dpcm", ["resolution", "dppx", 2.54 / 96]],
]);

/** The user-agent sheet's `em` for the margins that quirks mode drops. */
export const QUIRKY_EM = "__qem";

const RELATIVE_LENGTH = /^(?:r?(?:em|ex|ch|cap|ic|lh)|(?:[sld]?v|cq)(?:w|h|i|b|min|max)|__qem)$/;

export function dimensionOf(unit: string): Dimension | null {
  return FIXED_UNITS.get(unit)?.[0] ?? (RELATIVE_LENGTH.test(unit) ? "length" : null);
}

/** Undefined for a relative length. */
export function fixedUnit(unit: string): FixedUnit | undefined {
  return FIXED_UNITS.get(unit);
}

export interface Extent {
  readonly width: number;
  readonly height: number;
}

export interface FontExtent {
  readonly size: number;
  readonly lineHeight: number;
  readonly ex: number;
  readonly ch: number;
}

/** What relative lengths are relative to. */
export interface LengthContext {
  font(): FontExtent;
  rootFont(): FontExtent;
  viewport(): Extent;
  container(): Extent;
}

/** Shares of the font size, as in the 8×16 face. */
const FONT_UNITS: Readonly<Record<string, number>> = { em: 1, [QUIRKY_EM]: 1, cap: 0.625, ic: 1 };

export function pixelsPerUnit(unit: string, context: LengthContext): number {
  const isRoot = unit[0] === "r";
  const fontUnit = isRoot ? unit.slice(1) : unit;
  if (fontUnit === "lh" || fontUnit === "ex" || fontUnit === "ch" || fontUnit in FONT_UNITS) {
    const font = isRoot ? context.rootFont() : context.font();
    if (fontUnit === "ex" || fontUnit === "ch") return font[fontUnit];
    return fontUnit === "lh" ? font.lineHeight : font.size * FONT_UNITS[fontUnit];
  }
  const { width, height } = unit.startsWith("cq") ? context.container() : context.viewport();
  if (unit.endsWith("min")) return Math.min(width, height) / 100;
  if (unit.endsWith("max")) return Math.max(width, height) / 100;
  return (unit.endsWith("w") || unit.endsWith("i") ? width : height) / 100;
}

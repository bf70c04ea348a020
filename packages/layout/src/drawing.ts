// CSS values as a canvas and DOMMatrix take them: from a script, with no element to cascade on.
import { absolutize } from "./css/absolutize.js";
import { namedColor, parseColor } from "./css/color.js";
import type { AbsoluteColor } from "./css/color-spaces.js";
import { type Component, parseComponents, type Value } from "./css/components.js";
import { parseProperty, STANDARD_CONTEXT } from "./css/declarations.js";
import { serializeColor, serializeNumber, serializeValue } from "./css/serialize.js";
import type { LengthContext } from "./css/units.js";
import { cellsOf } from "./font/cells.js";
import { cellWidth } from "./font/metrics.js";
import { computeFontSize } from "./style/cascade/font-size.js";
import { StyleFields } from "./style/computed-style.js";

export interface TransformStep {
  /** In lower case. */
  readonly name: string;
  /** In pixels and degrees. */
  readonly args: readonly number[];
}

/** Null for text that is not valid, or that needs a cascade. */
function literalValues(property: string, text: string): Map<string, Value> | null {
  const declarations = parseProperty(property, text, false, STANDARD_CONTEXT);
  if (declarations === null || declarations.some(({ value, keyword }) => value === null || keyword !== "")) return null;
  return new Map(declarations.map(({ name, value }) => [name, value as Value]));
}

function lengthsAt(size: number): LengthContext {
  const font = (): ReturnType<LengthContext["font"]> => ({ size, lineHeight: size, ex: size / 2, ch: size / 2 });
  const extent = (): ReturnType<LengthContext["viewport"]> => ({ width: Number.NaN, height: Number.NaN });
  return { font, rootFont: font, viewport: extent, container: extent };
}

/** https://html.spec.whatwg.org/multipage/canvas.html#serialisation-of-a-color. Null if it is no colour. */
export function canvasColor(text: string): string | null {
  const components = parseComponents(text);
  const color = components?.length === 1 ? parseColor(components[0], namedColor("black") as AbsoluteColor) : null;
  if (color === null) return null;
  const serialized = serializeColor(color);
  if (!serialized.startsWith("rgb(")) return serialized;
  return `#${(serialized.match(/\d+/g) ?? []).map((byte) => Number(byte).toString(16).padStart(2, "0")).join("")}`;
}

/** https://html.spec.whatwg.org/multipage/canvas.html#dom-context-2d-font. Null if it is no font. */
export function canvasFont(text: string, parentSize: () => number): { text: string; size: number } | null {
  const values = literalValues("font", text);
  const specified = values?.get("font-size");
  if (!values || !specified) return null;
  const style = new StyleFields();
  style.fontSize = specified.some(isRelative) ? parentSize() : 0;
  style.fontSizeOrigin = null;
  computeFontSize(style, specified, lengthsAt(style.fontSize), false);
  const part = (name: string): string => serializeValue(values.get(`font-${name}`) ?? []);
  const words = ["style", "weight", "variant-caps"].map(part).filter((word) => !/^(?:normal|400|)$/.test(word));
  const weighted = words.map((word) => (word === "700" ? "bold" : word));
  return {
    text: [...weighted, `${serializeNumber(style.fontSize)}px`, part("family")].join(" "),
    size: style.fontSize,
  };
}

function isRelative(size: Component): boolean {
  return size.kind !== "number" || (size.unit !== "px" && size.unit !== "pt");
}

/** In pixels. Null if it is no length. */
export function canvasLength(text: string, fontSize: number): number | null {
  const value = literalValues("outline-offset", text)?.get("outline-offset");
  const [length] = value ? absolutize(value, lengthsAt(fontSize), null) : [];
  return length?.kind === "number" && Number.isFinite(length.value) ? length.value : null;
}

/** In the built-in face. */
export function textWidth(text: string, fontSize: number): number {
  let cells = 0;
  for (const character of text) cells += cellsOf(character.codePointAt(0) as number);
  return cells * cellWidth(fontSize);
}

/** https://drafts.fxtf.org/geometry/#parse-a-string-into-an-abstract-matrix. Null unless it is valid and absolute. */
export function parseTransformList(text: string): TransformStep[] | null {
  const value = literalValues("transform", text || "none")?.get("transform");
  if (value === undefined) return null;
  const steps = absolutize(value, lengthsAt(Number.NaN), null).flatMap((step) => {
    if (step.kind !== "function") return [];
    const given = step.args.filter(({ kind }) => kind !== "delim");
    const args = given.map((each) => (each.kind === "number" && each.unit !== "%" ? each.value : Number.NaN));
    return { name: step.name, args };
  });
  return steps.some(({ args }) => args.some(Number.isNaN)) ? null : steps;
}

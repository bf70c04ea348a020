// https://drafts.csswg.org/css-fonts-4/#font-face-rule
import { CssTokens, parseUrl, Token } from "@stillpage/html-parser";
import type { FontRequest } from "../font/web-fonts.js";
import { readDescriptors } from "./at-rules.js";
import { keywordOf, parseComponents, splitOn, type Value } from "./components.js";
import { significantTokens } from "./conditions.js";
import { parseProperty, STANDARD_CONTEXT } from "./declarations.js";
import { serializeValue } from "./serialize.js";

type Range = readonly [first: number, last: number];

/** What a face is chosen by. */
export interface FontTraits {
  readonly family: string;
  readonly weights: Range;
  readonly isItalic: boolean;
  readonly ranges: readonly Range[];
}

export interface FontSource {
  readonly url: string;
  /** As `format()` gives it, or "". */
  readonly format: string;
}

const GENERIC_FAMILY = /^(?:serif|sans-serif|monospace|cursive|fantasy|system-ui|math)$/;
const ALL_CHARACTERS: readonly Range[] = [[0, 0x10ffff]];
const MAX_RANGES = 512;

function textOf(value: Value): string {
  return value.map((each) => ("text" in each ? each.text : "")).join(" ");
}

/** The names in a `font-family`, up to the first generic one, which always has a font. */
export function familyNames(list: string): string[] {
  const entries = splitOn(parseComponents(list) ?? [], ",");
  const end = entries.findIndex((entry) => entry.length === 1 && GENERIC_FAMILY.test(keywordOf(entry[0])));
  return entries.slice(0, end === -1 ? undefined : end).map(textOf);
}

function weightsOf(text: string): Range {
  const weights = (parseComponents(text) ?? []).map((each) =>
    each.kind === "number" ? each.value : keywordOf(each) === "bold" ? 700 : 400,
  );
  const [first = 400, second = first] = weights;
  return [Math.min(first, second), Math.max(first, second)];
}

function rangesOf(text: string): readonly Range[] {
  const ranges: Range[] = [];
  for (const part of text.split(",", MAX_RANGES)) {
    const match = /^u\+([\da-f?]{1,6})(?:-([\da-f]{1,6}))?$/i.exec(part.trim());
    if (match === null) return ALL_CHARACTERS;
    const [, first, last = first] = match;
    ranges.push([Number.parseInt(first.replaceAll("?", "0"), 16), Number.parseInt(last.replaceAll("?", "f"), 16)]);
  }
  return ranges;
}

/** A descriptor that is missing or invalid has its initial value. */
export function readFontTraits(descriptors: ReadonlyMap<string, string>): FontTraits {
  const family = descriptors.get("font-family") ?? "";
  return {
    family: /^["']/.test(family) ? textOf(parseComponents(family) ?? []) : family,
    weights: weightsOf(descriptors.get("font-weight") ?? ""),
    isItalic: /^\s*(?:italic|oblique)/i.test(descriptors.get("font-style") ?? ""),
    ranges: rangesOf(descriptors.get("unicode-range") ?? ""),
  };
}

/** The files that a `src` names. There are no local fonts. */
export function readFontSources(src: string, baseUrl: string): FontSource[] {
  return splitOn(parseComponents(src) ?? [], ",").flatMap(([first, hint]) => {
    const url = first?.kind === "url" ? parseUrl(first.text, baseUrl)?.href : undefined;
    return url === undefined
      ? []
      : [{ url, format: hint?.kind === "function" && hint.name === "format" ? textOf(hint.args) : "" }];
  });
}

/** By name, from the text of a whole `@font-face` rule. */
export function readFontFace(text: string): Map<string, string> {
  const tokens = new CssTokens(text);
  const opener = significantTokens(tokens, 0, tokens.length).find((index) => tokens.type(index) === Token.openCurly);
  return opener === undefined ? new Map() : readDescriptors(tokens, opener);
}

/** From a value of the `font` shorthand. Null when that is invalid. */
export function readFontRequest(font: string): FontRequest | null {
  const declarations = parseProperty("font", font, false, STANDARD_CONTEXT);
  if (declarations === null || declarations.some(({ keyword, value }) => keyword !== "" || value === null)) return null;
  const part = (name: string): string => serializeValue(declarations.find((each) => each.name === name)?.value ?? []);
  return {
    fontFamily: part("font-family"),
    fontWeight: weightsOf(part("font-weight"))[0],
    fontStyle: part("font-style") === "normal" ? "normal" : "italic",
  };
}

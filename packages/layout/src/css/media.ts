// https://drafts.csswg.org/mediaqueries-5/
import { CssTokens } from "@stillpage/html-parser";
import { absolutize } from "./absolutize.js";
import { type Component, isDelim, keywordOf, type Value } from "./components.js";
import {
  type Condition,
  type ConditionTest,
  evaluateCondition,
  readCondition,
  significantTokens,
  wordAt,
} from "./conditions.js";
import { matchSyntax } from "./grammar.js";
import { serializeValue } from "./serialize.js";
import type { Extent, LengthContext } from "./units.js";

/** The device and the preferences that media queries ask about. */
export interface MediaEnvironment {
  readonly viewport: Extent;
  /** The viewport by default. */
  readonly screen?: Extent;
  readonly deviceScaleFactor?: number;
  readonly type?: "screen" | "print";
  /** Overrides, such as `{ "prefers-color-scheme": "dark" }`. */
  readonly features?: Readonly<Record<string, string>>;
}

interface MediaQuery {
  readonly modifier: string;
  readonly type: string;
  readonly condition: Condition | null;
}

export type MediaQueryList = readonly MediaQuery[];

/** A range feature's value with the syntax of what it is compared to, or a discrete feature's keyword. */
export type Feature = readonly [value: number, syntax: string] | string;

const NOT_ALL: MediaQuery = { modifier: "not", type: "all", condition: null };
const RATIO = "<number 0> [ / <number 0> ]?";
const DEFAULT_FONT = { size: 16, lineHeight: 16, ex: 8, ch: 8 };
const TOLERANCE = 1e-6;

/** A desktop with a mouse. The first keyword of each is our answer. */
const DISCRETE_FEATURES = new Map([
  ["hover", "hover none"],
  ["any-hover", "hover none"],
  ["pointer", "fine coarse none"],
  ["any-pointer", "fine coarse none"],
  ["prefers-color-scheme", "light dark"],
  ["prefers-reduced-motion", "no-preference reduce"],
  ["prefers-reduced-transparency", "no-preference reduce"],
  ["prefers-contrast", "no-preference more less custom"],
  ["forced-colors", "none active"],
  ["color-gamut", "srgb p3 rec2020"],
  ["dynamic-range", "standard high"],
  ["display-mode", "browser standalone minimal-ui fullscreen picture-in-picture window-controls-overlay"],
  ["scripting", "enabled initial-only none"],
  ["update", "fast slow none"],
  ["overflow-block", "scroll paged none"],
  ["overflow-inline", "scroll none"],
  ["orientation", "landscape portrait"],
]);

export function parseMediaQueries(text: string): MediaQueryList {
  const tokens = new CssTokens(text);
  if (tokens.skipWhitespace(0) === tokens.length) return [];
  return tokens.splitOnCommas(0, tokens.length).map((range) => readQuery(tokens, significantTokens(tokens, ...range)));
}

function readQuery(tokens: CssTokens, indices: readonly number[]): MediaQuery {
  const whole = readCondition(tokens, indices);
  if (whole !== null) return { modifier: "", type: "", condition: whole };
  const modifier = /^(?:not|only)$/.exec(wordAt(tokens, indices[0]))?.[0] ?? "";
  const [typeAt, and, ...rest] = indices.slice(modifier === "" ? 0 : 1);
  const type = wordAt(tokens, typeAt);
  if (/^(?:|not|only|and|or|layer)$/.test(type)) return NOT_ALL;
  if (and === undefined) return { modifier, type, condition: null };
  const condition =
    wordAt(tokens, and) === "and" && wordAt(tokens, rest[1]) !== "or" ? readCondition(tokens, rest) : null;
  return condition === null ? NOT_ALL : { modifier, type, condition };
}

function serializeCondition(condition: Condition, isNested: boolean): string {
  if (condition.operator === "test") {
    const text = serializeValue(condition.value).replace(/([<>]) =/g, "$1=");
    return `${condition.name === "(" ? "" : condition.name}(${text})`;
  }
  const operands = condition.operands.map((operand) => serializeCondition(operand, true));
  const text = condition.operator === "not" ? `not ${operands[0]}` : operands.join(` ${condition.operator} `);
  return isNested ? `(${text})` : text;
}

/** https://drafts.csswg.org/cssom/#serialize-a-media-query-list */
export function serializeMediaQueries(list: MediaQueryList): string {
  const serialize = ({ modifier, type, condition }: MediaQuery): string => {
    const head = modifier === "" && type === "all" && condition !== null ? "" : `${modifier} ${type}`.trim();
    return [head, condition && serializeCondition(condition, false)].filter(Boolean).join(" and ");
  };
  return list.map(serialize).join(", ");
}

export function matchesMedia(list: MediaQueryList, environment: MediaEnvironment): boolean {
  const viewport = (): Extent => environment.viewport;
  const lengths: LengthContext = {
    font: () => DEFAULT_FONT,
    rootFont: () => DEFAULT_FONT,
    viewport,
    container: viewport,
  };
  const test = (each: ConditionTest): boolean | null =>
    testFeature(each, (name) => mediaFeature(name, environment), lengths);
  const matches = ({ modifier, type, condition }: MediaQuery): boolean => {
    const fitsType = type === "" || type === "all" || type === (environment.type ?? "screen");
    const result = fitsType && (condition === null || evaluateCondition(condition, test));
    return result !== null && result !== (modifier === "not");
  };
  return list.length === 0 || list.some(matches);
}

/** The features that a viewport and a query container share. */
export function sizeFeature(name: string, { width, height }: Extent): Feature | undefined {
  if (name === "width" || name === "height") return [name === "width" ? width : height, "<length>"];
  if (name === "aspect-ratio") return [width / height, RATIO];
  return name === "orientation" ? (height >= width ? "portrait" : "landscape") : undefined;
}

function mediaFeature(name: string, environment: MediaEnvironment): Feature | undefined {
  const { viewport, screen = viewport, deviceScaleFactor = 1, features = {} } = environment;
  if (name === "resolution") return [deviceScaleFactor, "<resolution>"];
  if (name === "-webkit-device-pixel-ratio") return [deviceScaleFactor, "<number>"];
  if (name === "color" || name === "-webkit-transform-3d") return [name === "color" ? 8 : 1, "<integer>"];
  if (name === "color-index" || name === "monochrome" || name === "grid") return [0, "<integer>"];
  if (name.startsWith("device-")) return sizeFeature(name.slice("device-".length), screen);
  if (Object.hasOwn(features, name)) return features[name];
  return sizeFeature(name, viewport) ?? DISCRETE_FEATURES.get(name)?.split(" ")[0];
}

/** https://drafts.csswg.org/mediaqueries-5/#mq-features. Null when the feature or its value is unknown. */
export function testFeature(
  test: ConditionTest,
  find: (name: string) => Feature | undefined,
  lengths: LengthContext,
): boolean | null {
  const { value } = test;
  if (test.name !== "(") return null;
  if (value.length > 1 && !isDelim(value[1], ":")) return testRange(value, find, lengths);
  const [, vendor = "", bound = "", base] = /^(-webkit-)?(min-|max-)?(.*)$/s.exec(
    keywordOf(value[0]),
  ) as RegExpExecArray;
  const feature = find(vendor + base);
  if (feature === undefined || (bound !== "" && (value.length === 1 || typeof feature === "string"))) return null;
  if (typeof feature !== "string") {
    if (value.length === 1) return feature[0] !== 0;
    return compare(feature, bound === "" ? "=" : bound === "min-" ? ">=" : "<=", value.slice(2), lengths);
  }
  if (value.length === 1) return feature !== "none" && feature !== "no-preference";
  const wanted = value.length === 3 ? keywordOf(value[2]) : "";
  return DISCRETE_FEATURES.get(base)?.split(" ").includes(wanted) ? wanted === feature : null;
}

function testRange(value: Value, find: (name: string) => Feature | undefined, lengths: LengthContext): boolean | null {
  const operands: Component[][] = [[]];
  const operators: string[] = [];
  for (const component of value) {
    const last = operands[operands.length - 1];
    if (component.kind !== "delim" || !"<=>".includes(component.text)) last.push(component);
    else if (last.length === 0 && operators.length > 0) operators[operators.length - 1] += component.text;
    else operators[operands.push([]) - 2] = component.text;
  }
  const at = operands.findIndex((operand) => operand.length === 1 && operand[0].kind === "ident");
  const feature = at === -1 ? undefined : find(keywordOf(operands[at][0]));
  const isChain = operands.length === 3 && at === 1 && operators[0][0] === operators[1][0] && operators[0] !== "=";
  if (typeof feature !== "object" || (operands.length !== 2 && !isChain)) return null;

  const flipped = (operator: string): string => operator.replace(/[<>]/, (sign) => (sign === "<" ? ">" : "<"));
  const results = operators.map((operator, index) =>
    index < at
      ? compare(feature, flipped(operator), operands[index], lengths)
      : compare(feature, operator, operands[index + 1], lengths),
  );
  return results.includes(null) ? null : !results.includes(false);
}

function compare(
  [actual, syntax]: readonly [number, string],
  operator: string,
  value: Value,
  lengths: LengthContext,
): boolean | null {
  const matched = matchSyntax(syntax, value);
  if (matched === null || !/^(?:[<>]=?|=)$/.test(operator)) return null;
  const [numerator, , denominator = 1] = absolutize(matched, lengths, null).map((each) =>
    each.kind === "number" ? each.value : 0,
  );
  const difference = actual - numerator / denominator;
  return operator.includes(Math.abs(difference) < TOLERANCE ? "=" : difference < 0 ? "<" : ">");
}

/** The text of a media query list as CSSOM shows it. */
export function normalizeMediaQueries(text: string): string {
  return serializeMediaQueries(parseMediaQueries(text));
}

/** Whether a query can test a discrete feature for this value, so that a host can emulate it. */
export function isMediaFeature(name: string, value: string): boolean {
  return DISCRETE_FEATURES.get(name)?.split(" ").includes(value) ?? false;
}

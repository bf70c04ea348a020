// The types of the value grammar that are code rather than syntax.
import { parseColor, usesCurrentColor } from "./color.js";
import { unpackColor } from "./color-spaces.js";
import { type Component, ident, isDelim, keywordOf, quantity, type Value } from "./components.js";
import { isQuantity, parseMath } from "./math.js";
import { type Dimension, dimensionOf } from "./units.js";

/** Gives the index after its match, having added the match to `output`, or `NO_MATCH`, having added nothing. */
export type Matcher = (input: Value, at: number, output: Component[]) => number;
export const NO_MATCH = -1;

export const CSS_WIDE_KEYWORD = /^(?:initial|inherit|unset|revert|revert-layer)$/;

const GENERIC_FAMILY = /^(?:serif|sans-serif|monospace|cursive|fantasy|system-ui|math)$/;
const OPAQUE_BLACK = unpackColor(0xff);

function single(accept: (component: Component) => Component | null): Matcher {
  return (input, at, output) => {
    const accepted = at < input.length ? accept(input[at]) : null;
    if (accepted === null) return NO_MATCH;
    output.push(accepted);
    return at + 1;
  };
}

function numeric(dimension: Dimension, least: number, percent: Dimension | null, isInteger = false): Matcher {
  return single((component) => {
    if (component.kind !== "number") {
      const tree = parseMath(component, dimension, { percent });
      return tree === null ? null : { kind: "math", tree, least, isInteger };
    }
    const { value, unit } = component;
    if (value < least || (isInteger && !component.isInteger)) return null;
    if (value === 0 && unit === "" && dimension === "length") return quantity(0, "px");
    return (unit === "%" ? percent : dimensionOf(unit)) === dimension ? component : null;
  });
}

function isCustomIdent(component: Component | undefined, reserved?: RegExp): boolean {
  const name = keywordOf(component);
  return name !== "" && name !== "default" && !CSS_WIDE_KEYWORD.test(name) && !reserved?.test(name);
}

function color(component: Component): Component | null {
  const parsed = parseColor(component, OPAQUE_BLACK);
  if (parsed === null) return null;
  const source = component.kind === "ident" ? ident(component.name) : component;
  return { kind: "color", source, color: usesCurrentColor(component) ? null : parsed };
}

function lineNames(component: Component): Component | null {
  const isNames = component.kind === "block" && component.name === "[";
  return isNames && component.args.every((name) => isCustomIdent(name, /^(?:span|auto)$/)) ? component : null;
}

/** https://drafts.csswg.org/css-fonts-4/#family-name-syntax. A name is quoted only where it must be. */
const familyName: Matcher = (input, at, output) => {
  const words: string[] = [];
  const first = input[at];
  for (let word = first; word?.kind === "ident"; word = input[at + words.length]) words.push(word.text);
  if (first?.kind !== "string" && (words.length === 0 || (words.length === 1 && !isCustomIdent(first))))
    return NO_MATCH;
  if (GENERIC_FAMILY.test(keywordOf(first))) {
    output.push(ident(keywordOf(first)));
    return at + 1;
  }
  const text = first.kind === "string" ? first.text : words.join(" ");
  const bare = ident(text);
  const canBeBare = /^-?[a-z_\x80-\uffff][\w\x80-\uffff-]*$/i.test(text) && isCustomIdent(bare, GENERIC_FAMILY);
  output.push(canBeBare ? bare : { kind: "string", text });
  return at + Math.max(words.length, 1);
};

const offset = numeric("length", Number.NEGATIVE_INFINITY, "length");
const HORIZONTAL = /^(?:left|right)$/;
const VERTICAL = /^(?:top|bottom)$/;
const CENTER = [ident("center")];

/** A keyword, an offset, or (if `allowsBoth`) an edge and an offset from it. */
function positionPart(input: Value, at: number, allowsBoth: boolean): Value | null {
  const name = keywordOf(input[at]);
  const isEdge = HORIZONTAL.test(name) || VERTICAL.test(name);
  const part = isEdge || name === "center" ? [ident(name)] : [];
  if (part.length === 0 || (isEdge && allowsBoth)) offset(input, at + part.length, part);
  return part.length === 0 ? null : part;
}

function axis(name: "x" | "y", args: Value): Component {
  return { kind: "group", name, args };
}

/** https://drafts.csswg.org/css-values-4/#position, as the groups "x" and "y". */
const position: Matcher = (input, at, output) => {
  for (const isLong of [true, false]) {
    const first = positionPart(input, at, isLong);
    if (first === null) return NO_MATCH;
    const second = positionPart(input, at + first.length, isLong);
    const [one, other] = [keywordOf(first[0]), keywordOf((second ?? CENTER)[0])];
    if (isLong && (second === null || one === "" || other === "")) continue;
    const isSwapped = VERTICAL.test(one) || HORIZONTAL.test(other);
    const [x, y] = isSwapped ? [second ?? CENTER, first] : [first, second ?? CENTER];
    if (VERTICAL.test(keywordOf(x[0])) || HORIZONTAL.test(keywordOf(y[0]))) return NO_MATCH;
    if (isSwapped && (one === "" || other === "")) return NO_MATCH;
    output.push(axis("x", x), axis("y", y));
    return at + first.length + (second?.length ?? 0);
  }
  return NO_MATCH;
};

function positionAxis(name: "x" | "y"): Matcher {
  return (input, at, output) => {
    const part = positionPart(input, at, true);
    if (part === null || (name === "x" ? VERTICAL : HORIZONTAL).test(keywordOf(part[0]))) return NO_MATCH;
    output.push(axis(name, part));
    return at + part.length;
  };
}

/** 1 for a calculation that needs a style. */
function knownInteger(component: Component): number {
  if (component.kind === "number") return component.value;
  if (component.kind !== "math" || !isQuantity(component.tree)) return 1;
  return Math.max(component.least, Math.round(component.tree.value || 0));
}

/** https://drafts.csswg.org/css-grid/#typedef-grid-line, in the order span, index, name. */
const gridLine: Matcher = (input, at, output) => {
  const integer = numeric("number", Number.NEGATIVE_INFINITY, null, true);
  const [span, index, name]: Component[][] = [[], [], []];
  let next = at;
  for (; next < input.length; next++) {
    if (span.length === 0 && keywordOf(input[next]) === "span") span.push(ident("span"));
    else if (name.length === 0 && isCustomIdent(input[next], /^(?:span|auto)$/)) name.push(input[next]);
    else if (index.length > 0 || integer(input, next, index) === NO_MATCH) break;
  }
  if (index[0]?.kind === "math") index[0] = { ...index[0], ...(span.length > 0 ? { least: 1 } : { isGridLine: true }) };
  const count = index.length === 0 ? 1 : knownInteger(index[0]);
  const splitsPair = next - at === 3 && keywordOf(input[at + 1]) === "span";
  if (index.length + name.length === 0 || count === 0 || (span.length > 0 && count < 0) || splitsPair) return NO_MATCH;
  const isImplied = span.length > 0 && name.length > 0 && index[0]?.kind === "number" && count === 1;
  output.push(...span, ...(isImplied ? [] : index), ...name);
  return next;
};

export function terminal(name: string, least = Number.NEGATIVE_INFINITY): Matcher {
  switch (name) {
    case "number":
    case "length":
    case "angle":
    case "time":
    case "resolution":
    case "flex":
      return numeric(name, least, null);
    case "integer":
      return numeric("number", least, null, true);
    case "percentage":
      return numeric(name, least, name);
    case "length-percentage":
      return numeric("length", least, "length");
    case "zero-angle":
      return single((each) =>
        each.kind === "number" && each.value === 0 && each.unit === "" ? quantity(0, "deg") : null,
      );
    case "string":
    case "url":
      return single((each) => (each.kind === name ? each : null));
    case "custom-ident":
      return single((each) => (isCustomIdent(each) ? each : null));
    case "name":
      return single((each) => (isCustomIdent(each, /^none$/) ? each : null));
    case "any":
      return single((each) => each);
    case "non-color":
      return single((each) => (isDelim(each, ",") || color(each) !== null ? null : each));
    case "color":
      return single(color);
    case "line-names":
      return single(lineNames);
    case "family-name":
      return familyName;
    case "position":
      return position;
    case "position-x":
      return positionAxis("x");
    case "position-y":
      return positionAxis("y");
    case "grid-line":
      return gridLine;
    default:
      throw new Error(`The value grammar has no type <${name}>`);
  }
}

// https://www.w3.org/TR/1999/REC-xpath-19991116/#corelib
import {
  Attr,
  asciiLowercase,
  compareTreeOrder,
  type Element,
  elementById,
  Namespace,
  type Node,
  ProcessingInstruction,
  splitOnWhitespace,
  stripAndCollapseWhitespace,
} from "@stillpage/html-parser";
import { chargeVisits, chargingText } from "../dom/metering.js";
import { AXES } from "./axes.js";
import {
  type Context,
  isNodeSet,
  stringValue,
  toBoolean,
  toNodeSet,
  toNumber,
  toText,
  type XPathValue,
} from "./values.js";

type Run = (args: readonly XPathValue[], context: Context) => XPathValue;
type Definition = readonly [minArgs: number, maxArgs: number, run: Run];

export interface Names {
  readonly localName: string;
  readonly namespace: string | null;
  readonly prefix: string | null;
}

export function namesOf(node: Node | undefined): Names {
  if (node instanceof Attr) return node.attribute;
  if (node?.isElement()) return node;
  return { localName: node instanceof ProcessingInstruction ? node.target : "", namespace: null, prefix: null };
}

/** A function of one argument, which is the context node if left out. */
function ofContext(run: (value: XPathValue) => XPathValue): Definition {
  return [0, 1, ([value], { node }) => run(value ?? [node])];
}

function ofName(read: (names: Names) => string): Definition {
  return ofContext((value) => read(namesOf(toNodeSet(value)[0])));
}

function ofTexts(min: number, max: number, run: (...texts: string[]) => XPathValue): Definition {
  return [min, max, (args) => run(...args.map((value) => chargingText(toText(value))))];
}

function ofNumber(run: (number: number) => number): Definition {
  return [1, 1, ([value]) => run(toNumber(value))];
}

function substring([text, from, count]: readonly XPathValue[]): string {
  const start = Math.round(toNumber(from));
  const end = count === undefined ? Infinity : start + Math.round(toNumber(count));
  return end > start ? toText(text).slice(Math.max(start, 1) - 1, Math.max(end, 1) - 1) : "";
}

function translate(text: string, from: string, to: string): string {
  const replacements = [...to];
  // Reversed, so that the first mention of a character is the one that stays.
  const table = new Map(
    [...from].map((character, index): [string, string] => [character, replacements[index] ?? ""]).reverse(),
  );
  return [...text].map((character) => table.get(character) ?? character).join("");
}

function byId([value]: readonly XPathValue[], { node }: Context): Element[] {
  const ids = (isNodeSet(value) ? value.map(stringValue) : [toText(value)]).flatMap(splitOnWhitespace);
  chargeVisits(ids.length);
  const found = ids.map((id) => elementById(node.scope ?? node.document, id)).filter((element) => element !== null);
  return [...new Set(found)].sort(compareTreeOrder);
}

function isLanguage([value]: readonly XPathValue[], { node }: Context): boolean {
  const declared = AXES["ancestor-or-self"](node).map(
    (each) => each.isElement() && each.findAttribute("lang", Namespace.xml),
  );
  chargeVisits(declared.length);
  const attribute = declared.find(Boolean);
  return attribute ? asciiLowercase(`${attribute.value}-`).startsWith(asciiLowercase(`${toText(value)}-`)) : false;
}

const MAX_ARGUMENTS = 1000;

export const FUNCTIONS: ReadonlyMap<string, Definition> = new Map(
  Object.entries<Definition>({
    last: [0, 0, (_, { size }) => size],
    position: [0, 0, (_, { position }) => position],
    count: [1, 1, ([nodes]) => toNodeSet(nodes).length],
    id: [1, 1, byId],
    "local-name": ofName(({ localName }) => localName),
    "namespace-uri": ofName(({ namespace }) => namespace ?? ""),
    name: ofName(({ prefix, localName }) => (prefix === null ? localName : `${prefix}:${localName}`)),
    string: ofContext(toText),
    concat: ofTexts(2, MAX_ARGUMENTS, (...texts) => texts.join("")),
    "starts-with": ofTexts(2, 2, (text, part) => text.startsWith(part)),
    contains: ofTexts(2, 2, (text, part) => text.includes(part)),
    "substring-before": ofTexts(2, 2, (text, part) => text.slice(0, Math.max(text.indexOf(part), 0))),
    "substring-after": ofTexts(2, 2, (text, part) =>
      text.includes(part) ? text.slice(text.indexOf(part) + part.length) : "",
    ),
    substring: [2, 3, substring],
    "string-length": ofContext((value) => toText(value).length),
    "normalize-space": ofContext((value) => stripAndCollapseWhitespace(toText(value))),
    translate: ofTexts(3, 3, translate),
    boolean: [1, 1, ([value]) => toBoolean(value)],
    not: [1, 1, ([value]) => !toBoolean(value)],
    true: [0, 0, () => true],
    false: [0, 0, () => false],
    lang: [1, 1, isLanguage],
    number: ofContext(toNumber),
    sum: [1, 1, ([nodes]) => toNodeSet(nodes).reduce((sum, node) => sum + toNumber([node]), 0)],
    floor: ofNumber(Math.floor),
    ceiling: ofNumber(Math.ceil),
    round: ofNumber(Math.round),
  }),
);

// Each selector is made together with its meaning, written as plainly as https://drafts.csswg.org/selectors-4/ puts it.
import { type Element, filterDescendants, parseDocument, parseSelectors, SelectorQuery } from "@stillpage/html-parser";
import { StyleEngine, tidySelectors } from "@stillpage/layout";
import fc from "fast-check";
import { damaged, grammar, words } from "../generators/grammar.js";
import { ensureSame, type Target } from "../target.js";

type Test = (element: Element) => boolean;
type Selector = readonly [text: string, test: Test];

const childrenOf = (parent: Element): Element[] => filterDescendants(parent, (each) => each.parent === parent);
const siblingsOf = (element: Element): Element[] =>
  element.parentElement ? childrenOf(element.parentElement) : [element];
const before = (element: Element): Element[] => siblingsOf(element).slice(0, siblingsOf(element).indexOf(element));
const above = ({ parentElement }: Element): Element[] =>
  parentElement ? [parentElement, ...above(parentElement)] : [];

/** The elements that may stand to the left of each combinator. */
const COMBINATORS: Readonly<Record<string, (element: Element) => Element[]>> = {
  " ": above,
  ">": (element) => above(element).slice(0, 1),
  " + ": (element) => before(element).slice(-1),
  "~": before,
};

const hasClass = (element: Element, name: string): boolean =>
  (element.attribute("class") ?? "").split(" ").includes(name);
const PLAIN: readonly Selector[] = [
  [".a", (element) => hasClass(element, "a")],
  [".b", (element) => hasClass(element, "b")],
  [".\\61 ", (element) => hasClass(element, "a")],
  ["#i", (element) => element.attribute("id") === "i"],
  ["[D]", (element) => element.hasAttribute("d")],
  [":root", (element) => element.parentElement === null],
  [":empty", (element) => element.firstChild === null],
  [":first-child", (element) => before(element).length === 0],
  [":LAST-child", (element) => siblingsOf(element).at(-1) === element],
  [
    ":only-of-type",
    (element) => siblingsOf(element).filter((each) => each.localName === element.localName).length === 1,
  ],
];

const OPERATORS: Readonly<Record<string, (value: string, wanted: string) => boolean>> = {
  "=": (value, wanted) => value === wanted,
  "~=": (value, wanted) => wanted !== "" && value.split(" ").includes(wanted),
  "|=": (value, wanted) => value === wanted || value.startsWith(`${wanted}-`),
  "^=": (value, wanted) => wanted !== "" && value.startsWith(wanted),
  "$=": (value, wanted) => wanted !== "" && value.endsWith(wanted),
  "*=": (value, wanted) => wanted !== "" && value.includes(wanted),
};
const VALUES = ["a", "", "A", "a b", "a-b", "ba"];
const attribute = fc
  .tuple(fc.constantFrom(...Object.keys(OPERATORS)), fc.constantFrom(...VALUES), fc.boolean())
  .map(([operator, wanted, folds]): Selector => {
    const fold = (text: string): string => (folds ? text.toLowerCase() : text);
    return [
      `[d${operator}"${wanted}"${folds ? " i" : ""}]`,
      (element) => element.hasAttribute("d") && OPERATORS[operator](fold(element.attribute("d") ?? ""), fold(wanted)),
    ];
  });

function nth(step: number, offset: number, fromEnd: boolean, among: Selector | "child" | "of-type"): Selector {
  const formula = `${step}n${offset < 0 ? "" : " + "}${offset}${typeof among === "string" ? "" : ` of ${among[0]}`}`;
  return [
    `:nth-${fromEnd ? "last-" : ""}${among === "of-type" ? among : "child"}(${formula})`,
    (element) => {
      const counted = siblingsOf(element).filter((each) =>
        typeof among === "string" ? among === "child" || each.localName === element.localName : among[1](each),
      );
      const place = (fromEnd ? counted.reverse() : counted).indexOf(element) + 1;
      return place > 0 && Array.from({ length: 20 }, (_, n) => step * n + offset).includes(place);
    },
  ];
}

type Step = readonly [combinator: string, compound: Selector];

function combine(first: Selector, steps: readonly Step[]): Selector {
  return steps.reduce(
    ([text, test], [combinator, compound]): Selector => [
      text + combinator + compound[0],
      (element) => compound[1](element) && COMBINATORS[combinator](element).some(test),
    ],
    first,
  );
}

function has(steps: readonly Step[]): Selector {
  return [
    `:has(${combine(["", () => false], steps)[0]})`,
    (anchor) => filterDescendants(anchor.document, combine(["", (each) => each === anchor], steps)[1]).length > 0,
  ];
}

const stepsOf = (compound: fc.Arbitrary<Selector>, minLength: number): fc.Arbitrary<Step[]> =>
  fc.array(fc.tuple(fc.constantFrom(...Object.keys(COMBINATORS)), compound), { minLength, maxLength: 2 });

/** `:has()` may not hold another. */
function compounds(depth: number, mayHave: boolean): fc.Arbitrary<Selector> {
  const among = fc.constantFrom("child" as const, "of-type" as const);
  const nths = (of: fc.Arbitrary<Parameters<typeof nth>[3]>): fc.Arbitrary<Selector> =>
    fc
      .tuple(fc.integer({ min: -2, max: 3 }), fc.integer({ min: -2, max: 3 }), fc.boolean(), of)
      .map((args) => nth(...args));
  const simples = [fc.constantFrom(...PLAIN), fc.constantFrom(...PLAIN.slice(0, 5)), attribute, nths(among)];
  if (depth > 0) {
    const inner = lists(depth - 1, mayHave);
    const logical = fc
      .tuple(fc.constantFrom("is", "where", "not"), inner)
      .map(([name, [text, test]]): Selector => [`:${name}(${text})`, (element) => test(element) !== (name === "not")]);
    simples.push(logical, logical, nths(inner));
    if (mayHave) simples.push(stepsOf(compounds(depth - 1, false), 1).map(has));
  }
  const parts = fc.array(fc.oneof({ withCrossShrink: true }, ...simples), { maxLength: 2 });
  return fc
    .tuple(fc.constantFrom("", "", "", "x-a", "X-B"), parts)
    .map(
      ([tag, list]): Selector => [
        tag + list.map(([text]) => text).join("") || "*",
        (element) => (tag === "" || element.localName === tag.toLowerCase()) && list.every(([, test]) => test(element)),
      ],
    );
}

function lists(depth: number, mayHave: boolean): fc.Arbitrary<Selector> {
  const compound = compounds(depth, mayHave);
  const complex = fc.tuple(compound, stepsOf(compound, 0)).map(([first, steps]) => combine(first, steps));
  return fc
    .array(complex, { minLength: 1, maxLength: 2 })
    .map(
      (list): Selector => [list.map(([text]) => text).join(", "), (element) => list.some(([, test]) => test(element))],
    );
}

const { nodes } = grammar(
  {
    value: VALUES,
    attribute: ["", " class=a", " class=b", ' class="b a"', " id=i", ' d="<value>"', ' d="<value>"'],
    attributes: ["<attribute><attribute>"],
    nodes: ["<x-a<attributes>></x-a>", "<node>", "<node><node>", "<node>a<node><node>", "<node><node><node><node>"],
    node: ["<x-b<attributes>></x-b>", "<x-a<attributes>><nodes></x-a>", "<x-b<attributes>><nodes></x-b>"],
  },
  5,
);
const selector = lists(2, true);
const SPLINTERS = words(`( ) [ ] , : :: " \\ | & > /**/ -n :host ::before ::part(a) ::slotted( :lang( :scope`);

export const selectors: Target<[html: string, selectors: Selector[], damaged: string]> = {
  cases: fc.tuple(
    nodes,
    fc.array(selector, { minLength: 1, maxLength: 4 }),
    damaged(
      selector.map(([text]) => text),
      SPLINTERS,
    ),
  ),
  show: ([html, list, broken]) => [html, ...list.map(([text]) => text), `damaged: ${broken}`].join("\n"),
  check([html, list, broken]) {
    const sheet = list.map(([text], at) => `${text} { ${["order", "z-index", "flex-grow", "flex-shrink"][at]}: 7 }`);
    const document = parseDocument(`<!doctype html><style>${sheet.join("\n")}</style><body>${html}`);
    const [query, styles] = [new SelectorQuery(), new StyleEngine(document)];
    const all = filterDescendants(document, () => true);
    const places = (elements: readonly Element[]): number[] => elements.map((element) => all.indexOf(element));

    for (const [at, [text, test]] of list.entries()) {
      const expected = places(all.filter(test));
      ensureSame(places(query.all(document, text)), expected, "querySelectorAll finds other elements");
      ensureSame(places(all.filter((each) => query.matches(each, text))), expected, "matches() finds other elements");
      ensureSame(places(query.all(document, tidySelectors(text))), expected, "selectorText means something else");
      const field = (["order", "zIndex", "flexGrow", "flexShrink"] as const)[at];
      const styled = all.filter((each) => styles.styleOf(each)[field] === 7);
      ensureSame(places(styled), expected, "The rule styles other elements");
    }

    if (parseSelectors(broken) === null) return;
    const matching = all.filter((each) => each.parentElement !== null && query.matches(each, broken));
    if (/&|:scope/.test(broken)) return;
    ensureSame(places(query.all(all[0], broken)), places(matching), "querySelectorAll and matches() disagree");
  },
};

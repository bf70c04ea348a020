// CSS has no oracle without a browser, so these hold the engine to its own word.
import { type Element, filterDescendants, parseDocument } from "@stillpage/html-parser";
import {
  computedValue,
  inlineStyle,
  innerText,
  Layout,
  StyleEngine,
  serializeRule,
  supportedProperties,
  supportsCss,
} from "@stillpage/layout";
import { renderPage } from "@stillpage/page";
import fc from "fast-check";
import { blockOf, type Declaration, declarations, LAYOUT_PROPERTIES } from "../generators/css.js";
import { choices, damaged, grammar, joined, words } from "../generators/grammar.js";
import { ensure, ensureSame, type Target } from "../target.js";

const [extreme, ordinary] = [declarations(true), declarations(false)];
const anyDeclaration = extreme(supportedProperties());

function open(html: string): { styles: StyleEngine; elements: Element[] } {
  const document = parseDocument(`<!doctype html>${html}`, { url: "https://app.test/" });
  return { styles: new StyleEngine(document), elements: filterDescendants(document.body as Element, () => true) };
}

export const cssValues: Target<Declaration> = {
  cases: anyDeclaration,
  show: (declaration) => blockOf([declaration]),
  check([name, value]) {
    const { styles, elements } = open("<p></p><p></p><p></p><p></p>");
    const [direct, byValue, byText, byVariable] = elements.map(inlineStyle);
    direct.setProperty(name, value);
    const isTaken = direct.names().length > 0;
    ensureSame(supportsCss(name, value), isTaken, "CSS.supports and setProperty disagree");
    if (!isTaken) return;

    // https://drafts.csswg.org/cssom/#serializing-css-values: what is read can be written back.
    const read = direct.getPropertyValue(name);
    byValue.setProperty(name, read);
    ensureSame(byValue.getPropertyValue(name), read, "A value changes when it is written back");
    byText.cssText = direct.cssText;
    ensureSame(byText.cssText, direct.cssText, "cssText changes when it is written back");

    byVariable.cssText = `--v: ${value}; ${name}: var(--v)`;
    for (const longhand of direct.names()) {
      const computed = computedValue(styles, elements[0], longhand);
      ensure(supportsCss(longhand, computed), "A computed value is not valid", `${longhand}: ${computed}`);
      if (/^(?:inherit|initial|unset|revert)$/.test(value)) continue;
      ensureSame(computedValue(styles, elements[3], longhand), computed, "A value computes otherwise through var()");
    }
  },
};

/** A shorthand, and then some of its longhands. */
const overridden = fc.constantFrom(...supportedProperties()).chain((name) => {
  const [element] = open("<p>").elements;
  inlineStyle(element).setProperty(name, "initial");
  const overrides = fc.array(ordinary(inlineStyle(element).names()), { maxLength: 2 });
  return fc.tuple(ordinary([name]), overrides).map(([first, rest]) => [first, ...rest]);
});

/** A script that sets one property has the whole attribute written again, and a copy of the element reads that. */
export const cssBlocks: Target<Declaration[]> = {
  cases: overridden,
  show: blockOf,
  check(list) {
    const { styles, elements } = open("<p></p><p></p>");
    const [original, copy] = elements.map(inlineStyle);
    for (const [name, value] of list) original.setProperty(name, value);
    copy.cssText = original.cssText;
    // Six digits are written, so the last of them may differ.
    const rounded = (text: string): string =>
      text.replace(/\d+\.\d+/g, (digits) => String(Number(Number(digits).toPrecision(3))));
    const [expected, actual] = elements.map((element) =>
      original.names().map((name) => `${name}: ${rounded(computedValue(styles, element, name))}`),
    );
    ensureSame(actual, expected, "cssText means something else");
  },
};

const { rule } = grammar(
  {
    declaration: fc.oneof(extreme(LAYOUT_PROPERTIES), anyDeclaration).map((each) => blockOf([each])),
    selector:
      choices(`* ¦ * ¦ div ¦ div > * ¦ p, li ¦ td ¦ table ¦ span ¦ html ¦ body ¦ img, input, svg ¦ ::before ¦ li::marker
      & > * ¦ :not(&) ¦ [id="a" i] ~ :nth-child(2n + 1 of p)`),
    condition:
      choices(`(width > 10px) ¦ not (color) ¦ (1px < width <= 1e9em) ¦ (min-aspect-ratio: 1/0) or (hover) ¦ print, all
      (display: grid) ¦ selector(a > b) ¦ style(--a: 1)`),
    item: choices(`<declaration>; ¦ <declaration>; ¦ <declaration>; ¦ <declaration> !important; ¦ <rule> ¦ content: "a";
      --a: var(--b, 1px); ¦ --b: calc(var(--a) * 2); ¦ margin: var(--a) env(x, 1px); ¦ animation: k 1s both;`),
    rule: choices(`<selector> { <declaration> } ¦ <selector> { <item> <item> } ¦ <selector> { <item> <item> <item> <item> }
      <selector> { <item> <item> <item> } ¦ @media <condition> { <rule> } ¦ @supports <condition> { <rule> }
      @container <condition> { <rule> } ¦ @layer a.b { <rule> } ¦ @layer b, a; ¦ @import "a.css" layer(a) <condition>;
      @keyframes k { from { <declaration> } 50%, to { <declaration> } } ¦ @font-face { font-family: a; src: url(a) }
      @property --a { syntax: "<length>"; inherits: false; initial-value: 2px }`),
  },
  4,
);
const sheet = joined(rule, "\n", 6);
const SPLINTERS = [...words(`{ } ( ) [ ] ; : , " ' \\ /* */ @ & ! url( <!-- --> # .`), "\n", "\0"];
const BODY = `<div id=a><p>some <span>words <b>here</b></span><img width=9 height=9></p><ol><li>a<li>b</ol>
  <table><caption>c<tr><td>d<td rowspan=2>e f<tr><td>g</table><input value=h><svg><rect width=5 height=5 /></svg></div>`;

export const cssSheets: Target<string> = {
  cases: fc.oneof(sheet, damaged(sheet, SPLINTERS)),
  show: (css) => JSON.stringify(css),
  check(css) {
    const html = `<style>${css}</style>${BODY}`;
    const { styles, elements } = open(html);
    const rulesOf = (text: string): string[] => styles.sheets.construct(text).rules.map(serializeRule);
    ensureSame(rulesOf(`z { order: 1 }${css}`)[0], "z { order: 1; }", "A rule is undone by what follows it");

    const text = innerText(styles, elements[0]);
    styles.styleOf(elements[0]);
    ensureSame(innerText(styles, elements[0]), text, "The text changes once whole styles are computed");

    const layout = new Layout(styles, {});
    for (const element of elements) {
      const measures = [...layout.clientRects(element), layout.scrollMetrics(element), layout.offsetMetrics(element)];
      const numbers = measures.flatMap(Object.values).filter((each) => typeof each === "number");
      ensure(numbers.every(Number.isFinite), "A box is not finite", `${element.localName}: ${numbers}`);
    }

    const page = renderPage(`<!doctype html>${html}`, { viewport: { width: 160, height: 120 } });
    page.toJSON();
    page.screenshot();
    const faults = page.errors.filter(({ name }) => name === "InternalError");
    ensureSame(faults, [], "The page reports an internal error");
  },
};

// A document that was read between its changes must end as one that is read only after the last.
// packages/layout/test/incremental.test.ts does this for long containers. Here the values and the readings are wider.
import {
  appendChild,
  type Element,
  filterDescendants,
  insertBefore,
  isInclusiveAncestor,
  parseDocument,
  parseFragment,
  remove,
  replaceAllWithText,
} from "@stillpage/html-parser";
import { computedValue, innerText, Layout, paintDisplayList, StyleEngine } from "@stillpage/layout";
import fc from "fast-check";
import { blockOf, declarations, LAYOUT_PROPERTIES } from "../generators/css.js";
import { choices, grammar, joined } from "../generators/grammar.js";
import { ensureSame, type Target } from "../target.js";

const AREA = { x: 0, y: 0, width: 400, height: 300 };
const COMPUTED = ["display", "color", "font-size", "width", "margin", "--v"];

const block = fc.array(declarations(false)(LAYOUT_PROPERTIES), { maxLength: 3 }).map(blockOf);
const { nodes, text, rule, style } = grammar(
  {
    block,
    style: choices(`<block> ¦ <block> ¦ <block> ¦ <block> ¦ display: flex; <block> ¦ display: grid; <block>
      position: absolute; <block> ¦ --v: 9px; <block> ¦ padding: var(--v, 1em); <block>`),
    own: ["", "", " class=a", " class=b", " style='<inline>'", " style='<inline>'", " style='<inline>'"],
    inline: fc.constant(null).chain((): fc.Arbitrary<string> => style.map((css) => css.replaceAll("'", "&apos;"))),
    text: ["a", "", " ", "some words ", " a longer run of text that has to wrap", "אב גד", "\n"],
    nodes: ["<text>", "<node>", "<node><node>", "<node><text><node>", "<node><node><node>"],
    node: choices(`<text> ¦ <div<own>><nodes></div> ¦ <div<own>><nodes></div> ¦ <div<own>><nodes></div> ¦ <span<own>><nodes></span>
      <p<own>><text></p> ¦ <ol<own>><li<own>><nodes></li><li>b</li></ol> ¦ <img width=20 height=10<own>> ¦ <input<own>> ¦ <br>
      <table<own>><tr<own>><td<own>><nodes></td><td rowspan=2><text></td></tr><tr><td<own>>c</td></tr></table>
      <button<own>><text></button> ¦ <fieldset<own>><legend<own>>l</legend><nodes></fieldset>`),
    selector: choices(
      `.a ¦ .b ¦ .a > * ¦ .b * ¦ .a + * ¦ .b ~ div ¦ div:has(.a) ¦ body :nth-child(2) ¦ :empty ¦ html ¦ body ¦ td`,
    ),
    rule: choices(`<selector> { <style> } ¦ <selector> { <style> } ¦ <selector>::before { content: counter(a) "."; <style> }
      @media (width < 300px) { <selector> { <style> } } ¦ @container (width < 200px) { <selector> { <style> } }`),
  },
  5,
);
const sheet = joined(rule, " ", 3);

/** `at` counts the elements from the body, round and round. */
type Change = readonly [kind: keyof typeof CHANGES, at: number, argument: string, reading: "none" | "box" | "all"];

interface Live {
  readonly styles: StyleEngine;
  readonly layout: Layout;
  /** The body, and all in it. */
  elements(): Element[];
}

const CHANGES = {
  style: (element, css) => element.setAttribute("style", css),
  addStyle: (element, css) => element.setAttribute("style", `${element.attribute("style") ?? ""};${css}`),
  class: (element, name) => element.setAttribute("class", name),
  text: (element, data) =>
    element.firstChild?.isText() ? element.firstChild.setData(data) : replaceAllWithText(element, data),
  append: (element, html) => appendChild(element, parseFragment(element, html)),
  prepend: (element, html) => insertBefore(element, parseFragment(element, html), element.firstChild),
  remove: (element) => element.localName === "body" || remove(element),
  move(element, to, live) {
    const parent = elementAt(live, Number(to));
    if (!isInclusiveAncestor(element, parent)) appendChild(parent, element);
  },
  sheet: (element, css) => replaceAllWithText(element.document.ids.first("sheet") as Element, css),
  width: (_, width, { styles }) => styles.setMedia({ viewport: { width: Number(width), height: AREA.height } }),
} satisfies Record<string, (element: Element, argument: string, live: Live) => unknown>;

const ARGUMENTS: Record<Change[0], fc.Arbitrary<string>> = {
  style,
  addStyle: style,
  class: fc.constantFrom("a", "b", ""),
  text,
  append: nodes,
  prepend: nodes,
  remove: fc.constant(""),
  move: fc.nat(30).map(String),
  sheet,
  width: fc.constantFrom("250", "400", "90"),
};
const change: fc.Arbitrary<Change> = fc.oneof(
  ...Object.entries(ARGUMENTS).map(([kind, argument]) =>
    fc.tuple(fc.constant(kind as Change[0]), fc.nat(30), argument, fc.constantFrom("all", "box", "none")),
  ),
);

function elementAt(live: Live, at: number): Element {
  const elements = live.elements();
  return elements[at % elements.length];
}

function open(html: string): Live {
  const document = parseDocument(html);
  const styles = new StyleEngine(document, { viewport: { width: AREA.width, height: AREA.height } });
  const body = document.body as Element;
  return { styles, layout: new Layout(styles, {}), elements: () => [body, ...filterDescendants(body, () => true)] };
}

function readAll({ styles, layout, elements }: Live): Record<string, unknown> {
  const all = elements();
  return {
    boxes: all.map((each, at) => [at, each.localName, layout.clientRects(each)]),
    "scroll sizes": all.map((each, at) => [at, each.localName, layout.scrollMetrics(each)]),
    styles: all.map((each, at) => [at, ...COMPUTED.map((name) => computedValue(styles, each, name, { layout }))]),
    text: innerText(styles, all[0]),
    "display list": paintDisplayList(layout, AREA).items,
  };
}

export const layout: Target<[html: string, changes: Change[]]> = {
  cases: fc.tuple(
    fc
      .tuple(fc.constantFrom("<!doctype html>", "<!doctype html>", ""), sheet, joined(nodes, "", 3))
      .map(([doctype, css, body]) => `${doctype}<style id=sheet>${css}</style><body>${body}`),
    fc.array(change, { minLength: 1, maxLength: 6 }),
  ),
  check([html, changes]) {
    // The third is only ever asked for its text, for which the cascade computes less.
    const [live, fresh, read] = [open(html), open(html), open(html)];
    const textOf = ({ styles, elements }: Live): string => innerText(styles, elements()[0]);
    readAll(live);
    textOf(read);
    for (const [kind, at, argument, reading] of changes) {
      for (const each of [live, fresh, read]) CHANGES[kind](elementAt(each, at), argument, each);
      if (reading !== "none") textOf(read);
      if (reading === "all") readAll(live);
      else if (reading === "box") live.layout.boundingRect(elementAt(live, at));
    }
    // Through JSON, since no reader can tell 0 from -0.
    const [actual, expected] = [live, fresh].map((each) => JSON.parse(JSON.stringify(readAll(each))));
    for (const name in expected) ensureSame(actual[name], expected[name], `A first layout gives other ${name}`);
    if (!fresh.styles.dependsOnLayout) ensureSame(textOf(read), expected.text, "The text is another without a layout");
  },
};

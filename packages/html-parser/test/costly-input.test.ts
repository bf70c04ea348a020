import { describe, expect, test } from "vitest";
import { descendantText, filterDescendants, languageOf, parseDocument, SelectorQuery } from "../src/index.js";

const limitsOf = (document) => [...document.family.limitsMet.keys()];
const elementsOf = (root) => filterDescendants(root, () => true);

describe("parsing", () => {
  test("names the depth at which it flattens", () => {
    expect(limitsOf(parseDocument("<div>".repeat(500)))).toEqual([]);
    expect(limitsOf(parseDocument("<div>".repeat(600)))).toEqual(["markup_depth"]);
  });

  test("misnested tags around a deep nest leave it in the body", () => {
    const document = parseDocument(`<a>${"<div>".repeat(600)}</a><a>end`);
    expect(descendantText(document.body)).toBe("end");
    expect(document.documentElement.childCount).toBe(2);
  });

  test("stops reopening formatting elements, and keeps the text", () => {
    const open = Array.from({ length: 400 }, (_, index) => `<b id=${index}>`).join("");
    const document = parseDocument(`<p>${open}${"<p>a".repeat(2000)}<p><i>b</i>c`);
    expect(limitsOf(document)).toEqual(["misnested_formatting"]);
    expect(elementsOf(document).length).toBeLessThan(110_000);
    expect(document.body.lastChild.childNodes().map((node) => node.localName ?? node.data)).toEqual(["i", "c"]);
  });

  test("stops moving what misnested tags hold", () => {
    const document = parseDocument(`<a>${"<div>".repeat(400)}${"<br>".repeat(5000)}${"</a>".repeat(100)}end`);
    expect(limitsOf(document)).toEqual(["misnested_formatting"]);
    expect(elementsOf(document).filter(({ localName }) => localName === "br").length).toBe(5000);
  });
});

describe("matching", () => {
  const deep = parseDocument(`${"<div>".repeat(300)}`);
  const wide = parseDocument(`${"<p></p>".repeat(3000)}`);
  const nest = (wrap) => Array.from({ length: 8 }).reduce(wrap, "[x]");

  test.each([
    [nest((inner) => `:is(${inner}) div`), deep],
    ["div:has(div div [x])", deep],
    [nest((inner) => `:is(${inner}) ~ p`), wide],
    ["p:has(~ p ~ [x])", wide],
    ["p:nth-child(n of [x] ~ p)", wide],
  ])("%s takes work in proportion to the tree", (selector, document) => {
    const query = new SelectorQuery();
    expect(query.all(document, selector)).toEqual([]);
    expect(query.work).toBeLessThan(elementsOf(document).length * 150);
  });

  test("a meter can end a query before it is done", () => {
    const meter = () => {
      throw new Error("enough");
    };
    let isDone = false;
    const ask = (query) => {
      query.all(wide, Array(100).fill("[x]").join());
      isDone = true;
    };
    expect(() => new SelectorQuery().metered(meter, ask)).toThrow("enough");
    expect(isDone).toBe(false);
  });

  test("remembered walks give what the definitions give", () => {
    let seed = 1;
    const below = (bound) => {
      seed = (seed * 48_271) % 2_147_483_647;
      return seed % bound;
    };
    const nameOf = () => (below(25) === 0 ? "x-a" : below(8) === 0 ? "x-b" : "x-c");
    const laterSiblings = (element) => element.parent.childElements().slice(element.parent.indexOfElement(element) + 1);
    const reach = {
      " ": elementsOf,
      ">": (each) => each.childElements(),
      "~": laterSiblings,
      "+": (each) => laterSiblings(each).slice(0, 1),
    };
    const follow = (start, steps) =>
      steps.reduce(
        (from, [combinator, name]) =>
          [...new Set(from.flatMap(reach[combinator]))].filter((each) => each.localName === name),
        start,
      );

    for (let round = 0; round < 60; round++) {
      const leaves = [2, 30, 97][round % 3];
      const tags = Array.from({ length: 120 }, nameOf);
      const document = parseDocument(
        tags.map((tag) => (below(100) < leaves ? `<${tag}></${tag}>` : `<${tag}>`)).join(""),
      );
      const all = elementsOf(document.body);
      const steps = Array.from({ length: 1 + below(3) }, () => ["  ~~>+"[below(6)], ["x-a", "x-b", "x-c"][below(3)]]);
      const rest = steps.flat().join(" ");
      const found = (selector) => new SelectorQuery().all(document.body, selector).map(({ serial }) => serial);
      const serials = (accepts) => all.filter(accepts).map(({ serial }) => serial);
      const ends = new Set(
        follow(
          all.filter(({ localName }) => localName === "x-a"),
          steps,
        ),
      );
      expect(found(`x-a ${rest}`), rest).toEqual(serials((each) => ends.has(each)));
      expect(found(`:has(${rest})`), rest).toEqual(serials((each) => follow([each], steps).length > 0));
    }
  });

  test("what is inherited from far above follows a change", () => {
    const document = parseDocument(`<body lang=en>${"<div>".repeat(300)}`);
    const chain = elementsOf(document.body);
    expect(new Set(chain.map(languageOf))).toEqual(new Set(["en"]));
    chain[100].setAttribute("lang", "fr");
    expect(chain.toReversed().map(languageOf).indexOf("en")).toBe(200);
  });
});

import { describe, expect, test } from "vitest";
import { parseDocument, parseSelectors, querySelector, querySelectorAll, SelectorQuery } from "../src/index.js";

const document = parseDocument(`<!doctype html>
  <main id=m lang=en-GB>
    <h1 id=h class="a b"></h1>
    <ul id=u dir=rtl><li id=l1 class=a>1<li id=l2 data-x="One two"><a id=a href=/></a><li id=l3 class=a><li id=l4></ul>
    <input id=i type=TEXT><svg id=s><clipPath id=c /></svg>
  </main>`);
const ids = (selectors, root = document, state = undefined) =>
  querySelectorAll(root, selectors, state)
    .map(({ id }) => id)
    .join(" ");

describe("matching", () => {
  test.each([
    ["LI.a, #h", "h l1 l3"],
    ["h1 + ul > li ~ .a", "l3"],
    ["clipPath", "c"],
    ["[type=text]", "i"],
    ["[data-x~=one]", ""],
    ["[data-x~=one i][data-x$='two'][data-x*=\"e t\"]", "l2"],
    ["li:not(.a, :last-child)", "l2"],
    [":is(h1, nope:nope, ul):where(.b)", "h"],
    ["main :has(a)", "u l2"],
    [":has(> li > a)", "u"],
    ["li:has(+ .a)", "l2"],
    [":has(~ input + svg)", "h u"],
    ["li:nth-child(odd)", "l1 l3"],
    ["li:nth-last-child(-n + 2)", "l3 l4"],
    [":nth-child(2 of .a)", "l3"],
    ["main > :nth-of-type(1):only-of-type:empty", "h i"],
    [":any-link:lang(en):dir(rtl)", "a"],
    ["#\\6c 1", "l1"],
    ["h1::before", ""],
  ])("%s", (selectors, expected) => {
    expect(ids(selectors)).toBe(expected);
  });

  test(":scope is the root of the query, whose ancestors still count", () => {
    const list = querySelector(document, "ul");
    expect([ids(":scope > .a", list), ids("main a", list), ids("#h", list)]).toEqual(["l1 l3", "a", ""]);
  });

  test("state comes from the caller", () => {
    expect(ids("li:hover", document, { matches: ({ id }, state) => state === "hover" && id === "l4" })).toBe("l4");
  });

  test("quirks mode ignores the case of ids and classes", () => {
    expect(ids("#X.Y", parseDocument("<p id=x class=y>"))).toBe("x");
  });

  test("descendant combinators do not backtrack exponentially", () => {
    const query = new SelectorQuery();
    expect(query.all(parseDocument("<div>".repeat(100)), `p ${"div ".repeat(30)}`)).toEqual([]);
    expect(query.work).toBeLessThan(100 * 100);
  });
});

test.each([
  "",
  "a >",
  "> a",
  "a,",
  "#1a",
  "a:nope",
  "a::nope",
  "[a=]",
  "[a=b c]",
  ":not()",
  ":has(:has(a))",
  ":nth-child(n + -1)",
  "a::before b",
  "x|a",
  "a..b",
])("%j is invalid", (selectors) => {
  expect(() => querySelector(document, selectors)).toThrow(`'${selectors}' is not a valid selector.`);
});

test.each([
  ["a.b#c::before", [1, 1, 2]],
  [":where(#a) :is(b, .c)", [0, 1, 0]],
  [":nth-child(1 of #a):not(b)", [1, 1, 1]],
  ["> b", [1, 0, 1], { parent: parseSelectors("a, #b") }],
])("the specificity of %s", (selectors, expected, options = undefined) => {
  const [{ specificity }] = parseSelectors(selectors, options);
  expect([specificity >> 20, (specificity >> 10) & 1023, specificity & 1023]).toEqual(expected);
});

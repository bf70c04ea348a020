import { parseDocument } from "@stillpage/html-parser";
import { describe, expect, it } from "vitest";
import {
  computedValue,
  inlineStyle,
  matchedRules,
  normalizeMediaQueries,
  StyleEngine,
  StyleSheetCache,
  serializeRule,
  supportsCss,
} from "../src/index.js";

function open(html, options = {}) {
  const document = parseDocument(`<!doctype html>${html}<p id=p>`, { url: "https://app.test/a/" });
  const styles = new StyleEngine(document, options);
  const byId = (id) => document.ids.first(id);
  return { document, styles, sheets: styles.sheets, byId, value: (name) => computedValue(styles, byId("p"), name) };
}

describe("fetched sheets", () => {
  it("take their element's place in the cascade, and resolve URLs against their own", () => {
    const { sheets, byId, value } = open("<link id=l><style>p{order:1}</style>");
    expect(value("z-index")).toBe("auto");
    sheets.setLinkSheet(byId("l"), {
      text: "p{order:2;z-index:2;background:url(i.png)}",
      url: "https://cdn.test/css/s.css",
    });
    expect(["order", "z-index", "background-image"].map(value)).toEqual([
      "1",
      "2",
      'url("https://cdn.test/css/i.png")',
    ]);
  });

  it("ask for each import once, also in a cycle, and honour its layer and media", () => {
    const { sheets, byId, value } = open(
      '<style id=s>@import "one.css" layer(x);@import "print.css" print;p{order:1}@import "late.css";</style>',
    );
    expect(sheets.missingImports(byId("s"))).toEqual(["https://app.test/a/one.css", "https://app.test/a/print.css"]);
    sheets.setImport("https://app.test/a/print.css", { text: "#p{order:9}", url: "https://app.test/a/print.css" });
    sheets.setImport("https://app.test/a/one.css", {
      text: '@import "b/two.css";#p{order:2}',
      url: "https://app.test/a/one.css",
    });
    expect(sheets.missingImports(byId("s"))).toEqual(["https://app.test/a/b/two.css"]);
    sheets.setImport("https://app.test/a/b/two.css", {
      text: '@import "../one.css";p{z-index:4}',
      url: "https://app.test/a/b/two.css",
    });
    expect(sheets.missingImports(byId("s"))).toEqual([]);
    expect(["order", "z-index"].map(value)).toEqual(["1", "4"]);
  });
});

describe("the cache of sheets", () => {
  it.each([
    [10, true],
    [1000, false],
  ])("counts an address of %i characters towards its capacity", (length, isKept) => {
    const cache = new StyleSheetCache(500);
    const context = { baseUrl: `https://app.test/${"a".repeat(length)}`, isQuirks: false };
    const first = cache.parse("p{order:1}", context);
    expect(cache.parse("p{order:1}", context) === first).toBe(isKept);
  });
});

describe("editing", () => {
  it("does not reach another document that shares the cached sheet", () => {
    const cache = new StyleSheetCache();
    const [one, other] = [1, 2].map(() => open("<style id=s>p{order:1}</style>", { cache }));
    const sheet = one.sheets.sheetOf(one.byId("s"));
    expect(sheet.rules).toBe(other.sheets.sheetOf(other.byId("s")).rules);
    expect(one.value("order")).toBe("1");
    sheet.insertRule(sheet.editableRules(), "body>p,a{order:2}", 1);
    one.sheets.changed(sheet);
    expect([one.value("order"), other.value("order")]).toEqual(["2", "1"]);
    expect(sheet.rules.map(serializeRule)).toEqual(["p { order: 1; }", "body > p, a { order: 2; }"]);
  });

  it("refuses a rule that does not parse", () => {
    const sheet = open("").sheets.construct();
    expect(() => sheet.insertRule(sheet.editableRules(), "p:nope{}", 0)).toThrow(
      "Failed to parse the rule 'p:nope{}'.",
    );
  });

  it("applies adopted sheets after the document's own", () => {
    const { document, sheets, value } = open("<style>p{order:1}</style>");
    const sheet = sheets.construct("p{order:2}");
    sheets.adopt(document, [sheet]);
    expect(value("order")).toBe("2");
    sheet.replaceText("p{order:3}");
    sheets.changed(sheet);
    expect(value("order")).toBe("3");
  });
});

describe("an inline style", () => {
  it.each([
    ["margin", "0 AUTO", "margin: 0px auto;"],
    ["border", "#f00 1px solid", "border: 1px solid rgb(255, 0, 0);"],
    ["flex", "1", "flex: 1 1 0%;"],
    ["font", "bold 12px/1.5 'Open Sans', serif", 'font: bold 12px / 1.5 "Open Sans", serif;'],
    [
      "background",
      "red url(a.png) no-repeat center / cover",
      'background: url("a.png") center center / cover no-repeat red;',
    ],
    ["transition", "opacity .3s ease, color 1s linear 2s", "transition: opacity 0.3s, color 1s linear 2s;"],
    ["grid-area", "a / 2 / span 3", "grid-area: a / 2 / span 3;"],
    ["width", "calc(1em + 100% - 2px * 3)", "width: calc(100% + 1em - 6px);"],
    ["-webkit-transform", "translatex(0)", "transform: translateX(0px);"],
    ["padding", "var(--a)  1px", "padding: var(--a)  1px;"],
    ["--Case", " {a:b} ", "--Case: {a:b};"],
    ["z-index", "2147483647", "z-index: 2147483647;"],
    ["width", "10", null],
    ["width", "-1px", null],
    ["color", "red !important", null],
    ["color", "red; width: 1px", null],
    ["nope", "1", null],
  ])("writes %s: %s", (name, value, expected) => {
    const element = open("").byId("p");
    inlineStyle(element).setProperty(name, value);
    expect(element.attribute("style")).toBe(expected);
  });

  it("follows the attribute, and splits a shorthand that loses a longhand", () => {
    const element = open("").byId("p");
    const style = inlineStyle(element);
    element.setAttribute("style", "margin: 1px 2px; color: red !important; color: blue; bad");
    expect([style.getPropertyValue("color"), style.getPropertyPriority("color")]).toEqual(["red", "important"]);
    expect(style.removeProperty("margin-top")).toBe("1px");
    expect(style.getPropertyValue("margin")).toBe("");
    expect(style.cssText).toBe("margin-right: 2px; margin-bottom: 1px; margin-left: 2px; color: red !important;");
  });
});

it("lists the rules that match, the weakest first", () => {
  const { styles, byId } = open("<style>#p,b,body>p{margin:0!important}p{color:red}b{color:blue}</style>");
  const rules = matchedRules(styles, byId("p"));
  expect(rules[0].origin).toBe("user-agent");
  expect(rules.slice(-2)).toEqual([
    {
      origin: "author",
      selectors: ["p"],
      matching: [0],
      declarations: [{ name: "color", value: "red", important: false }],
    },
    {
      origin: "author",
      selectors: ["#p", "b", "body > p"],
      matching: [0, 2],
      declarations: [{ name: "margin", value: "0px", important: true }],
    },
  ]);
});

describe("conditions", () => {
  it.each([
    ["", true],
    ["screen and (min-width: 80em)", true],
    ["(min-width: 1281px)", false],
    ["(400px < width <= 1280px)", true],
    ["(aspect-ratio: 16/9) and (orientation: landscape)", true],
    ["not print", true],
    ["not (nope)", false],
    ["(nope) or (hover)", true],
    ["screen and", false],
    ["print, (min-resolution: 96dpi)", true],
    ["(-webkit-min-device-pixel-ratio: 2)", false],
    ["(prefers-color-scheme: dark)", false],
    ["(prefers-reduced-motion)", false],
  ])("the media query %j is %s", (query, expected) => {
    expect(open("").styles.matchesMedia(query)).toBe(expected);
  });

  it("follow emulated media", () => {
    const { styles } = open("", { type: "print", features: { "prefers-color-scheme": "dark" } });
    expect(styles.matchesMedia("print and (prefers-color-scheme: dark)")).toBe(true);
  });

  it("are written as Chromium writes them", () => {
    expect(normalizeMediaQueries("ALL and (min-width:1px),(width>=2px),and")).toBe(
      "(min-width: 1px), (width >= 2px), not all",
    );
  });

  it.each([
    ["display: grid", true],
    ["(display: nope) or (--a: b)", true],
    ["not (color: color-mix(in lab, red, red))", false],
    ["selector(a:has(b))", true],
    ["selector(:is(:nope))", false],
    ["(shape-outside: circle())", false],
  ])("support for %j is %s", (condition, expected) => {
    expect(supportsCss(condition)).toBe(expected);
  });
});

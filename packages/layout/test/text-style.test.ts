import { readdirSync, readFileSync } from "node:fs";
import { filterDescendants, parseDocument } from "@stillpage/html-parser";
import { describe, expect, it } from "vitest";
import { longhandsOf } from "../src/css/declarations.js";
import { canonicalName } from "../src/css/properties.js";
import { CONTENT_PROPERTY, TEXT_PROPERTIES } from "../src/css/property-subsets.js";
import { computedValue, innerText, StyleEngine, StyleSheetCache, supportedProperties } from "../src/index.js";

const FIELDS =
  "display wasInline blockifiesChildren position float visibility contentVisibility whiteSpaceCollapse textTransform";
const fieldsOf = (style) => FIELDS.split(" ").map((field) => style[field]);

function open(html, options = {}) {
  const document = parseDocument(html, { scripting: true });
  const styles = new StyleEngine(document, options);
  return { document, styles, p: document.ids.first("p"), elements: filterDescendants(document, () => true) };
}

describe("a subset of properties", () => {
  it.each([TEXT_PROPERTIES, CONTENT_PROPERTY])("knows every name that sets one of them", (subset) => {
    const setters = supportedProperties().filter((name) =>
      longhandsOf(canonicalName(name)).some((longhand) => subset.has(longhand)),
    );
    expect(supportedProperties().filter((name) => subset.isSetBy(canonicalName(name)))).toEqual(setters);
    expect(setters.filter((name) => !subset.mayBeSetIn(`a:b;${name.toUpperCase()} :c`))).toEqual([]);
  });
});

describe("the style for text", () => {
  const folder = new URL("cases/", import.meta.url);
  it.each(readdirSync(folder).filter((name) => name.endsWith(".html")))("is part of the whole one in %s", (file) => {
    const [shared, ...cases] = `\n${readFileSync(new URL(file, folder), "utf8")}`.split(/^(?=<!-- case: )/m);
    for (const text of cases) {
      const { styles, elements } = open(`${text.includes("(quirks) -->") ? "" : "<!doctype html>"}${shared}${text}`);
      const forText = elements.map((element) => fieldsOf(styles.textStyleOf(element)));
      expect(forText).toEqual(elements.map((element) => fieldsOf(styles.styleOf(element))));
    }
  });

  it("is shared by elements that differ only in other properties", () => {
    const { styles, p } = open("<style>.a{color:red}</style><p id=p class=a><p style='width:1px'>");
    expect(styles.textStyleOf(p)).toBe(styles.textStyleOf(p.nextElementSibling));
    expect(styles.styleOf(p)).not.toBe(styles.styleOf(p.nextElementSibling));
  });

  it.each([
    ["a variable", "body{--shown:none}p{display:var(--shown)}"],
    ["an escaped name", String.raw`p{d\69 splay:none}`],
    ["`all`", "body{visibility:hidden}p{visibility:visible}#p{all:inherit}"],
    ["a container query", "body{container-type:inline-size;--a:1}@container style(--a:1){p{display:none}}"],
    ["a finished animation", "p{animation:1s go forwards}@keyframes go{to{color:red;visibility:hidden}}"],
  ])("heeds %s", (_, css) => {
    const { document, styles } = open(`<style>${css}</style><p id=p>Hidden`);
    expect(innerText(styles, document.body)).toBe("");
  });

  it.each([
    ["display:block;width", []],
    ["display", ["css_complexity"]],
  ])("names the same limits for %s with a shared sheet cold or warm", (start, limits) => {
    const cache = new StyleSheetCache();
    const html = `<style>p{${start}:${"calc(".repeat(100)}1px${")".repeat(100)}}</style><p id=p>A`;
    for (const { document, styles, p } of [open(html, { cache }), open(html, { cache })]) {
      styles.textStyleOf(p);
      expect([...document.family.limitsMet.keys()]).toEqual(limits);
      styles.styleOf(p);
      expect([...document.family.limitsMet.keys()]).toEqual(["css_complexity"]);
    }
  });

  it("follows changes, and leaves nothing behind in the whole style", () => {
    const cache = new StyleSheetCache();
    const html =
      "<style>.off p{display:none;order:1}.red p{color:red}html{font-size:10px}p{width:2rem}</style><p id=p>A";
    // The second time, the shared sheet's declarations have been parsed in full.
    for (const { document, styles, p } of [open(html, { cache }), open(html, { cache })]) {
      expect(innerText(styles, document.body)).toBe("A");
      document.body.setAttribute("class", "off red");
      expect(innerText(styles, document.body)).toBe("");
      const values = ["order", "color", "width"].map((name) => computedValue(styles, p, name));
      expect(values).toEqual(["1", "rgb(255, 0, 0)", "20px"]);
    }
  });
});

import { expect, test } from "vitest";
import { createRealm, renderPage, replay } from "../src/index.js";

const limitsOf = ({ errors }) => errors.map(({ limit }) => limit);
const CHAIN = `<body><script>
  let leaf = document.body;
  for (let i = 0; i < 700; i++) leaf = leaf.appendChild(document.createElement("div"));
  leaf.append("innermost");
</script>`;

test("a limit of the parser is among the errors, and is no output that a journal records", () => {
  const realm = createRealm();
  expect(realm.load("<div>".repeat(600)).filter(({ type }) => type === "error")).toEqual([]);
  expect(realm.page().errors).toEqual([{ name: "LimitError", message: expect.any(String), limit: "markup_depth" }]);
  expect(replay(realm.journal()).page().errors).toEqual(realm.page().errors);
});

test("a limit of reading is named once the reading has met it", () => {
  const page = renderPage(CHAIN);
  expect(limitsOf(page)).toEqual([]);
  expect(page.toJSON()).toMatchObject({ markdown: expect.stringContaining("innermost") });
  expect(limitsOf(page.toJSON())).toEqual(["markdown_depth"]);
  page.screenshot();
  expect(limitsOf(page)).toEqual(["markdown_depth", "layout_depth"]);
});

test("a snapshot's limit is named by the next reading of the page", () => {
  const realm = createRealm();
  realm.load(CHAIN);
  expect(JSON.stringify(realm.reader().outline())).toContain("nested too deep to show");
  expect(limitsOf(realm.page())).toEqual(["accessibility_depth"]);
});

test("a preview lists only the errors that its action adds", () => {
  const realm = createRealm();
  realm.load(`<button onclick="missing()">Go</button>${"<div>".repeat(600)}`);
  expect(realm.preview((copy) => copy.click("button")).errors.map(({ limit, name }) => limit ?? name)).toEqual([
    "ReferenceError",
    "layout_depth",
  ]);
});

const repeat = (count, piece) => Array.from({ length: count }, (_, index) => piece(index)).join("");
const doubling = `--v0: lol; ${repeat(40, (index) => `--v${index + 1}: var(--v${index}) var(--v${index});`)}`;
const HUGE_GIF = `data:image/gif;base64,${btoa("GIF89a\xff\xff\xff\xff\0\0\0;")}`;

test.each([
  ["variable_size", `<p style="${doubling} display: var(--v40, block)">shown`],
  ["css_complexity", `<p style="width: ${"calc(".repeat(100)}1px${")".repeat(100)}">shown`],
  ["css_complexity", `<style>${":not(".repeat(20)}p${")".repeat(20)} { display: none }</style><p>shown`],
  ["css_complexity", `<style>${"@media all {".repeat(40)} p { display: none }</style><p>shown`],
  ["grid_tracks", '<div style="display: grid"><p style="grid-row: span 9000000">shown'],
  ["table_spans", `<table><tr><td colspan=9000000 rowspan=9000000>shown${"<tr>".repeat(300)}`],
  ["svg_complexity", `<svg>${"<g>".repeat(70)}</svg>shown`],
  ["image_size", `<img src="${HUGE_GIF}" width=9 height=9>shown`],
])("%s is named", (limit, html) => {
  const page = renderPage(html, { viewport: { width: 100, height: 100 } });
  page.screenshot();
  expect([page.text.trim(), limitsOf(page)]).toEqual(["shown", [limit]]);
});

test("selector_work ends a costly cascade that a script spreads over many changes, and keeps the ordinary rules", () => {
  const costly = repeat(5000, (index) => `[x="${index}"] *, `);
  const page = renderPage(`<style>${costly} x { display: inline } .away { display: none }</style><body><script>
    for (let count = 0; count < 3000; count++) document.body.appendChild(document.createElement("p")).innerText;
    </script><p class=away>away</p><p hidden>hidden</p><dialog>closed</dialog>shown`);
  expect([page.text.trim(), limitsOf(page)]).toEqual(["shown", ["selector_work"]]);
});

test("long variables that do not multiply are kept", () => {
  const image = `url("data:,${"(a)".repeat(3000)}")`;
  const realm = createRealm();
  realm.load(`<p style='--a: ${image}; --b: ${"b ".repeat(9000)}b; --c: var(--a), var(--a), var(--b) c'>`);
  expect(realm.evaluate("getComputedStyle(document.querySelector('p')).getPropertyValue('--c').length")).toBe(
    2 * image.length + 18_007,
  );
  expect(limitsOf(realm.page())).toEqual([]);
});

test("max_boxes leaves out the last elements, whatever the order of changes", () => {
  const realm = createRealm({ limits: { max_boxes: 6 } });
  const boxes = (change) =>
    realm.evaluate(`${change}; [...document.body.children].map((p) => p.getClientRects().length).join("")`);
  realm.load("<p>a<p>b<p>c<p>d");
  expect([boxes(""), limitsOf(realm.page())]).toEqual(["1111", []]);
  expect(boxes("document.body.prepend(document.createElement('hr'))")).toBe("11110");
  expect([realm.page().text, limitsOf(realm.page())]).toEqual([expect.stringContaining("d"), ["max_boxes"]]);
  expect(() => realm.click("p:last-child")).toThrow("max_boxes");
  expect(boxes("document.querySelector('p').hidden = true")).toBe("10111");
});

test.each([
  ["a query", `${"<p></p>".repeat(3000)}<script>document.querySelectorAll(Array(1000).fill("[x]").join())</script>`],
  [
    "indexing children that keep shifting",
    "<body><script>for (let i = 0; i < 3000; i++) { document.body.prepend(''); document.body.childNodes[1] }</script>",
  ],
])("%s is charged to the script", (_, html) => {
  expect(limitsOf(renderPage(html, { limits: { step_budget: 5_000_000 } }))).toEqual(["step_budget"]);
});

test("a nest of fieldsets knows which of them hold an invalid control", () => {
  const realm = createRealm();
  realm.load(
    `<fieldset><fieldset><input></fieldset>${"<fieldset>".repeat(20)}<input id=field required>${"<fieldset>".repeat(5)}`,
  );
  const invalid = (change) => realm.evaluate(`${change}; document.querySelectorAll("fieldset:invalid").length`);
  expect([invalid(""), invalid("field.value = 'a'"), invalid("field.setCustomValidity('no')")]).toEqual([21, 0, 21]);
});

test("each editor of a nest has all the text inside it", () => {
  const realm = createRealm();
  realm.load("<div contenteditable>a<p contenteditable>b<i contenteditable>c</i>d</p>e</div>");
  expect(
    realm
      .reader()
      .outline()
      .controls.map(({ value }) => value),
  ).toEqual(["abcde", "bcd", "c"]);
});

test("taking the first child again and again costs no index", () => {
  const drain = "while (box.children.length > 0) box.children[0].remove(); box.append('empty')";
  const page = renderPage(`<div id=box>${"<p></p>".repeat(3000)}</div><script>${drain}</script>`, {
    limits: { step_budget: 5_000_000 },
  });
  expect([page.text, limitsOf(page)]).toEqual(["empty", []]);
});

// After any series of changes, the boxes must be those that a first layout of the same document gives.
import { closeDialog, setControlValue, showDialog } from "@stillpage/dom-events";
import {
  appendChild,
  attachShadow,
  Element,
  filterDescendants,
  forEachShadowIncluding,
  insertBefore,
  isShadowIncludingInclusiveAncestor,
  remove,
  Text,
} from "@stillpage/html-parser";
import { describe, expect, it } from "vitest";
import { layOut } from "./support/lay-out.js";

const ROUNDS = Number(process.env.LAYOUT_ROUNDS ?? 15);
const CHANGES = 25;
const LONG_TIMEOUT = ROUNDS * 4000;

const SHEET = `<style>
  .n { counter-increment: n } .n::before { content: counter(n) ". " } .e::after { content: ""; display: table; clear: both }
  .k > * { margin: 3px } .k > :first-child { font-size: 20px } .q { container-type: inline-size }
  @container (width < 200px) { p { padding: 7px } }
</style>`;
const TAGS =
  "div div div p span span b ul ol li table tr td img input button select option textarea br details summary fieldset legend dialog slot q".split(
    " ",
  );
const MANY = [
  "<p>a</p> ",
  "<b>a</b><br>",
  '<i style="float: left; width: 2px; height: 5px"></i> ',
  '<p></p><i style="float: right">a</i>',
];
const CLASSES = ["", "n", "e", "k", "q"];
const TEXTS = ["a", " ", "some words here ", " a considerably longer run of text that wraps", "\n", "אב גד", ""];
const DECLARATIONS = [
  ...[
    "none",
    "block",
    "inline",
    "inline-block",
    "contents",
    "flex",
    "inline-flex",
    "grid",
    "table",
    "table-row",
    "table-cell",
    "list-item",
    "flow-root",
  ].map((value) => `display: ${value}`),
  ...["relative", "absolute", "fixed", "sticky"].map((value) => `position: ${value}`),
  ..."float: left;float: right;clear: both;top: 10%;left: 5px;bottom: 0;width: 50%;width: 120px;width: min-content;height: 40px;height: 50%;min-height: 30px;max-width: 100px;margin: 10px;margin: -4px auto;padding: 2% 3px;border: 2px solid;overflow: auto;font-size: 11px;line-height: 2;color: red;text-align: center;white-space: pre;direction: rtl;vertical-align: top;flex: 1;flex-direction: column;flex-wrap: wrap;align-items: baseline;order: -1;grid-template-columns: 1fr auto;transform: translate(3px, 50%);transform: scale(2);aspect-ratio: 2;list-style: inside decimal;columns: 2;border-collapse: collapse;text-indent: 1em;writing-mode: vertical-rl;writing-mode: vertical-lr;writing-mode: horizontal-tb".split(
    ";",
  ),
];

/** Mulberry32. */
function generator(seed) {
  let state = seed;
  return (count) => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) % count;
  };
}

function nodesOf(document) {
  const nodes = [];
  forEachShadowIncluding(document.body, (node) => nodes.push(node));
  return nodes;
}

/** Returns a function that makes the next change. The same seed makes the same changes. */
function anyChanger(document, seed) {
  const below = generator(seed);
  const pick = (list) => list[below(list.length)];
  const style = () => Array.from({ length: below(4) }, () => pick(DECLARATIONS)).join(";");
  const subtree = (depth) => {
    if (below(3) === 0) return new Text(document, pick(TEXTS));
    const element = new Element(document, pick(TAGS));
    element.setAttribute("style", style());
    element.setAttribute("class", pick(CLASSES));
    for (let count = depth > 0 ? below(4) : 0; count > 0; count--) appendChild(element, subtree(depth - 1));
    return element;
  };
  const insertSomewhere = (node, nodes) => {
    const near = pick(nodes);
    if (isShadowIncludingInclusiveAncestor(node, near)) return;
    if (near.isParentNode() && (near.parent === null || near === document.body || below(2))) appendChild(near, node);
    else insertBefore(near.parent, node, near);
  };
  for (let count = 0; count < 6; count++) appendChild(document.body, subtree(3));

  return () => {
    const nodes = nodesOf(document);
    const node = pick(nodes);
    const movable = node.parent !== null && node !== document.body;
    const kind = below(8);
    if (kind === 0 || node.isShadowRoot()) insertSomewhere(subtree(2), nodes);
    else if (kind === 1 && movable) remove(node);
    else if (kind === 2 && movable) insertSomewhere(node, nodes);
    else if (node.isText()) node.setData(pick(TEXTS));
    else if (kind === 3) node.setAttribute("class", pick(CLASSES));
    else if (kind === 4) changeState(node, subtree, below);
    else if (kind === 5) node.setAttribute("style", `${node.attribute("style") ?? ""};${pick(DECLARATIONS)}`);
    else node.setAttribute("style", style());
  };
}

function changeState(element, subtree, below) {
  const tag = element.htmlTag;
  if (tag === "input" || tag === "textarea") setControlValue(element, TEXTS[below(TEXTS.length)]);
  else if (tag === "dialog" && element.hasAttribute("open")) closeDialog(element, null);
  else if (tag === "dialog") showDialog(element, true);
  else if (tag === "details") element.toggleAttribute("open", !element.hasAttribute("open"));
  else if ((tag === "div" || tag === "span") && element.shadowRoot === null) {
    const root = attachShadow(element, { mode: "open" });
    appendChild(root, subtree(1));
    appendChild(root, new Element(element.document, "slot"));
  } else element.setAttribute(["colspan", "start", "value", "alt", "slot", "name"][below(6)], String(below(4)));
}

function geometry({ document, layout }) {
  return nodesOf(document).map((node) => {
    const scroll = node.isElement() ? layout.scrollMetrics(node) : null;
    return `${node.localName ?? "#text"} ${JSON.stringify([layout.clientRects(node), scroll])}`;
  });
}

function compare(html, seed, changer = anyChanger) {
  const live = layOut(html);
  const change = changer(live.document, seed);
  for (let count = 1; count <= CHANGES; count++) {
    change();
    // A partial read leaves out-of-flow boxes for later, and a painting read numbers the markers.
    if (count % 3 === 0) live.layout.boxTree();
    else live.layout.boundingRect(live.document.body);
    if (count % 5 !== 0) continue;
    const fresh = layOut(html);
    const repeat = changer(fresh.document, seed);
    for (let done = 0; done < count; done++) repeat();
    expect(geometry(live), `seed ${seed}, change ${count}`).toEqual(geometry(fresh));
  }
}

const WORDS = [
  ..."a; ;;some words ; two words;well-;1;x(;漢字;soft\u00adhyphen;anunbreakablewordthatislongerthanaline;end\n;\ttab".split(
    ";",
  ),
  "a run of text that is long enough to take up more than one line of the paragraph ",
];
const CHILD_TAGS = "span span span span b b q br wbr img button".split(" ");
const CHILD_STYLES = [
  ..."padding: 3px;margin: 0 -9px;padding-right: 20%;font-size: 25px;vertical-align: top;white-space: nowrap;white-space: pre-wrap;white-space: normal;word-break: break-all;overflow-wrap: anywhere;text-transform: capitalize;display: none;display: contents;display: inline-block;display: inline-flex;display: table-cell;position: absolute;position: relative;height: 50%;width: 70px;color: red".split(
    ";",
  ),
  ...["", "", "", ""],
];
const PARAGRAPHS = [
  "",
  "text-align: justify; text-indent: -40px",
  "white-space: pre-wrap; height: 90px",
  "overflow-wrap: break-word; text-align: center",
  "white-space: nowrap",
  "float: left; width: auto; max-width: 300px",
  "line-height: 1.37; align-content: center; height: 4000px",
];

const ITEM_STYLES = [
  ..."padding: 3px;padding: 2%;margin: auto;margin-left: auto;font-size: 25px;display: none;display: contents;display: flex;display: table;position: absolute;height: 50%;height: 30px;width: 70px;width: 30%;min-width: 0;aspect-ratio: 2;order: -1;align-self: baseline;align-self: last baseline;align-self: center;flex: 1;flex: 0 1 90px;grid-column: span 2;grid-column: 2;grid-row: span 2;grid-row: 3;color: red".split(
    ";",
  ),
  "display: grid; grid-template-columns: subgrid; grid-column: span 2",
  "",
];
const FLEX_CONTAINERS = [
  "",
  "flex-wrap: wrap",
  "flex-wrap: wrap-reverse; align-items: baseline; gap: 3px",
  "flex-wrap: wrap; height: 3000px; justify-content: space-between",
  "flex-direction: column",
  "flex-flow: column wrap; height: 400px",
  "flex-wrap: wrap; float: left; width: auto",
].map((style) => `display: flex; ${style}`);
const GRIDS = [
  "",
  "grid-template-columns: 1fr 1fr",
  "grid-template-columns: auto 1fr min-content; align-items: baseline; gap: 3px",
  "grid-template-columns: repeat(auto-fit, minmax(50px, 1fr)); grid-auto-flow: dense",
  "grid-template-columns: auto auto; grid-auto-rows: 30px",
  "grid-auto-flow: column; grid-template-rows: repeat(9, auto); height: 400px",
  "grid-template-columns: auto auto; float: left; width: auto",
].map((style) => `display: grid; ${style}`);

/** Fills the body's first child with many children, and then mostly changes those, a few at a time. */
function childChanger(styles) {
  return (document, seed) => {
    const below = generator(seed);
    const pick = (list) => list[below(list.length)];
    const parent = document.body.firstChild;
    const child = (depth) => {
      if (below(3) === 0) return new Text(document, pick(WORDS));
      const element = new Element(document, pick(CHILD_TAGS));
      element.setAttribute("style", pick(styles));
      if (below(20) === 0) element.setAttribute("class", "n");
      for (let count = depth > 0 ? below(3) : 0; count > 0; count--) appendChild(element, child(depth - 1));
      if (below(2)) appendChild(element, new Text(document, pick(WORDS)));
      return element;
    };
    for (let count = seed % 4 ? 110 : 270; count > 0; count--) appendChild(parent, child(1));
    const change = () => {
      const nodes = [];
      forEachShadowIncluding(parent, (node) => node !== parent && nodes.push(node));
      const node = pick(nodes);
      const kind = below(40);
      if (kind === 0) parent.setAttribute("style", `${parent.attribute("style")};${pick(DECLARATIONS)}`);
      else if (kind === 1 && node.isElement()) node.setAttribute("style", pick(DECLARATIONS));
      else if (kind === 2 && node.isText()) node.setData(pick(TEXTS));
      else if (kind < 5) appendChild(parent, child(1));
      else if (kind < 6) remove(parent.lastChild);
      else if (kind < 12) insertBefore(node.parent, child(1), node);
      else if (kind < 18) remove(node);
      else if (node.isText()) node.setData(pick(WORDS));
      else node.setAttribute("style", pick(styles));
    };
    return () => {
      for (let count = below(6) ? 1 : 3; count > 0; count--) change();
    };
  };
}

function compareLong(containers, styles) {
  for (let seed = 1; seed <= Math.ceil(ROUNDS / 2); seed++) {
    const style = `width: ${120 + ((seed * 37) % 300)}px; ${containers[seed % containers.length]}`;
    const body = `<body style="${seed % 11 ? "" : "display: flex"}"><div style="${style}"></div>after`;
    compare(`${seed % 5 ? "<!doctype html>" : ""}${SHEET}${body}`, seed, childChanger(styles));
  }
}

describe("incremental layout equals full layout", () => {
  it("in one long paragraph", () => compareLong(PARAGRAPHS, CHILD_STYLES), LONG_TIMEOUT);
  it("in one long flex container", () => compareLong(FLEX_CONTAINERS, ITEM_STYLES), LONG_TIMEOUT);
  it("in one long grid", () => compareLong(GRIDS, ITEM_STYLES), LONG_TIMEOUT);

  it("in small documents", () => {
    for (let seed = 1; seed <= ROUNDS; seed++) compare(`${seed % 5 ? "<!doctype html>" : ""}${SHEET}<body>`, seed);
  });

  it.each(MANY)("under a parent with very many of %s", (child) => {
    const html = `<!doctype html>${SHEET}<body class="e n">${child.repeat(300)}`;
    for (let seed = 1; seed <= Math.ceil(ROUNDS / 30); seed++) compare(html, seed + child.length);
  });
});

it.each(MANY)("places very many of %s as it does without grouping them", (child) => {
  const rects = (wrapper) => {
    const { document, layout } = layOut(
      `<!doctype html><body style="float: left"><div ${wrapper}>${child.repeat(300)}</div>`,
    );
    return filterDescendants(document.body.firstChild, () => true).map((element) => layout.boundingRect(element));
  };
  // Children that come through `display: contents` are never grouped.
  expect(rects("")).toEqual(rects('style="display: contents"'));
});

it.each(["table-column", "table-column-group"])("keeps no box for what a %s dropped", (display) => {
  const { document, layout } = layOut(
    `<!doctype html><div id=a style="display: ${display}"><b id=b></b></div><p id=c>c`,
  );
  const [a, b, c] = ["a", "b", "c"].map((id) => document.ids.first(id));
  expect(layout.hasBox(b)).toBe(false);
  a.removeAttribute("style");
  appendChild(b, c);
  expect(layout.boundingRect(c)).toMatchObject({ width: 784, height: 16 });
});

it("scrolls as far before a list is painted as after", () => {
  const { document, layout } = layOut('<!doctype html><div id=a><ol dir=rtl start=1000 style="padding: 0"><li>a');
  const before = layout.scrollMetrics(document.ids.first("a"));
  layout.boxTree();
  expect(layout.scrollMetrics(document.ids.first("a"))).toEqual(before);
});

import { click, showDialog } from "@stillpage/dom-events";
import { elementById } from "@stillpage/html-parser";
import { describe, expect, it } from "vitest";
import { elementsAt, hitTest, paintDisplayList } from "../src/index.js";
import { layOut } from "./support/lay-out.js";

const [RED, BLUE, BLACK] = [0xff0000ff, 0x0000ffff, 0x000000ff];
const rect = (x, y, width, height) => ({ x, y, width, height });
const VIEWPORT = rect(0, 0, 800, 600);
const open = (html, host = {}) => layOut(`<!doctype html><style>body { margin: 0 }</style>${html}`, host);
const itemsOf = (html, resources = {}, area = VIEWPORT) =>
  paintDisplayList(open(html, resources).layout, area, resources).items;
const only = (kind, ...rest) => itemsOf(...rest).filter((item) => item.kind === kind);
const outline = (items) => items.map((item) => (item.kind === "text" ? item.text : item.kind)).join(" ");

describe("order and effects", () => {
  it("draws negative layers, backgrounds, floats, text, then positioned boxes", () => {
    const html = `<p style="position: relative">over</p><p style="background: red">text</p><p style="float: left">float</p>
      <p style="position: absolute; z-index: -1">under</p>`;
    expect(outline(itemsOf(html))).toBe("under fill float text over");
  });

  it("lets a positioned box out of an overflow clip, but not out of an opacity", () => {
    const html = `<div style="overflow: hidden"><div style="opacity: .5">in<b style="position: fixed">out</b></div></div>`;
    expect(outline(itemsOf(html))).toBe("clip opacity in restore restore opacity out restore");
  });

  it("turns a box about its own origin", () => {
    const [{ matrix }] = only("transform", `<div style="margin: 10px; width: 20px; height: 20px; scale: 2">a</div>`);
    expect(matrix).toEqual([2, 0, 0, 2, -20, -20]);
  });

  it("turns vertical text onto its line, and keeps borders on their own sides", () => {
    const html = `<div style="writing-mode: vertical-rl"><p style="margin: 0; border-right: 3px solid">ab</p></div>`;
    const [border, turn, text] = itemsOf(html);
    expect(border.sides.map(({ width }) => width)).toEqual([0, 3, 0, 0]);
    expect([turn.matrix, text.x, text.baseline]).toEqual([[0, 1, -1, 0, 16, 0], 0, 14]);
    const { document, layout } = open(html);
    expect(layout.textRects(document.body.firstChild.firstChild.firstChild, 1, 2)).toEqual([rect(0, 8, 16, 8)]);
  });

  it("fits vertical lines to the viewport again when that changes", () => {
    const { document, styles, layout } = open(
      `<div style="float: left"><div style="writing-mode: vertical-lr">aaaa bbbb</div></div>`,
    );
    expect(layout.boundingRect(document.body.firstChild)).toEqual(rect(0, 0, 16, 72));
    styles.setMedia({ viewport: { width: 800, height: 40 } });
    expect(layout.boundingRect(document.body.firstChild)).toEqual(rect(0, 0, 32, 40));
  });

  it("leaves out what is hidden, and what is far from the area", () => {
    const html = `<p style="visibility: hidden">no<b style="visibility: visible">yes</b></p>${"<p>line</p>".repeat(2000)}
      <div><p style="position: absolute; top: 0">moved</p></div>`;
    expect(outline(itemsOf(html, {}, rect(0, 0, 800, 20)))).toBe("yes line line line moved");
  });

  it("draws a modal dialog over its backdrop, over all else", () => {
    const { document, layout } = open(`<dialog id="d">modal</dialog><p style="position: fixed; z-index: 9">page</p>`);
    showDialog(elementById(document, "d"), true);
    expect(outline(paintDisplayList(layout, VIEWPORT).items)).toMatch(/^page fill fill border .*modal/);
  });
});

describe("boxes", () => {
  it("spreads the body's background over the area", () => {
    expect(itemsOf(`<body style="background: red; width: 5px">`)).toEqual([
      { kind: "fill", rect: VIEWPORT, color: RED },
    ]);
  });

  it("scales radii that would overlap", () => {
    const [{ radii }] = only(
      "fill",
      `<div style="width: 100px; height: 20px; border-radius: 999px; background: red"></div>`,
    );
    expect(radii).toEqual(Array(8).fill(10));
  });

  it("spaces out gradient stops that have no position", () => {
    const [{ stops }] = only(
      "gradient",
      `<div style="height: 100px; background: linear-gradient(red 20px, blue, red 60%, blue 0)"></div>`,
    );
    expect(stops.map(({ offset }) => Math.round(offset * 100))).toEqual([20, 40, 60, 60]);
  });

  it("draws a collapsed edge once, in the winner's colour", () => {
    const borders = only(
      "border",
      `<table style="border-collapse: collapse"><td style="border: 2px solid red"><td style="border: 4px solid blue">`,
    );
    expect(borders.map(({ sides }) => sides.map(({ color }) => color))).toEqual([
      [RED, BLUE, RED, RED],
      [BLUE, BLUE, BLUE, 0],
    ]);
  });
});

describe("text", () => {
  it("carries its style, and its ancestors' decorations", () => {
    expect(itemsOf(`<u style="color: red"><b><i style="color: blue">a漢</i></b></u>`)).toEqual([
      {
        kind: "text",
        text: "a漢",
        x: 0,
        baseline: 14,
        size: 16,
        color: BLUE,
        advances: [8, 16],
        bold: true,
        italic: true,
        decorations: [{ line: "underline", color: RED }],
      },
    ]);
  });

  it("stays readable when a gradient would show through it", () => {
    const html = `<p style="background: linear-gradient(red, blue); background-clip: text; color: transparent">a</p>`;
    expect(itemsOf(html).map(({ kind, color }) => [kind, color])).toEqual([["text", RED]]);
  });
});

describe("replaced content", () => {
  const file = (bytes) => ({ image: () => ({ bytes, width: 20, height: 10, ratio: 2 }) });
  const bytes = new Uint8Array([1]);

  it("fits an image in its box", () => {
    const html = `<img src="a" alt="cat" style="display: block; width: 40px; height: 40px; object-fit: contain">`;
    expect(only("image", html, file(bytes))).toEqual([
      { kind: "image", rect: rect(0, 10, 40, 20), bytes, label: "cat" },
    ]);
  });

  it("places and repeats a background image", () => {
    const [image] = only(
      "image",
      `<div style="height: 50px; background: url(a) right bottom / auto 20px repeat-x"></div>`,
      file(bytes),
    );
    expect([image.rect, image.tile]).toEqual([rect(760, 30, 40, 20), rect(0, 30, 800, 20)]);
  });

  it("stands in for a missing background only where it would cover the box", () => {
    const html = `<p style="background: url(a) 0 0 / cover">a</p><p style="background: url(a)">b</p>`;
    expect(only("image", html)).toEqual([{ kind: "image", rect: rect(0, 16, 800, 16), bytes: null, label: null }]);
  });

  it("draws the shapes of inline SVG, and of an SVG background", () => {
    const svg = `<svg viewBox="0 0 2 1" color="red" fill="currentColor" style="color: blue"><path d="M0 0h2v1"/></svg>`;
    const expected = [{ kind: "path", contours: [[0, 0, 2, 0, 2, 1]], color: BLUE, evenOdd: false }];
    expect(only("path", svg)).toEqual(expected);
    expect(
      only("path", `<div style="height: 9px; background: url(a)"></div>`, file(new TextEncoder().encode(svg))),
    ).toEqual(expected);
  });

  it("ends when SVG references multiply", () => {
    expect(
      only("path", `<svg><g id="g"><rect width="1" height="1"/><use href="#g"/><use href="#g"/></g></svg>`).length,
    ).toBeLessThan(20_000);
  });

  it("moves a frame's list into its content box, or labels the frame", () => {
    const frame = () => ({ area: rect(0, 100, 300, 150), items: [{ kind: "text", text: "inside" }] });
    expect(only("transform", "<iframe></iframe>", { frame })[0].matrix).toEqual([1, 0, 0, 1, 2, -98]);
    expect(only("image", `<iframe title="Map"></iframe>`)[0].label).toBe("Map");
  });
});

describe("controls", () => {
  it("shows the current state", () => {
    const { document, layout } = open(
      `<input type="checkbox" id="c"><input type="radio" checked disabled><progress value="1" max="4"></progress>`,
    );
    click(elementById(document, "c"));
    expect(paintDisplayList(layout, VIEWPORT).items).toMatchObject([
      { control: "checkbox", checked: true },
      { control: "radio", checked: true, disabled: true },
      { control: "progress", value: 0.25 },
    ]);
  });

  it("gives up the native look for the page's background", () => {
    expect(outline(itemsOf(`<button>a</button><button style="background: red">b</button>`))).toBe(
      "control a fill border b",
    );
  });

  it("marks the selected options of a list box", () => {
    const fills = only("fill", `<select multiple><option>a<option selected>b</select>`);
    expect(fills.map((fill) => fill.rect.y)).toEqual([18]);
  });

  it("never draws a password", () => {
    expect(only("text", `<input type="password" value="abc">`)).toMatchObject([{ text: "•••", color: BLACK }]);
  });
});

describe("hit-testing", () => {
  it("gives the text, and the point within a frame", () => {
    const { layout } = open(`<div>word</div><iframe style="display: block; transform: translateX(100px)"></iframe>`);
    expect(hitTest(layout, 5, 5).text.data).toBe("word");
    expect(hitTest(layout, 112, 38).contentPoint).toEqual({ x: 10, y: 20 });
    expect(hitTest(layout, 101, 38).contentPoint).toBeNull();
  });

  it("lists every element under a point", () => {
    const { layout } = open(
      `<main><p style="margin: 0"><b>a</b></p></main><nav style="position: fixed; inset: 0"></nav>`,
    );
    expect(elementsAt(layout, 4, 4).map(({ localName }) => localName)).toEqual([
      "nav",
      "b",
      "p",
      "main",
      "body",
      "html",
    ]);
  });

  it("follows changes that move a box without resizing anything", () => {
    const { document, layout } = open(`<div><div><p id="p" style="margin: 0; position: relative">a</p></div></div>`);
    expect(hitTest(layout, 4, 304).element.localName).toBe("html");
    for (const style of ["position: relative; top: 300px", "translate: 0 100px", "translate: 0 300px"]) {
      elementById(document, "p").setAttribute("style", `margin: 0; ${style}`);
      expect(hitTest(layout, 4, 304).element.localName).toBe(style.includes("300") ? "p" : "html");
    }
  });
});

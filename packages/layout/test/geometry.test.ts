import { appendChild, Element, querySelector, remove } from "@stillpage/html-parser";
import { describe, expect, it } from "vitest";
import { layOut } from "./support/lay-out.js";

function page(body, host = {}) {
  const laidOut = layOut(`<!doctype html><body style="margin: 0">${body}`, host);
  return { ...laidOut, find: (selector) => querySelector(laidOut.document, selector) };
}

describe("images", () => {
  it("takes the size that the host gives once the image has loaded", () => {
    let state = "pending";
    const { layout, find } = page('<img src="a.png" style="display: block; width: 50px">', { image: () => state });
    expect(layout.boundingRect(find("img"))).toEqual({ x: 0, y: 0, width: 50, height: 0 });
    state = { width: 200, height: 100 };
    layout.imageChanged(find("img"));
    expect(layout.boundingRect(find("img"))).toEqual({ x: 0, y: 0, width: 50, height: 25 });
  });

  it("keeps room for a pending image from its width and height attributes", () => {
    const html = '<img src="a.png" width="400" height="100" style="display: block; width: 200px; height: auto">';
    const { layout, find } = page(html, { image: () => "pending" });
    expect(layout.boundingRect(find("img")).height).toBe(50);
  });

  it("sizes an image named by content", () => {
    const html = "<style>i::before { content: url(icon.png) }</style><i></i>";
    const image = (_, url) => (url === "http://127.0.0.1/icon.png" ? { width: 12, height: 9 } : "broken");
    const { layout, find } = page(html, { image });
    expect(layout.boundingRect(find("i")).width).toBe(12);
  });
});

describe("text ranges", () => {
  it("counts offsets in the node's data, collapsed spaces included", () => {
    const { layout, find } = page('<div style="width: 56px">\n  one   two three</div>');
    expect(layout.textRects(find("div").firstChild, 10, 16)).toEqual([
      { x: 40, y: 0, width: 16, height: 16 },
      { x: 0, y: 16, width: 24, height: 16 },
    ]);
  });

  it("gives a caret for an empty range", () => {
    const { layout, find } = page("<div>a日本</div>");
    expect(layout.textRects(find("div").firstChild, 2, 2)).toEqual([{ x: 24, y: 0, width: 0, height: 16 }]);
  });
});

describe("scrolling", () => {
  const NESTED = `<div style="height: 1000px"></div>
    <div id="list" style="height: 100px; overflow: auto"><div id="gap" style="height: 500px"></div><div id="goal">x</div></div>
    <div style="height: 1000px"></div>`;

  it("brings an element into view through every scroller, and reports each", () => {
    const scrolled = [];
    const { document, layout, find } = page(NESTED, { scrolled: (target) => scrolled.push(target.id ?? "document") });
    layout.scrollIntoView(find("#goal"), { block: "center" });
    expect(layout.scrollPosition(find("#list"))).toEqual({ x: 0, y: 416 });
    expect(layout.scrollPosition(document)).toEqual({ x: 0, y: 792 });
    expect(layout.boundingRect(find("#goal")).y).toBe(292);
    expect(scrolled).toEqual(["list", "document"]);
  });

  it("leaves alone what shows already", () => {
    const { document, layout, find } = page(NESTED);
    layout.scrollTo(document, 0, 700);
    layout.scrollIntoView(find("#list"), { block: "if-needed" });
    expect(layout.scrollPosition(document)).toEqual({ x: 0, y: 700 });
  });

  it("passes a wheel on to the page when the inner scroller is at its end", () => {
    const { document, layout, find } = page(NESTED);
    layout.scrollBy(find("#goal"), 0, 1000);
    expect(layout.scrollPosition(document).y).toBe(0);
    layout.scrollBy(find("#goal"), 0, 30);
    expect(layout.scrollPosition(document).y).toBe(30);
  });

  it("lets a script but not a wheel scroll what is hidden", () => {
    const { document, layout, find } = page('<style>body { overflow: hidden }</style><p style="height: 900px"></p>');
    expect(layout.scrollBy(find("p"), 0, 30)).toBe(false);
    expect(layout.scrollTo(document, 0, 30)).toBe(true);
  });

  it("gives up a position that the content no longer allows only when told to", () => {
    const { layout, find } = page(NESTED);
    const positionWithGap = (height) => {
      find("#gap").setAttribute("style", `height: ${height}px`);
      return layout.scrollPosition(find("#list")).y;
    };
    layout.scrollTo(find("#list"), 0, 300);
    expect([positionWithGap(100), positionWithGap(500), positionWithGap(100)]).toEqual([16, 300, 16]);
    layout.settleScrolling();
    expect(positionWithGap(500)).toBe(16);
  });

  it("forgets the position of an element that is removed", () => {
    const { document, layout, find } = page(NESTED);
    const list = find("#list");
    layout.scrollTo(list, 0, 50);
    remove(list);
    expect(layout.hasBox(list)).toBe(false);
    appendChild(document.body, list);
    expect(layout.scrollPosition(list).y).toBe(0);
  });
});

it("gives the corners of a rotated box", () => {
  const { layout, find } = page('<div style="width: 40px; height: 20px; rotate: 90deg; transform-origin: 0 0"></div>');
  const corners = layout.quads(find("div"))[0].map(({ x, y }) => `${x},${y}`);
  expect(corners).toEqual(["0,0", "0,40", "-20,40", "-20,0"]);
});

it("lays out again when the viewport changes", () => {
  const { styles, layout, find } = page("<div></div>");
  expect(layout.boundingRect(find("div")).width).toBe(800);
  styles.setMedia({ viewport: { width: 300, height: 200 } });
  expect(layout.boundingRect(find("div")).width).toBe(300);
});

describe("a tree 20,000 deep", () => {
  const STYLES = [
    "block",
    "inline",
    "inline-block",
    "flex",
    "grid",
    "table",
    "table-cell",
    "contents",
    "block; float: left",
    "block; position: absolute",
    "block; position: sticky; top: 0",
    "block; columns: 2",
    "grid; writing-mode: vertical-rl",
  ];

  it.each(STYLES)("of display: %s is laid out to the cap, and says so", (style) => {
    const { document, layout } = page(`<style>div { display: ${style} }</style><p>first</p>`);
    const innermost = new Element(document, "div");
    let outermost = innermost;
    for (let depth = 1; depth < 20_000; depth++) {
      const parent = new Element(document, "div");
      appendChild(parent, outermost);
      outermost = parent;
    }
    expect(layout.hasBox(document.body) && layout.depthLimitHit).toBe(false);
    appendChild(document.body, outermost);
    expect(layout.scrollMetrics(document).width).toBeGreaterThanOrEqual(800);
    expect(layout.hasBox(innermost)).toBe(false);
    expect(layout.depthLimitHit).toBe(true);
  });
});

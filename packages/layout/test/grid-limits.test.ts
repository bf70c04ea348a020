import { remove } from "@stillpage/html-parser";
import { expect, it } from "vitest";
import { layOut } from "./support/lay-out.js";

function rectOf(html) {
  const { document, layout } = layOut(`<!doctype html><body style="margin: 0">${html}`);
  return layout.boundingRect(document.ids.first("x"));
}

it.each([
  ["a span", "grid-row: span 2000000000", { y: 0, height: 1000 }],
  ["a line", "grid-row: 2000000000", { y: 999, height: 1 }],
  ["a negative line", "grid-row: -2000000000 / 1", { y: 0, height: 1000 }],
])("caps %s at a thousand tracks", (_, placement, expected) => {
  expect(
    rectOf(`<div style="display: grid; grid-auto-rows: 1px"><p id=x style="margin: 0; ${placement}"></div>`),
  ).toMatchObject(expected);
});

it("caps a repetition at a thousand tracks", () => {
  expect(rectOf('<div id=x style="display: grid; grid-template-rows: repeat(2000000000, 1px)"></div>').height).toBe(
    1000,
  );
});

const limitsOf = (document) => [...document.family.limitsMet.keys()];

it.each([
  [
    "grid_tracks",
    '<div style="display: grid; grid-auto-columns: 10px; justify-content: start">',
    '<p style="grid-column: span 1000"></p>',
    301,
  ],
  [
    "table_spans",
    "",
    '<table style="table-layout: fixed; width: 0; border-spacing: 0"><col span=1000 width=10><tr><td></table>',
    1001,
  ],
])("shortens spans for as long as the whole page asks for too many: %s", (limit, start, greedy, count) => {
  const { document, layout } = layOut(`<!doctype html>${start}${greedy.repeat(count)}`);
  const parent = start === "" ? document.body : document.body.firstChild;
  expect(layout.boundingRect(parent.firstChild).width).toBe(240);
  expect(limitsOf(document)).toEqual([limit]);
  while (parent.childCount > 1) remove(parent.lastChild);
  expect(layout.boundingRect(parent.firstChild).width).toBe(10_000);
});

it("names no limit for many grids that fill their width", () => {
  const grid = '<div style="display: grid; grid-template-columns: repeat(auto-fill, 100px)"></div>';
  const { document, layout } = layOut(grid.repeat(1300));
  layout.documentArea();
  expect(limitsOf(document)).toEqual([]);
});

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

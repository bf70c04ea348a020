import { elementById } from "@stillpage/html-parser";
import { describe, expect, it } from "vitest";
import { layOut } from "./support/lay-out.js";

function open(html) {
  const { document, layout } = layOut(
    `<!doctype html><style>table { border-spacing: 0 } td { padding: 0 }</style>${html}`,
  );
  const byId = (id) => elementById(document, id);
  return { byId, rectOf: (id) => layout.boundingRect(byId(id)) };
}

describe("tables", () => {
  it("follows a change of span", () => {
    const { byId, rectOf } = open(`<table><tr><td id="a">a</td></tr><tr><td>bb</td><td>cc</td></tr></table>`);
    expect(rectOf("a").width).toBe(16);
    byId("a").setAttribute("colspan", "2");
    expect(rectOf("a").width).toBe(32);
  });

  it("follows a change of a neighbour's collapsed border", () => {
    const { byId, rectOf } = open(
      `<table style="border-collapse: collapse"><td id="a">a</td><td id="b">b</td></table>`,
    );
    expect(rectOf("a").width).toBe(8);
    byId("b").setAttribute("style", "border-left: 10px solid");
    expect(rectOf("a").width).toBe(13);
    byId("a").setAttribute("style", "border-right-style: hidden");
    expect(rectOf("a").width).toBe(8);
  });

  it("counts spans as 1 once they would cover a vast grid", () => {
    const rows = `<tr><td colspan="1000" rowspan="0">a</td></tr>`.repeat(1000);
    const { rectOf } = open(
      `<table style="border-collapse: collapse">${rows.replace("</tr><tr>", '</tr><tr><td id="second">b</td>')}</table>`,
    );
    expect(rectOf("second")).toEqual({ x: 8, y: 24, width: 8, height: 16 });
  });

  it("lays out tables nested 60 deep, which would never end if each level doubled the work", () => {
    const { rectOf } = open(`${`<table width="100%" height="100%"><tr><td height="50">`.repeat(60)}<p id="p">a</p>`);
    expect(rectOf("p").width).toBe(784);
  });
});

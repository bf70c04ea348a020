import { appendChild, cloneNode, elementById, filterDescendants, replaceAllWithText } from "@stillpage/html-parser";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Layout, paintDisplayList, StyleEngine } from "../src/index.js";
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

  it("after any run of changes, agrees with a fresh layout", () => {
    const styles = [
      "",
      "border: 5px solid red",
      "border: 3px dashed",
      "border-style: hidden",
      "width: 90px",
      "height: 50px",
      "display: none",
      "vertical-align: baseline; font-size: 30px",
      "border-collapse: collapse",
      "table-layout: fixed; width: 200px",
      "direction: rtl",
    ];
    const changes = [
      ...styles.map((style) => (element) => element.setAttribute("style", style)),
      (element) => element.setAttribute("colspan", "2"),
      (element) => element.setAttribute("rowspan", "2"),
      (element) => element.removeAttribute("rowspan"),
      (element) => element.htmlTag === "td" && replaceAllWithText(element, "some longer text"),
      (element) => appendChild(element.parent, element),
      (element) => appendChild(element.parent, cloneNode(element, true)),
    ];
    const body = `<tbody>${"<tr><td>a<td>b".repeat(2)}</tbody>`;
    const area = { x: 0, y: 0, width: 800, height: 2000 };
    const outcome = (layout) => [
      filterDescendants(layout.styles.document, () => true).map((element) => layout.boundingRect(element)),
      paintDisplayList(layout, area),
    ];
    const steps = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...changes)), { minLength: 8 });
    const agrees = fc.property(fc.constantFrom("collapse", "separate"), steps, (collapse, run) => {
      const html = `<!doctype html><style>table { border-collapse: ${collapse} }</style><table><col>${body}${body}</table>`;
      const [kept, fresh] = [layOut(html).layout, layOut(html).document];
      for (const [target, change] of run) {
        outcome(kept);
        for (const document of [kept.styles.document, fresh]) {
          const elements = filterDescendants(document.body, () => true);
          change(elements[target % elements.length]);
        }
      }
      expect(outcome(kept)).toEqual(outcome(new Layout(new StyleEngine(fresh, { viewport: kept.styles.viewport }))));
    });
    fc.assert(agrees, { numRuns: 25, seed: 1 });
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

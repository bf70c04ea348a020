import type { LimitCase } from "../case.js";
import { LARGE, times } from "./markup.js";

const MILLIONS = 9_000_000;
const grid = (style: string, items: string): string => `<div style="display: grid; ${style}">${items}</div>`;

const SPANS: Readonly<Record<string, () => string>> = {
  cell: () => `<table border><tr><td colspan=${MILLIONS} rowspan=${MILLIONS}>a<td>b<tr><td>c</table>`,
  columns: () => `<table border><tr>${`<td colspan=${MILLIONS}>a`.repeat(10_000)}<tr><td>b</table>`,
  staircase: () =>
    `<table style="border-collapse: collapse" border>${`<tr><td colspan=${MILLIONS} rowspan=${MILLIONS}>a`.repeat(10_000)}</table>`,
  rows: () => `<table style="border-collapse: collapse" border>${"<tr><td rowspan=0>a".repeat(20_000)}</table>`,
  col: () =>
    `<table style="table-layout: fixed; width: 100%">${`<col span=${MILLIONS} width=1>`.repeat(10_000)}<tr><td>a</table>`,
  sparse: () =>
    `<table style="border-collapse: collapse" border><tr>${"<td>a".repeat(20_000)}${"<tr><td>b".repeat(20_000)}</table>`,
  tables: () =>
    `<table border><col span=${MILLIONS}><tr>${`<td colspan=${MILLIONS}>a`.repeat(20)}<tr><td>b</table>`.repeat(1000),
  "grid-item": () =>
    grid("", `<p style="grid-area: ${MILLIONS} / -${MILLIONS} / span ${MILLIONS} / span ${MILLIONS}">a</p>`),
  "grid-items": () =>
    grid("grid-auto-flow: dense", `<p style="grid-area: span ${MILLIONS} / span ${MILLIONS}">a</p>`.repeat(5000)),
  "grid-dense": () =>
    grid(
      "grid-auto-flow: dense",
      times(
        10_000,
        (index) => `<p style="grid-area: span ${1 + (index % 7)} / span ${1 + ((index * 37) % 999)}">a</p>`,
      ),
    ),
  "grid-repeat": () =>
    grid(`grid-template: repeat(${MILLIONS}, 1fr) / repeat(${MILLIONS}, [a] minmax(1px, auto))`, "<p>a</p>").repeat(
      2000,
    ),
  "grid-auto-fill": () => grid(`width: ${MILLIONS}px; grid-template-columns: repeat(auto-fill, 0.01px)`, "<p>a</p>"),
  subgrids: () =>
    grid(
      "",
      `<div style="display: grid; grid: subgrid / subgrid; grid-area: span ${MILLIONS} / span ${MILLIONS}">a`.repeat(
        300,
      ),
    ),
  "multi-column": () =>
    `<div style="columns: ${MILLIONS}; column-gap: 0; column-rule: solid; height: 1px; column-fill: auto"><p style="height: ${MILLIONS}px">a</p></div>`,
  controls: () =>
    `<textarea rows=${MILLIONS} cols=${MILLIONS}>a</textarea><select size=${MILLIONS}><option>a</select><input size=${MILLIONS}>`,
  decorations: () =>
    `<p style="width: ${MILLIONS}px; height: ${MILLIONS}px; border: 1px dotted; border-radius: 50%; box-shadow: 0 0 ${MILLIONS}px; font-size: ${MILLIONS}px; tab-size: ${MILLIONS}; text-decoration: wavy underline">a</p>`,
};

const COUNT = 100_000;
const many = (markup: string): string => markup.repeat(COUNT);

const SIBLINGS: Readonly<Record<string, () => string>> = {
  megabyte: () => `<ol>${"<li>a".repeat(209_000)}</ol>`,
  generated: () => `<style>p { display: grid } p::before, p::after { content: "a" }</style>${"<p>a".repeat(260_000)}`,
  paragraphs: () => many("<p>a"),
  inline: () => many("<b>a</b> "),
  "one-word": () => many("<i>a</i>"),
  breaks: () => many("a<br>"),
  links: () => many("<a href=#a>a</a> "),
  items: () => `<ol reversed>${many("<li>a")}</ol>`,
  counters: () =>
    `<style>p::before { counter-increment: a; counter-reset: b; content: counter(a) counters(b, ".") }</style>${many("<p>")}`,
  rows: () => `<table>${many("<tr><td>a")}</table>`,
  cells: () => `<table><tr>${many("<td>a")}</table>`,
  options: () => `<select>${many("<option selected>a")}</select>`,
  radios: () => `<form>${many("<input type=radio name=a checked required>")}</form>`,
  labels: () => times(COUNT / 2, (index) => `<label for=i${index}>a</label><input id=i${index}>`),
  "same-id": () => many("<p id=a name=a aria-labelledby=a>a"),
  details: () => "<details name=a open>a</details>".repeat(COUNT / 2),
  floats: () =>
    `<style>p { float: left; margin: 0 }</style>${times(COUNT, (index) => `<p style="height: ${index % 50}px">a`)}`,
  flex: () => `<div style="display: flex; flex-wrap: wrap">${many("<p>a")}</div>`,
  grid: () => grid("grid-auto-flow: dense; grid-template-columns: repeat(10, auto)", many("<p>a")),
  positioned: () => `<style>p { position: absolute; z-index: 1 }</style>${many("<p>a")}`,
  layers: () => `<style>p { position: fixed; inset: 0; background: #0001; z-index: -1 }</style>${many("<p>")}`,
  sheets: () => times(COUNT / 5, (index) => `<style>.c${index} { color: red }</style><p class=c${index}>a</p>`),
  slots: () =>
    `<div><template shadowrootmode=open>${"<slot></slot>".repeat(COUNT / 2)}</template>${"<p>a".repeat(COUNT / 2)}</div>`,
  shapes: () => `<svg>${many("<rect width=9 height=9 />")}</svg>`,
  uses: () =>
    `<svg><defs><rect id=u0 width=9 height=9 />${times(40, (index) => `<g id=u${index + 1}><use href=#u${index} /><use href=#u${index} /></g>`)}</defs><use href=#u30 /></svg>`,
  attributes: () =>
    `<p ${times(COUNT, (index) => `a${index} `)}>a</p>${times(COUNT / 5, (index) => `<body b${index}>`)}`,
  drained: () =>
    `<div id=box>${many("<p></p>")}</div><script>while (box.children.length > 0) box.children[0].remove()</script>`,
  prepended:
    () => `<div id=box></div><script>for (let i = 0; i < ${COUNT}; i++) { box.prepend(document.createElement("p")); box.children[1]; }
    while (box.firstChild) box.childNodes[0].remove()</script>`,
};

const SHORTENED = {
  table_spans: ["columns", "staircase", "rows", "col", "tables"].map((name) => `spans/${name}`),
  grid_tracks: ["grid-item", "grid-items", "grid-dense", "grid-repeat", "grid-auto-fill", "subgrids"].map(
    (name) => `spans/${name}`,
  ),
  svg_complexity: ["siblings/uses"],
  max_boxes: ["megabyte", "generated", "items", "counters", "rows"].map((name) => `siblings/${name}`),
};

export const SIZE_CASES: readonly LimitCase[] = [
  ...Object.entries(SPANS).map(([name, body]) => ({ name: `spans/${name}`, body, flags: LARGE })),
  ...Object.entries(SIBLINGS).map(([name, body]) => ({ name: `siblings/${name}`, body, flags: LARGE })),
].map((limitCase) => ({
  ...limitCase,
  limits: limitCase.name === "siblings/prepended" ? ["step_budget"] : [],
  pictureRefusal: limitCase.name === "siblings/layers" ? "too many overlapping layers" : undefined,
  pictureLimits: Object.entries(SHORTENED).flatMap(([limit, names]) => (names.includes(limitCase.name) ? limit : [])),
}));

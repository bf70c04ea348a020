import type { LimitCase } from "../case.js";

const DEPTH = 100_000;
const END = "innermost";
/** Room for the largest of these pages. */
export const LARGE = ["--max-document-bytes", "16000000"];

export function times(count: number, piece: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => piece(index)).join("");
}

const nest = (opening: string, levels = 1): string => opening.repeat(DEPTH / levels);

/** Markup that is nested 100,000 deep, and shows what follows it. */
const NESTS: Readonly<Record<string, () => string>> = {
  div: () => nest("<div>"),
  closed: () => nest("<div>a") + nest("</div>"),
  span: () => nest("<span>a "),
  formatting: () => nest("<b><i><em><font>a ", 4),
  "distinct-formatting": () => times(DEPTH, (index) => `<b id=${index}>`),
  reopened: () => `<p>${times(DEPTH / 10, (index) => `<b id=${index}>`)}${"<p>a".repeat(DEPTH / 10)}`,
  misnested: () => nest("<b><div>", 2) + nest("</b>a", 2),
  adoption: () => `<a>${nest("<div>")}${nest("</a><a>", 10)}`,
  links: () => nest("<a href=/x><object>a", 2),
  "stray-end-tags": () => nest("<span>") + nest("</x></p></li></h1>", 4),
  tables: () => nest("<table><tr><td>a", 4),
  fostered: () => nest("<table><b>a<tr><td>", 4),
  "closed-tables": () => nest("<div>") + nest("<table></table>", 2),
  lists: () => nest("<ul><li>a<ol><li>b", 4),
  definitions: () => nest("<dl><dd>a<blockquote>", 3),
  templates: () => nest("<template>") + nest("</template>"),
  "shadow-roots": () => nest("<div><template shadowrootmode=open>", 2) + nest("</template></div>", 2),
  svg: () => `<svg>${nest("<g>")}${nest("</x>", 10)}</svg>`,
  "svg-in-html": () => `${nest("<svg><foreignObject><div>", 3)}${nest("</div></foreignObject></svg>", 3)}`,
  math: () => `<math>${nest("<mrow>")}</math>`,
  controls: () => `<form>${nest("<fieldset><label>a<input>", 2)}`,
  details: () => nest("<details open><summary>a</summary>"),
  select: () => `<select>${nest("<div><option>a", 2)}</select>`,
  custom: () => `<script>customElements.define("x-a", class extends HTMLElement {})</script>${nest("<x-a>")}`,
  preformatted: () => nest("<pre>a"),
  exponents: () => nest("<sup>1"),
  buttons: () => nest("<button><object>", 2),
  named: () => nest("<div role=heading><span role=link>a", 2),
  validity: () => `<style>:invalid, :default { display: block }</style><form>${nest("<fieldset><input>")}`,
  directions: () => `<style>:dir(rtl) { display: block }</style>${nest("<span dir=auto><b>1", 2)}`,
  editable: () => nest("<div contenteditable>a"),
  counters: () => `<style>div::before { counter-reset: a; content: counters(a, ".") }</style>${nest("<div>")}`,
  flex: () => `<style>div { display: flex } div div:nth-child(odd) { flex-flow: column wrap }</style>${nest("<div>a")}`,
  grid: () => `<style>div { display: grid }</style>${nest("<div>a")}`,
  floats: () => `<style>div { float: left }</style>${nest("<div>a")}`,
  "inline-blocks": () => `<style>div { display: inline-block }</style>${nest("<div>a")}`,
  positioned: () => `<style>div { position: absolute; opacity: .9; rotate: 1deg }</style>${nest("<div>")}`,
  columns: () => `<style>div { columns: 2 }</style>${nest("<div>a")}`,
};

const scripted = (source: string): string =>
  `<div id=box></div><script>const deep = (text) => text.repeat(${DEPTH}); ${source}; document.body.append("${END}")</script>`;

/** Other ways into a parser. */
const PARSERS: Readonly<Record<string, string>> = {
  "inner-html": `box.innerHTML = deep("<div>")`,
  "inner-html-formatting": `box.innerHTML = deep("<b>a")`,
  "inner-html-templates": `box.innerHTML = deep("<template>"); box.innerHTML`,
  write: `document.write(deep("<div>"))`,
  "write-each": `for (let i = 0; i < ${DEPTH}; i++) document.write("<div>")`,
  "dom-parser": `box.append(new DOMParser().parseFromString(deep("<div>"), "text/html").body)`,
  xml: `box.append(new DOMParser().parseFromString(deep("<a>") + deep("</a>"), "text/xml").documentElement)`,
  "xml-namespaces": `new DOMParser().parseFromString(Array.from({ length: ${DEPTH} }, (_, i) => "<a xmlns:p" + i + "='u'>").join(""), "text/xml")`,
  srcdoc: `box.append(Object.assign(document.createElement("iframe"), { srcdoc: deep("<div>") }))`,
};

/** The cases that name something other than `markup_depth` alone. */
const LIMITS: Readonly<Record<string, readonly string[]>> = {
  reopened: ["markup_depth", "misnested_formatting"],
  adoption: ["markup_depth", "misnested_formatting"],
  "shadow-roots": ["markup_depth", "markdown_depth"],
  templates: [],
  "open-templates": [],
  "inner-html-templates": ["heap_budget_bytes"],
  xml: [],
  "xml-namespaces": [],
};

export const MARKUP_CASES: readonly LimitCase[] = [
  ...Object.entries(NESTS).map(([name, markup]) => ({ name, body: () => markup() + END })),
  { name: "open-templates", body: () => END + nest("<template>") },
  ...Object.entries(PARSERS).map(([name, source]) => ({ name, body: () => scripted(source) })),
].map(({ name, body }) => ({
  name: `markup/${name}`,
  body,
  shows: LIMITS[name]?.includes("heap_budget_bytes") ? undefined : END,
  limits: LIMITS[name] ?? ["markup_depth"],
  flags: LARGE,
}));

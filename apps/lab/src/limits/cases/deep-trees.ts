import type { LimitCase } from "../case.js";

const DEPTH = 20_000;

/** Builds a chain from `top_` down to `leaf`. `grow` adds a level below `leaf`, and gives the new one. */
const build = (grow: string): string => `
  const top_ = document.body.appendChild(document.createElement("div"));
  const add = (parent, tag) => parent.appendChild(document.createElement(tag));
  let leaf = top_;
  for (let i = 0; i < ${DEPTH}; i++) leaf = ${grow};
  leaf.append("innermost");`;

const MEASURE = `
  for (const element of [leaf, top_]) {
    element.getBoundingClientRect(); element.offsetTop; element.scrollHeight; element.innerText;
    getComputedStyle(element).width; element.checkVisibility(); element.scrollIntoView();
  }
  document.elementFromPoint(20, 100);`;

/** What is done with a chain of plain elements. */
const USES: Readonly<Record<string, string>> = {
  measure: MEASURE,
  restyle: `for (const color of ["red", "blue", "green"]) { top_.style.color = color; getComputedStyle(leaf).color; }`,
  "measure-each": `for (let at = leaf; at; at = at.parentElement) { at.offsetWidth; getComputedStyle(at).color; }`,
  clone: `const copy = top_.cloneNode(true); copy.isEqualNode(top_); document.body.append(copy); top_.normalize();
    document.implementation.createHTMLDocument().adoptNode(document.importNode(top_, true))`,
  serialise: `top_.outerHTML; top_.textContent; top_.getHTML(); new XMLSerializer().serializeToString(top_)`,
  events: `for (let at = leaf; at; at = at.parentNode) at.addEventListener("click", () => {});
    leaf.click(); leaf.tabIndex = 0; leaf.focus(); leaf.dispatchEvent(new Event("x", { bubbles: true }))`,
  remove: `${MEASURE} top_.remove(); document.body.append(top_); ${MEASURE} top_.textContent = ""`,
  "remove-each": `${MEASURE} while (leaf !== top_) { const parent = leaf.parentNode; leaf.remove(); leaf = parent; }`,
  ranges: `const range = new Range(); range.setStartBefore(top_); range.setEnd(leaf.firstChild, 2);
    getSelection().addRange(range); String(getSelection()); range.getClientRects(); String(range);
    range.cloneContents(); range.extractContents()`,
  queries: `top_.querySelectorAll("p div"); leaf.closest("p div"); document.querySelectorAll("div:has(p)");
    leaf.compareDocumentPosition(top_); leaf.lookupNamespaceURI("x"); document.querySelectorAll(":lang(fr), :dir(rtl), :read-write");
    document.evaluate("count(//div)", document)`,
  observers: `new IntersectionObserver(() => {}).observe(leaf); new ResizeObserver(() => {}).observe(leaf);
    new MutationObserver(() => {}).observe(top_, { subtree: true, childList: true }); leaf.append("!")`,
  editing: `top_.contentEditable = true; top_.focus(); getSelection().selectAllChildren(top_); document.execCommand("bold");
    document.execCommand("insertText", false, "x")`,
};

/** Other chains, each of which is measured, cloned and serialised. */
const CHAINS: Readonly<Record<string, string>> = {
  inline: `add(leaf, "b"), leaf.append("a ")`,
  tables: `add(leaf, ["table", "tbody", "tr", "td"][i % 4])`,
  lists: `add(leaf, i % 2 ? "li" : "ol")`,
  controls: `add(leaf, ["fieldset", "label", "button", "a", "form"][i % 5]), leaf.before(document.createElement("input"))`,
  svg: `leaf.appendChild(document.createElementNS("http://www.w3.org/2000/svg", i % 50 ? "g" : "svg"))`,
  contents: `add(leaf, "div"), leaf.style.display = "contents"`,
  variables: `add(leaf, "div"), leaf.style.setProperty("--v" + i, "var(--v" + (i - 1) + ", 1)")`,
  "shadow-roots": `add(leaf.attachShadow({ mode: "open", clonable: true, serializable: true }), "div")`,
  slots: `(add(leaf.attachShadow({ mode: "open" }), "slot"), add(leaf, "div"))`,
  "forwarded-slots": `add(leaf.attachShadow({ mode: "open" }), "div"), add(leaf, "slot")`,
  templates: `add(leaf.content ?? leaf, "template")`,
};

const page = (source: string): string => `<script>${source}; document.body.append("finished")</script>`;
const COPY =
  "top_.cloneNode(true); top_.getHTML({ serializableShadowRoots: true }); top_.remove(); document.body.append(top_)";

const BOTH_DEPTHS = ["layout_depth", "markdown_depth"];

/** The cases that name something other than both depths. */
const LIMITS: Readonly<Record<string, readonly string[]>> = {
  restyle: ["markdown_depth"],
  clone: ["markdown_depth"],
  serialise: ["markdown_depth"],
  queries: ["markdown_depth"],
  remove: ["layout_depth"],
  "remove-each": ["layout_depth"],
  svg: ["markdown_depth", "svg_complexity"],
  templates: [],
  "forwarded-slots": [...BOTH_DEPTHS, "step_budget"],
};

export const DEEP_TREE_CASES: readonly LimitCase[] = [
  ...Object.entries(USES).map(([name, use]) => [name, build(`add(leaf, "div")`) + use]),
  ...Object.entries(CHAINS).map(([name, grow]) => [name, build(grow) + MEASURE + COPY]),
  [
    "upwards",
    `let leaf = document.createElement("div"), top_ = leaf;
    for (let i = 0; i < ${DEPTH}; i++) { const parent = document.createElement("div"); parent.append(top_); top_ = parent; }
    document.body.append(top_); ${MEASURE}`,
  ],
].map(([name, source]) => ({
  name: `tree/${name}`,
  body: () => page(source),
  shows: "finished",
  limits: LIMITS[name] ?? BOTH_DEPTHS,
}));

import type { LimitCase } from "../case.js";
import { LARGE, times } from "./markup.js";

const doubling = (count: number, first: string, next: (previous: string) => string): string =>
  `--v0: ${first}; ${times(count, (index) => `--v${index + 1}: ${next(`var(--v${index})`)};`)}`;
const twice = (value: string): string => `${value} ${value}`;
const READ = `<script>getComputedStyle(document.querySelector("p")).getPropertyValue("--v40")</script>`;
const PARAGRAPHS = times(2000, (index) => `<p style="--own: ${index}">a</p>`);

const VALUES: Readonly<Record<string, () => string>> = {
  doubling: () => `<style>:root { ${doubling(40, "lol", twice)} } p { content: var(--v40) }</style><p>a</p>${READ}`,
  "doubling-empty": () =>
    `<style>:root { ${doubling(40, "", (value) => value + value)} } p { color: var(--v40) }</style><p>a</p>${READ}`,
  "doubling-everywhere": () =>
    `<style>* { ${doubling(40, "var(--own, a)", twice)} font-family: var(--v14) }</style>${PARAGRAPHS}${READ}`,
  "doubling-inherited": () =>
    `<style>:root { --a: x } div { --b: var(--a) var(--a) } span { --a: var(--b) var(--b) }</style>${"<div><span>".repeat(200)}`,
  "doubling-calc": () =>
    `<style>* { ${doubling(40, "calc(1px * var(--own, 1))", (value) => `calc(${value} + ${value})`)} width: var(--v12) }</style>${PARAGRAPHS}`,
  "doubling-content": () =>
    `<style>:root { ${doubling(40, '"lol "', twice)} } p::after { content: var(--v15) }</style>${PARAGRAPHS}`,
  "doubling-fallbacks": () =>
    `<style>p { ${doubling(40, "var(--v40)", (value) => `var(--none, ${value}) var(--none, ${value})`)} color: var(--v40) }</style><p>a</p>${READ}`,
  chain: () => `<style>p { ${doubling(50_000, "1px", (value) => value)} width: var(--v50000) }</style><p>a</p>`,
  "deep-calc": () => `<p style="width: ${"calc(1px + ".repeat(100_000)}1px${")".repeat(100_000)}">a</p>`,
  "long-calc": () =>
    `<style>p { width: calc(${"1em + 1% + ".repeat(100_000)}1px); height: min(${"1em, ".repeat(200_000)}1%) }</style>${PARAGRAPHS}`,
  "deep-rules": () =>
    `<style>${"@media all { p {".repeat(50_000)}</style><style>p { --a: ${"[({".repeat(50_000)}</style><p>a</p>`,
};

const DEEP = `${"<div>".repeat(300)}a${"</div>".repeat(300)}`;
const WIDE = `<div>${"<p>a</p>".repeat(30_000)}</div>`;
const nested = (count: number, wrap: (inner: string) => string, core: string): string =>
  count === 0 ? core : wrap(nested(count - 1, wrap, core));

/** A selector, and the markup on which it is costly. */
const SELECTORS: Readonly<Record<string, readonly [selector: string, markup: string]>> = {
  descendants: [`body > span ${"div ".repeat(60)}`, DEEP.repeat(20)],
  "child-and-descendant": [`h1 ${"div > div ".repeat(30)}`, DEEP.repeat(20)],
  "nested-is": [nested(12, (inner) => `:is(${inner}) div`, "[x]"), DEEP],
  "nested-not": [
    nested(12, (inner) => `:not(:not(${inner})) *`, "[x]")
      .replace(/^(:not\(:not\(){5}/, "")
      .replace(/(\)\) \*){5}$/, ""),
    DEEP,
  ],
  siblings: ["[x] ~ p ~ p ~ p", WIDE],
  "nested-siblings": [nested(12, (inner) => `:is(${inner}) ~ p`, "[x]"), WIDE],
  "has-descendant": ["div:has(div div div [x]) div:has([x] div)", DEEP.repeat(100)],
  "has-sibling": ["p:has(~ [x]), p:has(~ [x] ~ p)", WIDE],
  "has-parent": [":has(> [x]) > p, :has(+ p [x])", WIDE],
  "nth-of": [nested(12, (inner) => `:nth-last-child(n of ${inner} ~ p)`, "[x]"), WIDE],
  "long-list": [`${times(20_000, (index) => `[x="${index}"] *, `)}x`, WIDE],
  "long-attribute": [
    `${times(2000, (index) => `[title*="${"a".repeat(20)}${index}" i] *, `)}x`,
    `<div title=${"a".repeat(500_000)}>${DEEP}</div>`,
  ],
  "many-classes": [
    `${times(2000, (index) => `:not(.x${index}) > p, `)}x`,
    `<div class="${times(50_000, (index) => `c${index} `)}">${WIDE}</div>`,
  ],
};

/** What a report names. A reading of text computes few properties, so it does not meet all that a picture does. */
const LIMITS: Readonly<Record<string, Pick<LimitCase, "limits" | "pictureLimits">>> = {
  "values/doubling": { limits: ["variable_size"] },
  "values/doubling-everywhere": { limits: ["variable_size"] },
  "values/doubling-inherited": { pictureLimits: ["variable_size"] },
  "values/doubling-calc": { pictureLimits: ["variable_size"] },
  "values/doubling-content": { pictureLimits: ["variable_size"] },
  "values/chain": { pictureLimits: ["variable_size"] },
  "values/deep-calc": { pictureLimits: ["css_complexity"] },
  "values/deep-rules": { limits: ["css_complexity"] },
  "selectors/long-list": { pictureLimits: ["selector_work"] },
  "selectors/long-attribute": { pictureLimits: ["selector_work"] },
  "selectors/many-classes": { pictureLimits: ["selector_work"] },
  "queries/long-attribute": { limits: ["step_budget"] },
  "queries/long-list": { limits: ["step_budget"] },
};

export const STYLE_CASES: readonly LimitCase[] = [
  ...Object.entries(VALUES).map(([name, body]) => ({ name: `values/${name}`, body, flags: LARGE })),
  ...Object.entries(SELECTORS).flatMap(([name, [selector, markup]]) => [
    { name: `selectors/${name}`, body: () => `<style>${selector} { color: red }</style>${markup}`, flags: LARGE },
    {
      name: `queries/${name}`,
      body: () => `${markup}<script>document.querySelectorAll(${JSON.stringify(selector)})</script>`,
      flags: LARGE,
    },
  ]),
].map((limitCase) => ({ ...limitCase, ...LIMITS[limitCase.name] }));

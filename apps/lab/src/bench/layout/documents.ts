// The documents that the layout benchmark measures.

const SHEET = `<!doctype html><style>
  .card { margin: 8px; padding: 8px; border: 1px solid }
  .row { display: flex; gap: 8px; align-items: center }
  .cells { display: grid; grid-template-columns: repeat(2, 1fr) }
  .badge { float: right; padding: 0 4px }
  .card:nth-child(odd) h3 { color: navy }
</style><body>`;

const CARD = `<section class="card"><span class="badge">new</span><h3>A heading</h3>
<p>Some text with <a href="#">a link</a> and <b>emphasis</b>, long enough to wrap in a narrow column of the page.</p>
<div class="row"><input value="1"><button>Add</button><span>in stock</span></div>
<div class="cells"><div>one</div><div>two</div></div>
<table><tbody><tr><td>size</td><td>large</td></tr></tbody></table><ul><li>point</li></ul></section>`;
const ELEMENTS_PER_CARD = 20;

/** Each makes a page of about `elements` elements. */
export const WIDE_PAGES: Readonly<Record<string, (elements: number) => string>> = {
  cards: (elements) => SHEET + CARD.repeat(elements / ELEMENTS_PER_CARD),
  "one long list": (elements) => `${SHEET}<ol>${"<li>An item of the list</li>\n".repeat(elements)}</ol>`,
  "one table": (elements) =>
    `${SHEET}<table>${"<tr><td>a</td><td>some text</td><td>12</td><td>end</td></tr>".repeat(elements / 5)}</table>`,
  "one log": (elements) => `${SHEET}<pre>${"<span>a line of output</span>\n".repeat(elements)}</pre>`,
  "one flex container": (elements) =>
    `${SHEET}<div style="display: flex; flex-wrap: wrap">${"<div>An item</div>".repeat(elements)}</div>`,
  "one grid": (elements) => `${SHEET}<div class="cells">${"<div>An item</div>".repeat(elements)}</div>`,
  "one paragraph": (elements) => `${SHEET}<p>${"<span>a few words</span> ".repeat(elements)}</p>`,
};

/** One nest is small beside the fixed cost of a page. */
const NESTS_PER_PAGE = 100;

function nested(open: (level: number) => string, close: string): (depth: number) => string {
  return (depth) => {
    const nest = Array.from({ length: depth }, (_, level) => open(level)).join("") + close.repeat(depth);
    return SHEET + nest.repeat(NESTS_PER_PAGE);
  };
}

/** Each level holds some text, and is taller than the next, which it stretches. */
export const DEEP_PAGES: Readonly<Record<string, (depth: number) => string>> = {
  "flex rows": nested(() => '<div style="display: flex; padding: 1px"><span>a b</span>', "</div>"),
  "flex rows and columns": nested(
    (level) =>
      `<div style="display: flex; flex: auto; flex-direction: ${level % 2 ? "row" : "column"}"><span>a b</span>`,
    "</div>",
  ),
  grid: nested(
    () => '<div style="display: grid; grid-template-columns: auto 1fr; padding: 1px"><span>a b</span>',
    "</div>",
  ),
  tables: nested(() => "<table><tr><td>a b</td><td>", "</td></tr></table>"),
};

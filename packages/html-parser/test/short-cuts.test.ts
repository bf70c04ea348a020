import { parse, parseFragment as parseTheirFragment, serialize } from "parse5";
import { expect, test } from "vitest";
import { Document, DocumentParser, Element, parseFragment, scanForPreloads, serializeChildren } from "../src/index.js";

const PIECES = [
  ...["one two  three", " ", "\n", "\r\n", "\r", "\t\f", "\0", "😀", "&amp;", "&notit", "<", ">", '"', "-", "/", "="],
  ...["<p>", "</p>", "<B>", "</b >", "<br/>", "<pre>", "<table>", "<td>", "<colgroup>", "</table>", "<frameset>"],
  ...["</frameset>", "</html>", "<title>", "</title>", "<style>", "</style>", "<script>", "</script>", "<!--", "-->"],
  ...["<svg>", '<path viewBox="0 1"/>', "</svg>", "<template>", "<col>", "</template>", "<textarea>", "</textarea>"],
  ...["<i", ' ID="a b"', ' id="c"', '\nlang="x\ny"', ' alt="a&lt;b\r\n"', " hidden", " k=v", " q='1'", ' z = "2"'],
  ...[' href="?a&amp=1&copy&copy;x&notit;&#x41&#0;&#128;&"', ' title="&lt"'],
];

const SIMPLE_PIECES = [
  ...["one", " ", "&amp;", "&notit; &#x41 &#0;&", "<br/>", '<img alt="a">', "<input>", "</br>", '<span class="a"/>'],
  ..."a b button p div h1 h2 ul li".split(" ").flatMap((name) => [`<${name}>`, `<${name}>`, `<${name}>x</${name}>`]),
  ...["</a>", "</b>", "</p>", "</h1>", "</li>"],
];

function* samples(count, pieces = PIECES, most = 14) {
  let seed = 1;
  const below = (bound) => {
    seed = (seed * 48271) % 0x7fffffff;
    return seed % bound;
  };
  for (let made = 0; made < count; made++) {
    const markup = Array.from({ length: 1 + below(most) }, () => pieces[below(pieces.length)]).join("");
    yield [markup, below(markup.length)];
  }
}

test("gives the tree of parse5's own tokenizer, wherever the input is cut", () => {
  for (const [markup, cut] of samples(2500)) {
    const parser = new DocumentParser(new Document({ scripting: true }));
    for (const part of [markup.slice(0, cut), markup.slice(cut)]) {
      parser.append(part);
      while (parser.parse() !== null);
    }
    parser.end();
    expect(serializeChildren(parser.document), JSON.stringify([markup, cut])).toBe(serialize(parse(markup)));
  }
});

test.each(["div", "p", "td", "colgroup", "tr"])("gives parse5's fragment in a %s", (tag) => {
  const context = new Element(new Document({ scripting: true }), tag);
  const theirContext = { nodeName: tag, tagName: tag, namespaceURI: context.namespace, attrs: [], parentNode: null };
  for (const [markup] of [...samples(400), ...samples(1000, SIMPLE_PIECES, 6)]) {
    expect(serializeChildren(parseFragment(context, markup)), JSON.stringify(markup)).toBe(
      serialize(parseTheirFragment(theirContext, markup, {})),
    );
  }
});

test.each([
  'a b\nc d\n\n  <p\nid="e\nf"\n>g<!-- h\ni -->😀 <script\n id="j">',
  "a\r\nb c\r\n\rd <script>",
  `${"a long line <b>of text</b>\n".repeat(4000)}  <script>`,
])("counts the lines and columns that it skips (%#)", (markup) => {
  const parser = new DocumentParser(new Document({ scripting: true }));
  parser.append(`${markup}</script>`);
  const lines = markup.split(/\r\n?|\n/);
  expect(parser.parse().rare.sourcePosition).toEqual({ line: lines.length, column: lines.at(-1).length + 1 });
});

test("the scan for preloads finds the links that parse5 puts in the tree", () => {
  const pieces = [
    ...["a", " ", "\r\n", "😀", "&amp", "<", ">", '"', "'", "/", "=", "<p>", "</p>", "<span", "</span", "<links>"],
    ...['<link href="a">', "<LINK href=b>", "<link/href='c'>", ' t="<link href=d>"', " u='>'", " v", "<!--", "-->"],
    ...["script", "style", "title", "noscript", "template"].flatMap((name) => [`<${name}>`, `</${name}>`]),
  ];
  const linksIn = (node) =>
    node.tagName === "link"
      ? [node.attrs.map(({ name, value }) => [name, value])]
      : (node.childNodes ?? []).flatMap(linksIn);
  for (const [markup] of samples(3000, pieces)) {
    const found = scanForPreloads(markup).flatMap(({ name, attributes }) => (name === "link" ? [[...attributes]] : []));
    expect(found, JSON.stringify(markup)).toEqual(linksIn(parse(markup)));
  }
});

test("the same markup, parsed again, shares nothing with the first fragment", () => {
  const context = new Element(new Document(), "div");
  const markup = '<p class="a">one</p>';
  const first = parseFragment(context, markup).firstChild;
  first.setAttribute("class", "b");
  first.firstChild.data = "two";
  expect(serializeChildren(parseFragment(context, markup))).toBe(markup);
});

import { expect, test } from "vitest";
import {
  childText,
  Document,
  DocumentParser,
  parseDocument,
  parseFragment,
  querySelector,
  scanForPreloads,
  serializeChildren,
} from "../src/index.js";

const body = (markup, options) => serializeChildren(parseDocument(markup, options).body);

function startParser(markup) {
  const parser = new DocumentParser(new Document({ scripting: true }));
  parser.append(markup);
  return parser;
}

test.each([
  ["<P CLASS=a>one\r\ntwo", '<p class="a">one\ntwo</p>'],
  ["<b>1<p>2</b>3", "<b>1</b><p><b>2</b>3</p>"],
  ["<table>x<tr><td>y", "x<table><tbody><tr><td>y</td></tr></tbody></table>"],
  ['<svg viewbox="0"><a xlink:href=x /></svg>', '<svg viewBox="0"><a xlink:href="x"></a></svg>'],
  ["<p title='\"<&'>&nbsp;&lt;<br>", '<p title="&quot;&lt;&amp;">&nbsp;&lt;<br></p>'],
  ["<p><template><td>x</template><xmp><&</xmp>", "<p><template><td>x</td></template></p><xmp><&</xmp>"],
])("parses and serialises %j", (markup, expected) => {
  expect(body(markup)).toBe(expected);
});

test("noscript holds text only where scripts run", () => {
  const markup = "<body><noscript><p>x</p></noscript>";
  expect(querySelector(parseDocument(markup), "p")).not.toBeNull();
  expect(querySelector(parseDocument(markup, { scripting: true }), "p")).toBeNull();
});

test("a fragment is parsed in its context", () => {
  const document = parseDocument("<table><tr></table><textarea></textarea>");
  expect(serializeChildren(parseFragment(querySelector(document, "tr"), "<td>a<td>b"))).toBe("<td>a</td><td>b</td>");
  expect(parseFragment(querySelector(document, "textarea"), "<b>").firstChild.data).toBe("<b>");
});

test("the parser stops at each script, which knows where it starts", () => {
  const parser = startParser(
    "<p>a</p>\n  <script>one</SCRIPT ><p>b</p><svg><script>two</script></svg><script>unclosed",
  );
  const first = parser.parse();
  expect(serializeChildren(parser.document.body)).toBe("<p>a</p>\n  <script>one</script>");
  expect(first.rare.sourcePosition).toEqual({ line: 2, column: 11 });
  expect(childText(parser.parse())).toBe("two");
  expect(parser.parse()).toBeNull();
});

test("written markup is parsed at once, before the rest of the input", () => {
  const parser = startParser("<body><script></script>after");
  parser.parse();
  parser.withInsertionPoint(() => {
    parser.write("<i>now</i>text<script>inner</script>later ");
    expect(childText(parser.parse())).toBe("inner");
  });
  parser.parse();
  parser.end();
  expect(serializeChildren(parser.document.body)).toBe(
    "<script></script><i>now</i>text<script>inner</script>later after",
  );
});

test("a declarative shadow root is attached, in a document but not in a fragment", () => {
  const markup = "<div><template shadowrootmode=open><slot></slot></template>light</div>";
  const host = querySelector(parseDocument(markup), "div");
  expect([serializeChildren(host.shadowRoot), serializeChildren(host)]).toEqual(["<slot></slot>", "light"]);
  expect(parseFragment(host, markup).firstChild.shadowRoot).toBeNull();
});

test("markup nests no deeper than in Chromium", () => {
  let depth = 0;
  for (
    let node = querySelector(parseDocument(`${"<span>".repeat(3000)}<b>`), "b");
    node.parentElement;
    node = node.parent
  )
    depth++;
  expect(depth).toBe(512);
});

test("the preload scan sees tags, and not text that looks like them", () => {
  const markup = `<script src=a>"<script src=no>"</script><!-- <link href=no> --><template><script src=no></script></template><link href=b>`;
  expect(scanForPreloads(markup).map(({ name, attributes }) => [name, ...attributes.values()])).toEqual([
    ["script", "a"],
    ["link", "b"],
  ]);
});

test("text and attributes longer than one piece are escaped throughout", () => {
  const written = "&lt;😀&amp;".repeat(40_000);
  const markup = `<p title="${written}">${written}</p>`;
  expect(serializeChildren(parseDocument(markup).body)).toBe(markup);
});

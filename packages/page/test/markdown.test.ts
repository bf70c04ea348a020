import { descendantText, filterDescendants, parseDocument } from "@stillpage/html-parser";
import fc from "fast-check";
import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";
import { describe, expect, test } from "vitest";
import { renderPage } from "../src/index.js";

const render = (html) => renderPage(`<!doctype html>${html}`, { url: "https://app.test/a/" });

describe("markdown", () => {
  test.each([
    [
      "headings",
      "<h1>One <em>two</em></h1><div role=heading aria-level=3>Three</div><h2> </h2>",
      "# One *two*\n\n### Three",
    ],
    ["white space", "<p> a\n  <b> b </b> c<br>d<br><br>e", "a **b** c  \nd\n\ne"],
    ["nested lists", "<ol start=9><li>a<ul><li>b</ul><li><p>c<p>d</ol>", "9. a\n   - b\n10. c\n\n    d"],
    ["a list straight inside a list", "<ul><li>a</li><ul><li>b</ul></ul>", "- a\n  - b"],
    ["quotations", "<blockquote>a<blockquote>b</blockquote></blockquote><hr>", "> a\n>\n> > b\n\n***"],
    [
      "code",
      "<pre><code class=language-js>a ``` b\n  *c*</code></pre><code>`x`</code>",
      "````js\na ``` b\n  *c*\n````\n\n`` `x` ``",
    ],
    ["links", "<a href='b (1)'>B</a> <a href='javascript:go()'>C</a>", "[B](https://app.test/a/b%20\\(1\\)) C"],
    [
      "a link around blocks",
      "<a href=/p><h2>Tea</h2><p>Hot</a>",
      "## [Tea](https://app.test/p)\n\n[Hot](https://app.test/p)",
    ],
    ["an icon's link", "<a href=/x aria-label=Close><svg></svg></a><a href=/y></a>", "[Close](https://app.test/x)"],
    [
      "images",
      "<img src=i.png alt='A [cat]'><img src=d.png alt=''> <img src='data:,' alt=Dot>",
      "![A \\[cat\\]](https://app.test/a/i.png) ![Dot]()",
    ],
    [
      "a table with spans",
      "<table><tr><th>A<th>B<th>C<tr><td rowspan=2>1<td colspan=2>2|3<tr><td><p>4<p>5<td>6</table>",
      "| A | B | C |\n| --- | --- | --- |\n| 1 | 2\\|3 |  |\n|  | 4<br>5 | 6 |",
    ],
    ["a table for layout", "<table><tr><td><h2>Menu</h2><td>Text<tr><td>Foot</table>", "## Menu\n\nText\n\nFoot"],
    ["exponents", "2<sup>31</sup>, 10<sup>-3</sup>, 1<sup>st</sup>, note<sup>1</sup>", "2^31, 10^-3, 1st, note1"],
    [
      "buttons with no text",
      "<button aria-label=Delete><svg></svg></button> <button title=No>Save</button> <input type=image alt=Go>",
      "Delete Save Go",
    ],
    ["an address in angle brackets", "&lt;1@a.test> &lt;= 2", "\\<1@a.test> <= 2"],
    ["code that would define a link", "<a href=/x><code>a]: b</code></a>", "[a\\]: b](https://app.test/x)"],
    [
      "code that would end a cell",
      "<table><tr><th>A<th>B<tr><td><code>x\\|y</code><td>z</table>",
      "| A | B |\n| --- | --- |\n| x\\\\\\|y | z |",
    ],
    ["flex items", "<nav style='display:flex'><span>a</span><span>b</span></nav>", "a b"],
    [
      "controls",
      "<input type=password value=secret><select><option>a<option selected>b</select><input type=submit value=Go>",
      "b Go",
    ],
    ["shadow trees", "<div><template shadowrootmode=open>a <slot></slot></template>b<i slot=none>c</i></div>", "a b"],
    [
      "hidden content",
      "<style>.x { display: none }</style>a<p class=x>b<p hidden>c<p style='visibility:hidden'>d<b style='visibility:visible'>e</b></p><details><summary>f</summary>g</details><noscript>h</noscript>",
      "a\n\n**e**\n\nf",
    ],
    [
      "text that looks like markup",
      "<p># a *b* [c](d) &lt;e> snake_case AT&amp;T 1 &lt; 2<p>1. x",
      "\\# a \\*b\\* \\[c\\](d) \\<e> snake_case AT&T 1 < 2\n\n1\\. x",
    ],
  ])("%s", (_, html, expected) => {
    expect(render(html).markdown).toBe(expected);
  });

  test("links are absolute, in order, and only those that are shown", () => {
    expect(
      render("<base href=/b/><a href=x> One <b>two</b></a><a href=y hidden>No</a><a href=#z><img alt=Pic src=p></a>")
        .links,
    ).toEqual([
      { href: "https://app.test/b/x", text: "One two" },
      { href: "https://app.test/b/#z", text: "Pic" },
    ]);
  });

  test("a tree too deep to walk is still read", () => {
    const script =
      "let e = document.body; for (let i = 0; i < 3000; i++) e = e.appendChild(document.createElement('div')); e.append('deep')";
    expect(render(`<body><script>${script}</script>`).markdown).toBe("deep");
  });
});

test("whatever a page's text is, a Markdown parser reads it back as that text", () => {
  const pieces = [..."\\`*_~[]()!<>&#|-+=:;.\"' a1", "amp;", "--", "1.", "![", "](x)", "<b>", "    "];
  const text = fc
    .array(fc.constantFrom(...pieces), { maxLength: 5 })
    .map((chosen) => chosen.join("").replaceAll("&", "&amp;").replaceAll("<", "&lt;"));
  const { inline } = fc.letrec((tie) => ({
    inline: fc
      .array(fc.oneof({ maxDepth: 3 }, text, fc.constant("<br>"), tie("marked")), { maxLength: 4 })
      .map((parts) => parts.join("")),
    marked: fc
      .tuple(fc.constantFrom("b", "i", "s", "code", "span", "a href=/l"), tie("inline"))
      .map(([tag, inner]) => `<${tag}>${inner}</${tag.split(" ")[0]}>`),
  }));
  const containers = {
    "<p>": "p",
    "<h2>": "h2",
    "<ul><li>": "ul li p",
    "<blockquote>": "blockquote p",
    "<table><tr><th>a<th>b<tr><td>c<td>": "table thead tbody tr th td",
  };
  const squeeze = (markup) => descendantText(parseDocument(markup).body).replace(/\s/g, "");

  const property = fc.property(fc.constantFrom(...Object.keys(containers)), inline, (container, content) => {
    const html = micromark(render(container + content).markdown, {
      allowDangerousHtml: true,
      extensions: [gfm()],
      htmlExtensions: [gfmHtml()],
    });
    const allowed = `${containers[container]} strong em del code a br`.split(" ");
    expect(squeeze(html)).toBe(squeeze(container + content));
    expect(filterDescendants(parseDocument(html).body, ({ localName }) => !allowed.includes(localName))).toEqual([]);
  });
  fc.assert(property, { seed: 7, numRuns: 500 });
});

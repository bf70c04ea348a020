import { expect, test } from "vitest";
import { logged, open } from "../support.js";

test("responseXML follows the declared encoding, and is null for XML that is not well-formed", () => {
  const realm = open(`<script>
    for (const body of ["<?xml version='1.0' encoding='ISO-8859-1'?><a>caf%E9</a>", "<a>"]) {
      const request = new XMLHttpRequest();
      request.open("GET", "data:text/xml," + body);
      request.onload = () => console.log(request.responseXML && request.responseXML.documentElement.textContent);
      request.send();
    }
  </script>`);
  expect(logged(realm)).toEqual(["café", "null"]);
});

test("a tab shows XHTML as far as it is well-formed and says so, and plain XML as text", () => {
  const show = (type, body) => {
    const realm = open("");
    realm.apply({ type: "load", body, headers: [["content-type", type]] });
    return realm.page();
  };
  const broken = show("application/xhtml+xml", `<p xmlns="http://www.w3.org/1999/xhtml">Kept <b>\n</p>lost`);
  expect(broken.text).toMatch(/not well-formed XML.*Kept$/s);
  expect(broken.notes).toEqual([expect.stringContaining("error on line 2")]);
  expect(show("application/rss+xml", "<rss><title>News</title></rss>").text).toBe("<rss><title>News</title></rss>");
});

test("an SVG document's title is its root's own, and other XML takes none", () => {
  const source = `["<svg xmlns='http://www.w3.org/2000/svg'><g/></svg>", "<a><title xmlns='http://www.w3.org/1999/xhtml'/></a>"].map((markup) => {
    const xml = new DOMParser().parseFromString(markup, "text/xml");
    xml.title = "New";
    return [xml.title, xml.documentElement.firstChild.localName];
  })`;
  expect(open("").evaluate(source)).toEqual([
    ["New", "title"],
    ["", "title"],
  ]);
});

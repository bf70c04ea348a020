// XML through DOMParser.

export default {
  "xml-becomes-a-tree-with-namespaces": {
    script() {
      const source = `<?xml version="1.0" encoding="UTF-8"?>\r\n<!DOCTYPE feed [<!ENTITY who "A &amp; B"><!-- ] -->]>
        <?style a="b"?><feed xmlns="urn:a" xmlns:m="urn:m"><m:Item m:id='1\n2' xml:lang="en">&who;&#x1F600;&#65;<![CDATA[<&>]]></m:Item
        ><plain xmlns=""/><!--c--><last /></feed>`;
      const xml = new DOMParser().parseFromString(source, "text/xml");
      log(xml.contentType, xml instanceof XMLDocument, xml.doctype.name, xml.childNodes[1].data);
      for (const { tagName, namespaceURI, attributes, childNodes } of xml.querySelectorAll("*")) {
        const listed = [...attributes].map((each) => [each.name, each.namespaceURI, each.value]);
        log(tagName, namespaceURI, listed, childNodes.length);
      }
      log(xml.querySelector("Item").textContent, xml.querySelector("item"));
    },
    expected: {
      log: [
        ["text/xml", true, "feed", 'a="b"'],
        [
          "feed",
          "urn:a",
          [
            ["xmlns", "http://www.w3.org/2000/xmlns/", "urn:a"],
            ["xmlns:m", "http://www.w3.org/2000/xmlns/", "urn:m"],
          ],
          4,
        ],
        [
          "m:Item",
          "urn:m",
          [
            ["m:id", "urn:m", "1 2"],
            ["xml:lang", "http://www.w3.org/XML/1998/namespace", "en"],
          ],
          2,
        ],
        ["plain", null, [["xmlns", "http://www.w3.org/2000/xmlns/", ""]], 0],
        ["last", "urn:a", [], 0],
        ["A & B😀A<&>", null],
      ],
    },
  },
  "xml-that-is-not-well-formed-gives-a-parsererror": {
    script() {
      const isRefused = (source) =>
        new DOMParser().parseFromString(source, "application/xml").querySelector("parsererror") !== null;
      const broken = `|text|<a>|<a></b>|<a/><b/>|<a/>x|<a b/>|<a b=c/>|<a b="1" b="2"/>|<a b="1"c="2"/>|<a b="<"/>|<p:a/>
        |<a>&nbsp;</a>|<a>&</a>|<a>&#0;</a>|<a>]]></a>|<a><!-- -- --></a>| <?xml version="1.0"?><a/>|<1/>|<a>\x01</a>|<a |<!DOCTYPE a [`;
      log(broken.split("|").filter((source) => !isRefused(source)));
      log(["<é/>", "<a b = '>' />\n", "<?xml-stylesheet?><a/>", "<!DOCTYPE a SYSTEM 'a.dtd'><a/>"].filter(isRefused));
    },
    expected: { log: [[], []] },
  },
  "parsed-svg-can-be-put-in-the-page": {
    script() {
      const source = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0"/><script>log("ran")</${"script"}></svg>`;
      const svg = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
      document.body.append(svg);
      log(svg.firstChild instanceof SVGPathElement, svg.getAttribute("viewBox"), svg.firstChild.outerHTML);
    },
    html: "<p></p>",
    expected: { log: [[true, "0 0 1 1", '<path d="M0 0"></path>']] },
  },
};

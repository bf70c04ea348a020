// XML documents in frames, and markup in them.

export default {
  "an-xhtml-frame-runs-its-scripts-between-tags": {
    async observe() {
      const source = `<!DOCTYPE html PUBLIC "-//W3C//DTD XHTML 1.0 Strict//EN" "x"><html xmlns="http://www.w3.org/1999/xhtml">
        <head><style>p { color: red }</style><script/></head><body><p id="a">a&nbsp;b</p>
        <script><![CDATA[ parent.log(1 < 2, document.querySelectorAll("p").length, document.readyState) ]]></script><p/></body></html>`;
      const frame = document.createElement("iframe");
      frame.src = URL.createObjectURL(new Blob([source], { type: "application/xhtml+xml" }));
      await new Promise((resolve) => {
        frame.onload = resolve;
        document.documentElement.append(frame);
      });
      const xml = frame.contentDocument;
      const p = xml.getElementById("a");
      return [
        String(xml),
        p.tagName,
        p.textContent.charCodeAt(1),
        frame.contentWindow.getComputedStyle(p).color,
        attempt(() => xml.write("x")),
      ];
    },
    expected: {
      observed: ["[object XMLDocument]", "p", 160, "rgb(255, 0, 0)", "throws InvalidStateError"],
      log: [[true, 1, "loading"]],
    },
  },
  "a-frame-keeps-the-xml-before-a-fault": {
    async observe() {
      const frame = document.createElement("iframe");
      const source = `<html xmlns="http://www.w3.org/1999/xhtml"><body><p>kept</p><p>&nbsp;</p><script>parent.log("ran")</script></body></html>`;
      frame.src = URL.createObjectURL(new Blob([source], { type: "application/xhtml+xml" }));
      await new Promise((resolve) => {
        frame.onload = resolve;
        document.documentElement.append(frame);
      });
      return ["p", "parsererror", "script"].map((name) => frame.contentDocument.querySelector(name) !== null);
    },
    expected: { observed: [true, true, false] },
  },
  "markup-in-an-xml-document-is-xml": {
    script() {
      const root = new DOMParser().parseFromString(
        `<a xmlns="urn:a" xmlns:m="urn:m"><b/></a>`,
        "text/xml",
      ).documentElement;
      root.firstChild.innerHTML = "x<m:C/><D/>";
      log([...root.firstChild.children].map((each) => [each.tagName, each.namespaceURI]));
      log(root.firstChild.innerHTML, root.outerHTML);
      log(
        attempt(() => root.insertAdjacentHTML("beforeend", "<br>")),
        attempt(() => root.insertAdjacentHTML("beforeend", "</a><a>")),
      );
    },
    expected: {
      log: [
        [
          ["m:C", "urn:m"],
          ["D", "urn:a"],
        ],
        ['x<m:C xmlns:m="urn:m"/><D xmlns="urn:a"/>', '<a xmlns="urn:a" xmlns:m="urn:m"><b>x<m:C/><D/></b></a>'],
        ["throws SyntaxError", "throws SyntaxError"],
      ],
    },
  },
  "a-prefix-that-is-taken-is-replaced": {
    script() {
      const element = document.createElementNS("urn:a", "p:x");
      element.setAttributeNS("http://www.w3.org/2000/xmlns/", "xmlns:p", "urn:b");
      log(new XMLSerializer().serializeToString(element));
    },
    expected: { log: ['<ns1:x xmlns:ns1="urn:a" xmlns:p="urn:b"/>'] },
  },
  "a-parsed-document-has-sheets-that-style-nothing": {
    html: `<p id="a"></p>`,
    script() {
      const parsed = new DOMParser().parseFromString("<style>p { color: red }</style>", "text/html");
      const style = parsed.querySelector("style");
      style.sheet.insertRule("#a { color: blue }");
      log(parsed.styleSheets.length, parsed.styleSheets[0].cssRules.length, style.sheet.ownerNode === style);
      style.textContent = "";
      log(style.sheet.cssRules.length, document.styleSheets.length, getComputedStyle($("a")).color);
    },
    expected: {
      log: [
        [1, 2, true],
        [0, 0, "rgb(0, 0, 0)"],
      ],
    },
  },
  "an-xpath-resolvers-exception-is-reported": {
    script() {
      addEventListener("error", () => log("reported"));
      log(
        attempt(() =>
          document.evaluate("//a:b", document, () => {
            throw new RangeError("no");
          }),
        ),
      );
    },
    expected: { log: ["reported", "throws NamespaceError"], console: ["uncaught RangeError: no"] },
  },
  "names-are-checked-as-the-specifications-say": {
    script() {
      log(
        attempt(() => document.createElementNS("urn:a", "f::o")),
        attempt(() => document.createProcessingInstruction("A×", "")),
      );
    },
    expected: { log: [["throws InvalidCharacterError", "throws InvalidCharacterError"]] },
  },
};

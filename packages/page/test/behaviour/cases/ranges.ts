// Ranges, the selection, traversal, XPath, XML serialisation and the observers of boxes.
const tree = `<div id="host"><p id="a">one <b id="b">two</b></p><!--note--><p id="c"><i id="d">three</i> four</p></div>`;

export default {
  "range-contents": {
    html: tree,
    observe() {
      const markup = (fragment) => {
        const box = document.createElement("div");
        box.append(fragment);
        return box.innerHTML;
      };
      const range = new Range();
      range.setStart($("b").firstChild, 1);
      range.setEnd($("d").firstChild, 2);
      log(
        String(range),
        label(range.commonAncestorContainer),
        markup(range.cloneContents()),
        attempt(() => range.surroundContents(document.createElement("u"))),
      );
      log(
        range.comparePoint($("a"), 0),
        range.intersectsNode($("c")),
        range.isPointInRange($("host"), 2),
        attempt(() => range.setEnd($("a"), 9)),
      );
      log(markup(range.extractContents()), label(range.startContainer), range.startOffset);
      range.setStart($("a").firstChild, 1);
      range.setEnd($("a").firstChild, 2);
      range.surroundContents(document.createElement("u"));
      range.insertNode(range.createContextualFragment("<s>x</s>"));
      log($("host").innerHTML, range.startOffset, range.endOffset);
      range.setEndAfter($("d"));
      range.deleteContents();
      return $("host").innerHTML;
    },
    expected: {
      log: [
        [
          "woth",
          "host",
          '<p id="a"><b id="b">wo</b></p><!--note--><p id="c"><i id="d">th</i></p>',
          "throws InvalidStateError",
        ],
        [-1, true, true, "throws IndexSizeError"],
        ['<p id="a"><b id="b">wo</b></p><!--note--><p id="c"><i id="d">th</i></p>', "host", 1],
        ['<p id="a">o<s>x</s><u>n</u>e <b id="b">t</b></p><p id="c"><i id="d">ree</i> four</p>', 1, 3],
      ],
      observed: '<p id="a">o</p><p id="c"> four</p>',
    },
  },
  "ranges-are-live": {
    html: tree,
    observe() {
      const range = document.createRange();
      const show = () =>
        log(
          [
            label(range.startContainer),
            range.startOffset,
            label(range.endContainer),
            range.endOffset,
            String(range),
          ].join(),
        );
      const text = $("a").firstChild;
      range.setStart(text, 2);
      range.setEnd($("c"), 2);
      text.insertData(0, "++");
      show();
      text.splitText(3);
      show();
      $("a").normalize();
      show();
      $("c").prepend("x");
      show();
      $("d").remove();
      show();
      $("a").remove();
      show();
      $("host").textContent = "";
      show();
    },
    expected: {
      log: [
        "#text,4,c,2,e twothree four",
        "#text,1,c,2,e twothree four",
        "#text,4,c,2,e twothree four",
        "#text,4,c,3,e twoxthree four",
        "#text,4,c,2,e twox four",
        "host,0,c,2,x four",
        "host,0,host,0,",
      ],
    },
  },
  "random-range-operations": {
    html: `<div id="host"></div>`,
    observe() {
      let seed = 1;
      let digest = 0;
      const below = (limit) => {
        seed = (seed * 48271) % 2147483647;
        return seed % limit;
      };
      const anyNode = () => {
        const walker = document.createTreeWalker($("host"));
        const nodes = [walker.root];
        while (walker.nextNode()) nodes.push(walker.currentNode);
        return nodes[below(nodes.length)];
      };
      const anyRange = () => {
        const range = new Range();
        for (const set of ["setStart", "setEnd"]) {
          const node = anyNode();
          range[set](node, below((node.length ?? node.childNodes.length) + 1));
        }
        return range;
      };
      const actions = [
        (range) => new XMLSerializer().serializeToString(range.extractContents()),
        (range) => new XMLSerializer().serializeToString(range.cloneContents()),
        (range) => range.deleteContents(),
        (range) => range.insertNode(document.createElement("hr")),
        (range) => range.surroundContents(document.createElement("u")),
        (range) => range.compareBoundaryPoints(below(4), anyRange()),
      ];
      for (let round = 1; round <= 300; round++) {
        $("host").innerHTML = "ab<p>cd<b>ef<i>gh</i></b><!--ij--></p><p><s></s>kl<b>mn</b></p>op";
        const [range, bystander] = [anyRange(), anyRange()];
        const result = attempt(() => actions[round % actions.length](range));
        const ends = [range, bystander].map((each) => [
          each.startContainer.nodeName,
          each.startOffset,
          each.endContainer.nodeName,
          each.endOffset,
          String(each),
        ]);
        const text = [result, $("host").innerHTML, ends].join();
        for (const character of text) digest = (digest * 31 + character.charCodeAt(0)) % 1000003;
      }
      return digest;
    },
    expected: { observed: 964169 },
  },
  "range-boxes": {
    html: `<p id="p">some <b>bold</b> text</p>`,
    observe() {
      const range = new Range();
      range.selectNodeContents($("p"));
      const whole = range.getBoundingClientRect();
      const count = range.getClientRects().length;
      range.setEnd($("p").firstChild, 2);
      return [
        count,
        whole.left,
        range.getBoundingClientRect().width < whole.width,
        new Range().getBoundingClientRect().width,
      ];
    },
    expected: { observed: [4, 8, true, 0] },
  },
  selection: {
    html: `${tree}<input id="i" value="field">`,
    observe() {
      const selection = getSelection();
      const show = () =>
        log(
          [
            selection.type,
            label(selection.anchorNode),
            selection.anchorOffset,
            selection.focusOffset,
            String(selection),
          ].join(),
        );
      show();
      log(
        attempt(() => selection.getRangeAt(0)),
        attempt(() => selection.collapseToEnd()),
      );
      selection.collapse($("a").firstChild, 3);
      show();
      selection.extend($("a").firstChild, 1);
      show();
      selection.selectAllChildren($("c"));
      show();
      log(selection.containsNode($("host")), selection.containsNode($("host"), true));
      selection.getRangeAt(0).setEnd($("c"), 1);
      show();
      selection.deleteFromDocument();
      $("i").focus();
      $("i").setSelectionRange(1, 3);
      return [$("c").innerHTML, String(selection), label(selection.anchorNode), selection === document.getSelection()];
    },
    expected: {
      log: [
        "None,,0,0,",
        ["throws IndexSizeError", "throws InvalidStateError"],
        "Caret,#text,3,3,",
        "Range,#text,3,1,ne",
        "Range,c,0,2,three four",
        [false, true],
        "Range,c,0,1,three",
      ],
      observed: [" four", "ie", "body", true],
    },
  },
  "typing-replaces-a-range": {
    html: `<div id="e" contenteditable><p>old <b>bold</b></p><p>more</p></div>`,
    script() {
      trace(document, "beforeinput", (e) => `${e.inputType} ${e.getTargetRanges()[0].collapsed}`);
    },
    act(tab) {
      tab.read(() => {
        $("e").focus();
        getSelection().selectAllChildren($("e"));
      });
      tab.press("n", "o");
    },
    observe: () => [$("e").innerHTML, getSelection().anchorOffset],
    expected: { log: ["beforeinput e insertText false", "beforeinput e insertText true"], observed: ["<p>no</p>", 2] },
  },
  "enter-makes-paragraphs": {
    html: `<div id="e" contenteditable style="height:80px"></div><div id="p" contenteditable><p>ab</p></div><div id="l" contenteditable><ul><li>x<i>yz</i></li></ul></div>`,
    act(tab) {
      tab.click("#e");
      tab.press("a", "Enter", "b", "Enter");
      tab.click("#p");
      tab.press("Enter", "c", "Enter");
      tab.read(() => log($("p").innerHTML));
      tab.press("Backspace", "Home", "Backspace", "-");
      tab.click("#l");
      tab.press("ArrowLeft", "Enter", "!");
    },
    observe: () => [$("e").innerHTML, $("p").innerHTML, $("l").innerHTML],
    expected: {
      log: ["<p>ab</p><p>c</p><p><br></p>"],
      observed: ["a<div>b</div><div><br></div>", "<p>ab-c</p>", "<ul><li>x<i>y</i></li><li><i>!z</i></li></ul>"],
    },
  },
  "tree-walker": {
    html: tree,
    observe() {
      const verdicts = { a: NodeFilter.FILTER_REJECT, c: NodeFilter.FILTER_SKIP };
      const walker = document.createTreeWalker(
        $("host"),
        NodeFilter.SHOW_ALL,
        (node) => verdicts[node.id] ?? NodeFilter.FILTER_ACCEPT,
      );
      const moves =
        "nextNode nextNode nextNode nextNode nextNode previousSibling previousSibling previousSibling parentNode lastChild previousNode previousNode nextSibling parentNode firstChild parentNode parentNode";
      return moves.split(" ").map((move) => label(walker[move]()));
    },
    expected: {
      observed: [
        "#comment",
        "d",
        "#text",
        "#text",
        null,
        "d",
        "#comment",
        null,
        "host",
        "#text",
        "#text",
        "d",
        "#text",
        "host",
        "#comment",
        "host",
        null,
      ],
    },
  },
  "node-iterator-survives-removal": {
    html: tree,
    observe() {
      const iterator = document.createNodeIterator($("host"), NodeFilter.SHOW_ELEMENT, { acceptNode: () => 1 });
      for (let node = iterator.nextNode(); node; node = iterator.nextNode()) {
        log(label(node));
        if (node.id === "a") node.remove();
      }
      return [label(iterator.previousNode()), iterator.pointerBeforeReferenceNode, label(iterator.previousNode())];
    },
    expected: { log: ["host", "a", "c", "d"], observed: ["d", true, "c"] },
  },
  xpath: {
    html: `${tree}<ul id="u"><li id="x" class="k m">1</li><li id="y">2</li><li id="z"> 3 </li></ul><svg id="s"><g id="g"/></svg>`,
    observe() {
      const run = (source) =>
        attempt(() => {
          const result = document.evaluate(source, document.body, () => "http://www.w3.org/2000/svg");
          if (result.resultType < 4)
            return String(result[["", "numberValue", "stringValue", "booleanValue"][result.resultType]]);
          const nodes = document.evaluate(
            source,
            document.body,
            () => "http://www.w3.org/2000/svg",
            XPathResult.ORDERED_NODE_SNAPSHOT_TYPE,
          );
          return Array.from({ length: nodes.snapshotLength }, (_, index) => label(nodes.snapshotItem(index))).join();
        });
      return [
        "//LI[2]",
        "(//p | //li)[last()]",
        "//*[contains(concat(' ', @class, ' '), ' m ')]",
        "//li[. > 1][1]/preceding-sibling::*",
        "//b/ancestor::*[2]",
        "//i/preceding::*[@id]",
        "//b/following::*[position() < 3]",
        ".//li[normalize-space()='3']/..",
        "//li/@*",
        "//comment()",
        "/",
        "//g",
        "//s:g",
        "//*[local-name()='g']",
        "id('z x')",
        "sum(//li) div 4 - -1",
        "count(//p/text()) * 2 mod 3",
        "name(*)",
        "substring('12345', 1.5, 2.6)",
        "translate('abc', 'ab', 'A')",
        "substring-after(//p, ' ')",
        "//li = 2 and not(//li = 5)",
        "//nothing != 1",
        "1 div 0",
        "number('x')",
        "//",
        "//li[",
        "nope()",
        "count()",
        "@id/x/",
      ].map((source) => `${source} -> ${run(source)}`);
    },
    expected: {
      observed: [
        "//LI[2] -> y",
        "(//p | //li)[last()] -> z",
        "//*[contains(concat(' ', @class, ' '), ' m ')] -> x",
        "//li[. > 1][1]/preceding-sibling::* -> x",
        "//b/ancestor::*[2] -> host",
        "//i/preceding::*[@id] -> a,b",
        "//b/following::*[position() < 3] -> c,d",
        ".//li[normalize-space()='3']/.. -> u",
        "//li/@* -> id,class,id,id",
        "//comment() -> #comment",
        "/ -> #document",
        "//g -> ",
        "//s:g -> g",
        "//*[local-name()='g'] -> g",
        "id('z x') -> x,z",
        "sum(//li) div 4 - -1 -> 2.5",
        "count(//p/text()) * 2 mod 3 -> 1",
        "name(*) -> div",
        "substring('12345', 1.5, 2.6) -> 234",
        "translate('abc', 'ab', 'A') -> Ac",
        "substring-after(//p, ' ') -> two",
        "//li = 2 and not(//li = 5) -> true",
        "//nothing != 1 -> false",
        "1 div 0 -> Infinity",
        "number('x') -> NaN",
        "// -> throws SyntaxError",
        "//li[ -> throws SyntaxError",
        "nope() -> throws SyntaxError",
        "count() -> throws SyntaxError",
        "@id/x/ -> throws SyntaxError",
      ],
    },
  },
  "xml-serializer": {
    html: `<div id="h" title='"<'>a&amp;<br><svg><use xlink:href="#a"/></svg><!--c--><template><p></p></template></div>`,
    observe() {
      const foreign = document.createElementNS("urn:a", "a:root");
      foreign.setAttributeNS("urn:b", "flag", "1");
      foreign.append(document.createElementNS("urn:a", "child"), document.createElementNS(null, "bare"));
      return [document.doctype, $("h"), foreign].map((node) => new XMLSerializer().serializeToString(node));
    },
    expected: {
      observed: [
        "<!DOCTYPE html>",
        '<div xmlns="http://www.w3.org/1999/xhtml" id="h" title="&quot;&lt;">a&amp;<br /><svg xmlns="http://www.w3.org/2000/svg"><use xmlns:xlink="http://www.w3.org/1999/xlink" xlink:href="#a"/></svg><!--c--><template><p></p></template></div>',
        '<a:root xmlns:a="urn:a" xmlns:ns1="urn:b" ns1:flag="1"><a:child/><bare/></a:root>',
      ],
    },
  },
  "intersection-observer": {
    html: `<body style="margin:0"><div id="port" style="height:100px;width:100px;overflow:hidden"><div style="height:150px"></div><div id="t" style="height:40px"></div><div style="height:200px"></div></div><p id="gone" hidden></p>`,
    async observe() {
      const frames = () =>
        new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(drawn))));
      const watch = (name, options, target) =>
        new IntersectionObserver((entries) => {
          for (const entry of entries)
            log(`${name} ${entry.isIntersecting} ${entry.intersectionRatio} ${entry.intersectionRect.height}`);
        }, options).observe($(target));
      watch("viewport", { threshold: [0, 1] }, "t");
      await frames();
      watch("margin", { root: $("port"), rootMargin: "60px 0px" }, "t");
      await frames();
      watch("hidden", {}, "gone");
      await frames();
      for (const top of [70, 75, 100]) {
        $("port").scrollTop = top;
        await frames();
      }
      return [
        new IntersectionObserver(log, { rootMargin: "1px 2%" }).rootMargin,
        attempt(() => new IntersectionObserver(log, { rootMargin: "1em" })),
        attempt(() => new IntersectionObserver(log, { threshold: 2 })),
      ];
    },
    expected: {
      log: [
        "viewport false 0 0",
        "margin true 0.25 10",
        "hidden false 0 0",
        "viewport true 0.5 20",
        "viewport true 1 40",
      ],
      observed: ["1px 2% 1px 2%", "throws SyntaxError", "throws RangeError"],
    },
  },
  "resize-observer": {
    html: `<div id="t" style="width:100px;height:20px;padding:5px;border:1px solid;transform:scale(2)"></div><span id="s">text</span>`,
    async observe() {
      const frames = () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
      const observer = new ResizeObserver((entries) => {
        for (const { target, contentRect, borderBoxSize } of entries)
          log(`${target.id} ${contentRect.x} ${contentRect.width} ${borderBoxSize[0].inlineSize}`);
      });
      observer.observe($("t"));
      observer.observe($("s"));
      await frames();
      for (const change of ["padding:9px", "width:50px", "display:none"]) {
        $("t").style.cssText += change;
        await frames();
      }
    },
    expected: { log: ["t 5 100 112", "s 0 0 0", "t 9 50 70", "t 0 0 0"] },
  },
  "nothing-to-wait-for": {
    observe: async () => [
      (await document.fonts.ready) === document.fonts,
      document.fonts.status,
      document.getAnimations(),
      visualViewport.scale,
      visualViewport.width === innerWidth,
    ],
    expected: { observed: [true, "loaded", [], 1, true] },
  },
};

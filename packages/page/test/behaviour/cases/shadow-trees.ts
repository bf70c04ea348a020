// Slots, reference targets and scoped registries.

export default {
  "slotchange-follows-children-names-and-fallback": {
    html: `<div id="host"><b id="b" slot="x">b</b></div>`,
    async observe() {
      const root = $("host").attachShadow({ mode: "open" });
      root.addEventListener("slotchange", (event) => log(event.target.id));
      const step = async (name, change) => {
        log(`- ${name}`);
        change();
        await null;
      };
      await step(
        "parse",
        () => (root.innerHTML = "<slot id=x name=x></slot><slot id=y name=y></slot><slot id=rest></slot>"),
      );
      await step("text", () => $("host").append("one", "two"));
      await step("comment", () => $("host").append(new Comment()));
      await step("slot attribute", () => ($("b").slot = "y"));
      await step("fallback shown", () => root.getElementById("x").append("none"));
      await step("fallback hidden", () => root.getElementById("y").append("none"));
      await step("rename", () => (root.getElementById("x").name = "y"));
      await step("remove", () => root.getElementById("x").remove());
    },
    expected: {
      log: [
        "- parse",
        "x",
        "- text",
        "rest",
        "- comment",
        "- slot attribute",
        "x",
        "y",
        "- fallback shown",
        "x",
        "- fallback hidden",
        "- rename",
        "x",
        "y",
        "- remove",
        "y",
      ],
    },
  },
  "assign-moves-nodes-between-slots-and-on-the-screen": {
    html: `<div id="host"><div id="a" style="height:10px"></div><div id="b" style="height:20px"></div></div>`,
    async observe() {
      const root = $("host").attachShadow({ mode: "open", slotAssignment: "manual" });
      root.innerHTML = "<slot id=first></slot><slot id=second></slot>";
      root.onslotchange = (event) => log("slotchange", event.target.id);
      const [first, second] = root.children;
      const show = () =>
        log(first.assignedNodes().map(label), second.assignedNodes().map(label), $("host").offsetHeight);
      show();
      first.assign($("b"), $("a"), $("b"));
      show();
      log($("a").offsetTop - $("b").offsetTop);
      await null;
      second.assign($("a"));
      first.assign();
      show();
      log(attempt(() => first.assign(new Comment())));
    },
    expected: {
      log: [
        [[], [], 0],
        [["b", "a"], [], 30],
        20,
        ["slotchange", "first"],
        [[], ["a"], 10],
        "throws TypeError",
        ["slotchange", "first"],
        ["slotchange", "second"],
      ],
    },
  },
  "a-reference-target-takes-labels-and-controls-and-stays-hidden": {
    html: `<label id="l" for="field">Name</label><button id="reset" type="reset" form="holder"></button>
      <div id="field"><template shadowrootmode="open" shadowrootreferencetarget="in"><input id="in" type="checkbox"></template></div>
      <div id="holder"><template shadowrootmode="open" shadowrootreferencetarget="f"><form id="f"><input value="a"></form></template></div>`,
    script() {
      const [box, form] = [$("field").shadowRoot.firstChild, $("holder").shadowRoot.firstChild];
      $("l").click();
      form.firstChild.value = "b";
      $("reset").click();
      log(box.checked, form.firstChild.value, [...form.elements].map(label));
      log(label($("l").control), label($("reset").form), [...box.labels].map(label));
      log($("field").getHTML({ shadowRoots: [$("field").shadowRoot] }));
      $("field").shadowRoot.referenceTarget = "nothing";
      log($("l").control);
    },
    expected: {
      log: [
        [true, "a", ["reset", "input"]],
        ["field", "holder", ["l"]],
        '<template shadowrootmode="open" shadowrootreferencetarget="in"><input id="in" type="checkbox"></template>',
        null,
      ],
    },
  },
  "a-composed-path-outlives-a-move-out-of-a-closed-tree": {
    html: `<div id="host"></div>`,
    script() {
      const inner = $("host").attachShadow({ mode: "closed" }).appendChild(document.createElement("p"));
      $("host").addEventListener("x", (event) => {
        $("host").append(inner);
        log(event.composedPath().map(label));
      });
      inner.dispatchEvent(new Event("x", { composed: true }));
    },
    expected: { log: [["host", "body", "html", "#document", "window"]] },
  },
  "slotted-text-is-hit-as-its-hosts": {
    html: `<div id="host" style="position:fixed;top:0;left:0">some text</div>`,
    script() {
      const root = $("host").attachShadow({ mode: "open" });
      root.innerHTML = "<slot></slot>";
      log(label(root.elementFromPoint(8, 8)));
    },
    expected: { log: ["host"] },
  },
  "offsets-of-an-event-at-an-inline-element-count-from-its-block": {
    html: `<p style="position:fixed;top:10px;left:20px;margin:0;padding:5px;border:2px solid"><b id="b">text</b></p>`,
    script() {
      $("b").onclick = (event) => log(event.offsetX, event.offsetY);
      $("b").dispatchEvent(new MouseEvent("click", { clientX: 40, clientY: 20 }));
    },
    expected: { log: [[20, 10]] },
  },
  "aria-attributes-reflect-as-elements": {
    html: `<p id="a" aria-labelledby="b missing c"></p><p id="b"></p><p id="c"></p>`,
    script() {
      const a = $("a");
      const list = a.ariaLabelledByElements;
      log(list.map(label), Object.isFrozen(list), list === a.ariaLabelledByElements, a.ariaOwnsElements);
      const loose = document.createElement("i");
      a.ariaLabelledByElements = [loose, $("c")];
      log(a.getAttribute("aria-labelledby"), a.ariaLabelledByElements.map(label));
      document.body.append(loose);
      log(a.ariaLabelledByElements.map(label));
      a.setAttribute("aria-labelledby", "");
      a.ariaActiveDescendantElement = loose;
      log(a.ariaLabelledByElements, label(a.ariaActiveDescendantElement));
    },
    expected: {
      log: [
        [["b", "c"], true, true, null],
        ["", ["c"]],
        ["i", "c"],
        [[], "i"],
      ],
    },
  },
  "a-scoped-registry-defines-only-its-own-elements": {
    html: `<div id="host"></div><x-a id="outer"></x-a>
      <div id="late"><template shadowrootmode="open" shadowrootcustomelementregistry><x-a></x-a></template></div>`,
    script() {
      const scoped = new CustomElementRegistry();
      const root = $("host").attachShadow({ mode: "open", customElementRegistry: scoped });
      root.innerHTML = "<p><x-a></x-a></p>";
      class Inner extends HTMLElement {}
      scoped.define("x-a", Inner);
      customElements.define("x-a", class Outer extends HTMLElement {});
      const kind = (element) => element.constructor.name;
      const [inner, late] = [root.querySelector("x-a"), $("late").shadowRoot.firstChild];
      log(
        kind(inner),
        kind($("outer")),
        kind(late),
        late.customElementRegistry,
        attempt(() => new Inner()),
      );
      scoped.initialize($("late").shadowRoot);
      log(kind(late), kind(inner.cloneNode()), kind(document.createElement("x-a", { customElementRegistry: scoped })));
      const inert = document.implementation.createHTMLDocument();
      log(kind(document.importNode(inert.createElement("x-a"), { customElementRegistry: scoped })));
      log(attempt(() => inert.createElement("p", { customElementRegistry: customElements })));
      log(kind(document.body.appendChild(inert.createElement("x-a"))));
    },
    expected: {
      log: [
        ["Inner", "Outer", "HTMLElement", null, "throws TypeError"],
        ["Inner", "Inner", "Inner"],
        "Inner",
        "throws NotSupportedError",
        "Outer",
      ],
    },
  },
};

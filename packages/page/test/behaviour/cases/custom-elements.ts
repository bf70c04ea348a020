// Custom elements and their internals.

export default {
  "the-parser-constructs-before-attributes-and-connects-before-children": {
    html: `<script>
      customElements.define("x-a", class extends HTMLElement {
        static observedAttributes = ["a", "b"];
        constructor() {
          super();
          log("new", this.attributes.length, this.parentNode, attempt(() => document.write("x")));
          Promise.resolve().then(() => log("microtask", this.attributes.length));
        }
        attributeChangedCallback(...args) { log(...args, this.attributes.length, this.isConnected); }
        connectedCallback() { log("connected", this.childNodes.length); }
      });
    </script><x-a b="1" c="2" a="3">text</x-a><template><x-a></x-a></template><svg><x-a></x-a></svg>`,
    expected: {
      log: [
        ["new", 0, null, "throws InvalidStateError"],
        ["microtask", 0],
        ["b", null, "1", null, 3, false],
        ["a", null, "3", null, 3, false],
        ["connected", 0],
      ],
    },
  },
  "upgrades-come-in-shadow-including-order": {
    html: `<x-a id="a" v="1"><x-a id="c"></x-a></x-a><template id="t"><x-a id="d"></x-a></template>`,
    script() {
      $("a").attachShadow({ mode: "open" }).innerHTML = "<x-a id=b></x-a>";
      const loose = Object.assign(document.createElement("x-a"), { id: "loose" });
      class A extends HTMLElement {
        static observedAttributes = ["v"];
        constructor() {
          super();
          log("new", this.id, this.matches(":defined"));
        }
        attributeChangedCallback(name, old, value) {
          log(name, old, value);
        }
        connectedCallback() {
          log("connected", this.id, this.matches(":defined"));
        }
      }
      customElements.whenDefined("x-a").then((found) => log("defined", found === A));
      customElements.define("x-a", A);
      log(loose instanceof A, $("t").content.cloneNode(true).firstChild instanceof A);
      customElements.upgrade(loose);
      document.importNode($("t").content, true);
      document.createElement("div").innerHTML = "<x-a id=e></x-a>";
      log(customElements.getName(A), customElements.get("x-a") === A, new A().outerHTML);
    },
    expected: {
      log: [
        ["new", "a", false],
        ["v", null, "1"],
        ["connected", "a", true],
        ["new", "b", false],
        ["connected", "b", true],
        ["new", "c", false],
        ["connected", "c", true],
        [false, false],
        ["new", "loose", false],
        ["new", "d", false],
        ["new", "e", false],
        ["new", "", true],
        ["x-a", true, "<x-a></x-a>"],
        ["defined", true],
      ],
    },
  },
  "reactions-run-before-each-call-returns": {
    html: `<p id="p"></p>`,
    script() {
      class A extends HTMLElement {
        static observedAttributes = ["class", "style", "data-x", "title"];
        attributeChangedCallback(name, _, value) {
          log(`${name}=${value}`);
        }
        connectedCallback() {
          log(`connected ${this.isConnected}`);
        }
        disconnectedCallback() {
          log(`disconnected ${this.isConnected}`);
        }
        adoptedCallback(from, to) {
          log("adopted", from === document, to === this.ownerDocument);
        }
      }
      customElements.define("x-a", A);
      const a = new A();
      const steps = [
        () => a.classList.add("k"),
        () => Object.assign(a.style, { color: "red" }),
        () => Object.assign(a.dataset, { x: 1 }),
        () => delete a.dataset.x,
        () => Object.assign(a, { title: "t", id: "unobserved" }),
        () => $("p").append(a),
        () => document.body.append(a),
        () => document.implementation.createHTMLDocument().body.append(a),
      ];
      for (const [index, step] of steps.entries()) {
        step();
        log(index);
      }
    },
    expected: {
      log: [
        "class=k",
        0,
        "style=color: red;",
        1,
        "data-x=1",
        2,
        "data-x=null",
        3,
        "title=t",
        4,
        "connected true",
        5,
        "disconnected true",
        "connected true",
        6,
        "disconnected true",
        ["adopted", true, true],
        "connected true",
        7,
      ],
    },
  },
  "bad-definitions-are-refused": {
    script() {
      const define = (...args) => log(attempt(() => customElements.define(...args)) ?? "ok");
      class A extends HTMLElement {}
      log(attempt(() => new A()));
      log(attempt(() => new HTMLElement()));
      define("plain", A);
      define("x-a", () => {});
      define("x-a", A, { extends: "x-b" });
      define("x-a", A, { extends: "bgsound" });
      define("x-a", A);
      define("x-b", A);
      define("x-a", class extends HTMLElement {});
      class Wrong extends HTMLButtonElement {}
      define("x-wrong", Wrong);
      log(attempt(() => new Wrong()));
      customElements.whenDefined("plain").catch((error) => log(error.name));
    },
    expected: {
      log: [
        "throws TypeError",
        "throws TypeError",
        "throws SyntaxError",
        "throws TypeError",
        "throws NotSupportedError",
        "throws NotSupportedError",
        "ok",
        "throws NotSupportedError",
        "throws NotSupportedError",
        "ok",
        "throws TypeError",
        "SyntaxError",
      ],
    },
  },
  "a-failed-constructor-is-reported": {
    html: `<x-a id="a"></x-a>`,
    script() {
      addEventListener("error", (event) => log(event.error.name));
      class A extends HTMLElement {
        constructor() {
          super();
          throw new RangeError("broken");
        }
        connectedCallback() {
          log("connected");
        }
      }
      customElements.define("x-a", A);
      document.body.append($("a"));
      log($("a").matches(":defined"), document.createElement("x-a") instanceof HTMLUnknownElement);
    },
    expected: {
      log: ["RangeError", "RangeError", [false, true]],
      console: ["uncaught RangeError: broken", "uncaught RangeError: broken"],
    },
  },
  "built-in-elements-are-customised": {
    html: `<button is="x-b" id="early"></button><script>
      log($("early").matches(":defined"));
      class B extends HTMLButtonElement { connectedCallback() { log("connected", this.id, this.type); } }
      customElements.define("x-b", B, { extends: "button" });
    </script><button is="x-b" id="late" type="reset"></button><p is="x-b" id="other"></p><x-b id="tag"></x-b>`,
    observe: () => [
      document.createElement("button", { is: "x-b" }).cloneNode() instanceof B,
      new B().outerHTML,
      attempt(() => new B().attachInternals()),
      [...document.querySelectorAll(":not(:defined)")].map(label),
    ],
    expected: {
      log: [false, ["connected", "early", "submit"], ["connected", "late", "reset"]],
      observed: [true, '<button is="x-b"></button>', "throws NotSupportedError", ["other", "tag"]],
    },
  },
  "definition-and-states-restyle": {
    html: `<style>x-a:not(:defined) { display: none } x-a:state(on) { display: flex }</style><x-a id="a"></x-a>`,
    script() {
      const show = () => log(getComputedStyle($("a")).display);
      show();
      customElements.define("x-a", class extends HTMLElement {});
      show();
      const internals = $("a").attachInternals();
      const { states } = internals;
      states.add("on");
      states.add("other");
      show();
      log([...states], [...states.entries()], states.size, states.delete("on"), states.has("on"));
      show();
      log(attempt(() => $("a").attachInternals()));
      log(attempt(() => internals.form));
      log($("a").attachShadow({ mode: "closed" }) === internals.shadowRoot);
    },
    expected: {
      log: [
        "none",
        "inline",
        "flex",
        [
          ["on", "other"],
          [
            ["on", "on"],
            ["other", "other"],
          ],
          2,
          true,
          false,
        ],
        "inline",
        "throws NotSupportedError",
        "throws NotSupportedError",
        true,
      ],
    },
  },
  "a-form-associated-element-follows-its-form": {
    html: `<form id="f"><fieldset id="s"><label for="a">A</label><x-a id="a" name="a"></x-a></fieldset></form><form id="g"></form>`,
    script() {
      class A extends HTMLElement {
        static formAssociated = true;
        internals = this.attachInternals();
        formAssociatedCallback(form) {
          log("form", label(form));
        }
        formDisabledCallback(disabled) {
          log("disabled", disabled, this.matches(":disabled"));
        }
        formResetCallback() {
          log("reset");
        }
      }
      customElements.define("x-a", A);
      const [a, f] = [$("a"), $("f")];
      const { internals } = a;
      const entries = () => log([...new FormData(f)]);
      entries();
      internals.setFormValue("1");
      entries();
      const data = new FormData();
      data.append("x", "2");
      internals.setFormValue(data);
      data.append("y", "3");
      entries();
      $("s").disabled = true;
      entries();
      $("s").disabled = false;
      log(attempt(() => internals.setValidity({ tooLong: true })));
      internals.setValidity({ tooLong: true }, "Shorter, please");
      log(f.checkValidity(), f.matches(":invalid"), internals.validity.tooLong, internals.validationMessage);
      log(f.elements.a === a, internals.labels.length, internals.willValidate);
      f.reset();
      a.setAttribute("form", "g");
      $("g").id = "h";
      a.removeAttribute("form");
      a.remove();
    },
    expected: {
      log: [
        ["form", "f"],
        [],
        [["a", "1"]],
        [["x", "2"]],
        ["disabled", true, true],
        [],
        ["disabled", false, false],
        "throws TypeError",
        [false, true, true, "Shorter, please"],
        [true, 1, true],
        "reset",
        ["form", "g"],
        ["form", null],
        ["form", "f"],
        ["form", null],
      ],
    },
  },
  "svg-elements-have-their-interfaces": {
    html: `<svg id="s" class="icon"><a id="a" xlink:href="/x"><path id="p"/></a></svg>`,
    script() {
      $("s").className.baseVal = "big";
      $("a").target.baseVal = "_top";
      log($("a").href.baseVal);
      log($("s").outerHTML, $("s").className.animVal, $("s").ownerSVGElement, label($("p").ownerSVGElement));
      log($("p") instanceof SVGGeometryElement, $("a") instanceof SVGAElement, `${$("p").className}`);
    },
    expected: {
      log: [
        "/x",
        [
          '<svg id="s" class="big"><a id="a" xlink:href="/x" target="_top"><path id="p"></path></a></svg>',
          "big",
          null,
          "s",
        ],
        [true, true, "[object SVGAnimatedString]"],
      ],
    },
  },
};

// Faults that users met in other engines.

export default {
  "image-button-submits": {
    html: `<form action="/map"><input name="zoom" value="3"><input type="image" id="go" name="spot" alt="Map"></form>`,
    act: (tab) => {
      tab.read(() => $("go").click());
    },
    expected: { requests: [{ method: "GET", path: "/map?zoom=3&spot.x=0&spot.y=0" }] },
  },
  "textarea-newlines-are-sent-as-crlf": {
    html: `<form action="/note"><textarea id="t" name="note"></textarea><button id="go">Save</button></form>`,
    act(tab) {
      tab.type("#t", "a\n\nb");
      const value = tab.read(() => $("t").value);
      tab.click("#go");
      return value;
    },
    expected: { result: "a\n\nb", requests: [{ method: "GET", path: "/note?note=a%0D%0A%0D%0Ab" }] },
  },
  "keyup-drives-a-live-filter": {
    html: `<input id="q">`,
    script() {
      trace(document, "keypress keyup", (e) => `${e.key} [${$("q").value}]`);
    },
    act(tab) {
      tab.type("#q", "ok");
      tab.press("Backspace");
    },
    expected: {
      log: ["keypress q o []", "keyup q o [o]", "keypress q k [o]", "keyup q k [ok]", "keyup q Backspace [o]"],
    },
  },
  "late-script-fires-its-load-listener": {
    files: { "/widget.js": `log("widget runs")` },
    script() {
      window.onload = () =>
        setTimeout(() => {
          const tag = document.createElement("script");
          tag.addEventListener("load", () => log("done"));
          tag.src = "/widget.js";
          document.head.append(tag);
        });
    },
    expected: { log: ["widget runs", "done"] },
  },
  "click-method-toggles-a-checkbox": {
    html: `<input type="checkbox" id="c" hidden><label id="l" for="c">News</label>`,
    observe() {
      trace(document, "input change", (e) => e.target.checked);
      $("c").click();
      $("l").click();
    },
    expected: { log: ["input c true", "change c true", "input c false", "change c false"] },
  },
  "current-script-locates-the-bundle": {
    html: `<script src="/assets/loader.js" data-app="main"></script><script type="module">log(document.currentScript)</script>`,
    files: {
      "/assets/loader.js": `const me = document.currentScript; log(new URL(me.dataset.app + ".js", me.src).href);`,
    },
    observe: () => document.currentScript,
    expected: { log: ["https://app.test/assets/main.js", null], observed: null },
  },
  "click-method-is-not-reentrant": {
    html: `<div id="zone" onclick="log('zone'); if (seen.length < 9) $('c').click()"><input type="checkbox" id="c"></div>`,
    observe() {
      $("c").click();
      return $("c").checked;
    },
    expected: { log: ["zone"], observed: true },
  },
  "typing-bypasses-a-value-tracker": {
    html: `<div id="root"><input id="name"></div>`,
    script() {
      const { get, set } = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value");
      let known = "";
      Object.defineProperty($("name"), "value", {
        get,
        set(text) {
          known = text;
          set.call(this, text);
        },
      });
      log("oninput" in document);
      $("root").addEventListener("input", ({ target }) => {
        if (target.value !== known) target.value = target.value.toUpperCase();
      });
    },
    act: (tab) => tab.type("#name", "abc"),
    observe: () => $("name").value,
    expected: { log: [true], observed: "ABC" },
  },
  "blank-frame-has-its-own-globals": {
    html: "<body>",
    observe() {
      const { contentWindow: inner } = document.body.appendChild(document.createElement("iframe"));
      return [
        inner.location.href,
        ["Object", "Promise", "XMLHttpRequest", "Node"].map((name) => [
          typeof inner[name],
          inner[name] === window[name],
        ]),
        Object.getPrototypeOf(new inner.Array()) === Array.prototype,
        inner.document.body.localName,
      ];
    },
    expected: {
      observed: [
        "about:blank",
        [
          ["function", false],
          ["function", false],
          ["function", false],
          ["function", false],
        ],
        false,
        "body",
      ],
    },
  },
  "label-leaves-a-disabled-checkbox-alone": {
    html: `<label><input type="checkbox" id="c" disabled> <span id="text">Sold out</span></label>`,
    script() {
      trace(document, "click change");
    },
    act: (tab) => tab.click("#text"),
    observe: () => $("c").checked,
    expected: { log: ["click text"], observed: false },
  },
  "required-radio-group-blocks-submission": {
    html: `<form id="f" onsubmit="return false"><input type="radio" name="ship" id="post" required><input type="radio" name="ship" id="collect"><button id="go">Order</button></form>`,
    script() {
      trace(document, "invalid submit");
    },
    act(tab) {
      for (const id of ["#go", "#collect", "#go"]) tab.click(id);
    },
    expected: { log: ["invalid post", "invalid collect", "submit f"] },
  },
  "active-element-is-cleared-before-blur": {
    html: `<input id="a"><input id="b">`,
    observe() {
      $("a").focus();
      trace(document, "blur focus", () => `active ${label(document.activeElement)}`);
      $("b").focus();
      $("b").blur();
    },
    expected: { log: ["blur a active body", "focus b active b", "blur b active body"] },
  },
  "history-without-a-url": {
    observe() {
      return [undefined, null, ""].map((url) => {
        history.replaceState(null, "", "/inbox?page=2#unread");
        history.replaceState({}, "", url);
        return location.href;
      });
    },
    expected: {
      observed: [
        "https://app.test/inbox?page=2#unread",
        "https://app.test/inbox?page=2#unread",
        "https://app.test/inbox?page=2#unread",
      ],
    },
  },
  "request-submit-has-no-submitter": {
    html: `<form id="f"><input name="city" value="Oslo"><button name="via" value="button">Go</button></form>`,
    observe() {
      $("f").onsubmit = (e) => {
        e.preventDefault();
        log(e.submitter, [...new FormData(e.target, e.submitter)]);
      };
      $("f").requestSubmit();
    },
    expected: { log: [[null, [["city", "Oslo"]]]] },
  },
  "target-survives-stopped-propagation": {
    html: `<button id="b" onclick="window.kept = event; event.stopPropagation()">Go</button>`,
    act: (tab) => tab.click("#b"),
    observe: () => [
      label(kept.target),
      label(kept.currentTarget),
      kept.eventPhase,
      kept.cancelBubble,
      kept.composedPath().length,
    ],
    expected: { observed: ["b", null, 0, false, 0] },
  },
  "parsed-option-is-the-selected-one": {
    html: `<div id="host"></div>`,
    observe: () =>
      ["<option>s<option>m<option>l<option selected>xl", "<option selected>s<option>m<option selected>l<option>xl"].map(
        (options) => {
          $("host").innerHTML = `<select id="size">${options}</select>`;
          return [$("size").selectedIndex, $("size").value, $("size").selectedOptions.length];
        },
      ),
    expected: {
      observed: [
        [3, "xl", 1],
        [2, "l", 1],
      ],
    },
  },
  "untyped-button-honours-formaction": {
    html: `<form id="report" action="/view" method="post"><input name="year" value="2020"></form>
      <button id="go" form="report" formaction="/export" formmethod="get">Export</button>`,
    act: (tab) => tab.click("#go"),
    expected: { requests: [{ method: "GET", path: "/export?year=2020" }] },
  },
  "readystatechange-reaches-listeners": {
    script() {
      trace(document, "readystatechange DOMContentLoaded", () => document.readyState);
    },
    expected: {
      log: [
        "readystatechange #document interactive",
        "DOMContentLoaded #document interactive",
        "readystatechange #document complete",
      ],
    },
  },
  "menu-opens-on-mousedown": {
    html: `<button id="b" onmousedown="$('menu').hidden = false">Menu</button><p id="menu" hidden>Item</p>`,
    script() {
      trace(document, "mousedown mouseup click");
    },
    act(tab) {
      tab.read(() => {
        $("b").click();
        log($("menu").hidden);
      });
      tab.click("#b");
    },
    observe: () => $("menu").hidden,
    expected: { log: ["click b", true, "mousedown b", "mouseup b", "click b"], observed: false },
  },
};

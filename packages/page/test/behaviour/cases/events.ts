// Event dispatch: phases, listener options, inline handlers, pointer input and shadow trees.

const nest = `<div id="outer"><div id="inner"><button id="b">Go</button></div></div>`;
const click = (tab) => tab.click("#b");
const box = "width:100px;height:40px";

export default {
  "capture-target-bubble": {
    html: nest,
    script() {
      for (const node of [window, document, $("outer"), $("inner"), $("b")]) {
        node.addEventListener("click", (e) => log(`bubble ${label(e.currentTarget)} ${e.eventPhase}`));
        node.addEventListener("click", (e) => log(`capture ${label(e.currentTarget)} ${e.eventPhase}`), true);
      }
    },
    act: click,
    expected: {
      log: [
        "capture window 1",
        "capture #document 1",
        "capture outer 1",
        "capture inner 1",
        "capture b 2",
        "bubble b 2",
        "bubble inner 3",
        "bubble outer 3",
        "bubble #document 3",
        "bubble window 3",
      ],
    },
  },
  "stop-propagation-finishes-the-node": {
    html: nest,
    script() {
      $("b").addEventListener("click", () => log("button"));
      $("inner").addEventListener("click", (e) => {
        e.stopPropagation();
        log("inner 1");
      });
      $("inner").addEventListener("click", (e) => log("inner 2", e.cancelBubble));
      $("outer").addEventListener("click", () => log("outer"));
    },
    act: click,
    expected: { log: ["button", "inner 1", ["inner 2", true]] },
  },
  "stop-immediate-keeps-the-default": {
    html: `<div id="outer"><input type="checkbox" id="b"></div>`,
    script() {
      $("b").addEventListener("click", (e) => {
        e.stopImmediatePropagation();
        log("first");
      });
      $("b").addEventListener("click", () => log("second"));
      $("outer").addEventListener("click", () => log("outer"));
    },
    act: click,
    observe: () => $("b").checked,
    expected: { log: ["first"], observed: true },
  },
  "once-signal-and-duplicates": {
    html: nest,
    script() {
      const stop = new AbortController();
      const twice = () => log("added twice");
      $("b").addEventListener("click", () => log("once"), { once: true });
      $("b").addEventListener("click", twice);
      $("b").addEventListener("click", twice, { capture: false });
      $("b").addEventListener(
        "click",
        () => {
          log("signal");
          stop.abort();
        },
        { signal: stop.signal },
      );
      $("b").addEventListener("click", {
        name: "object",
        handleEvent() {
          log(this.name);
        },
      });
    },
    act(tab) {
      click(tab);
      click(tab);
    },
    expected: { log: ["once", "added twice", "signal", "object", "added twice", "object"] },
  },
  "passive-cannot-cancel": {
    html: `<input type="checkbox" id="b">`,
    script() {
      $("b").addEventListener(
        "click",
        (e) => {
          e.preventDefault();
          log(e.defaultPrevented);
        },
        { passive: true },
      );
    },
    act: click,
    observe: () => $("b").checked,
    expected: { log: [false], observed: true },
  },
  "listeners-and-tree-change-during-dispatch": {
    html: nest,
    script() {
      const removed = () => log("removed");
      $("b").addEventListener("click", function () {
        this.removeEventListener("click", removed);
        this.addEventListener("click", () => log("added to the target"));
        $("outer").addEventListener("click", (e) => log("added to an ancestor", e.target.isConnected));
        $("inner").remove();
      });
      $("b").addEventListener("click", removed);
    },
    act: click,
    expected: { log: [["added to an ancestor", false]] },
  },
  "inline-return-false": {
    html: `<div id="outer"><input type="checkbox" id="a" onclick="return false"><input type="checkbox" id="b" onclick="return 0">
      <input type="checkbox" id="c"></div>`,
    script() {
      $("c").addEventListener("click", () => false);
      $("outer").onclick = (e) => log(e.target.id, e.defaultPrevented);
    },
    act(tab) {
      for (const id of ["#a", "#b", "#c"]) tab.click(id);
    },
    observe: () => ["a", "b", "c"].map((id) => $(id).checked),
    expected: {
      log: [
        ["a", true],
        ["b", false],
        ["c", false],
      ],
      observed: [false, true, true],
    },
  },
  "inline-scope-chain": {
    html: `<title>Shop</title><form method="post"><input name="amount" value="7">
      <button id="b" type="button" value="mine" onclick="log(value, amount.value, method, typeof URL, compatMode, level, this.id, event.type)">Go</button></form>`,
    script() {
      window.value = window.amount = window.method = window.level = "global";
    },
    act: click,
    expected: { log: [["mine", "7", "post", "string", "CSS1Compat", "global", "b", "click"]] },
  },
  "handler-keeps-its-place-among-listeners": {
    html: `<button id="b" onclick="log('attribute')">Go</button>`,
    script() {
      $("b").addEventListener("click", () => log("listener"));
      $("b").onclick = () => log("replaced");
    },
    act(tab) {
      click(tab);
      tab.read(() => {
        $("b").onclick = null;
        $("b").setAttribute("onclick", "log('set again')");
      });
      click(tab);
    },
    expected: { log: ["replaced", "listener", "listener", "set again"] },
  },
  "throwing-handler": {
    html: `<div id="outer"><input type="checkbox" id="b"></div>`,
    script() {
      addEventListener("error", (e) => log("error event", e.error.name));
      $("b").addEventListener("click", () => {
        throw new RangeError("no stock left");
      });
      $("b").addEventListener("click", () => console.warn("next listener", 2));
      $("outer").addEventListener("click", () => log("bubbled"));
    },
    act: click,
    observe: () => $("b").checked,
    expected: {
      log: [["error event", "RangeError"], "bubbled"],
      observed: true,
      console: ["uncaught RangeError: no stock left", "warn: next listener 2"],
    },
  },
  "microtasks-between-listeners": {
    html: nest,
    script() {
      for (const id of ["b", "outer"]) {
        $(id).addEventListener("click", () => {
          log(`listener ${id}`);
          Promise.resolve().then(() => log(`microtask ${id}`));
        });
      }
    },
    act(tab) {
      click(tab);
      tab.read(() => {
        log("from script");
        $("b").click();
        log("returned");
      });
    },
    expected: {
      log: [
        "listener b",
        "microtask b",
        "listener outer",
        "microtask outer",
        "from script",
        "listener b",
        "listener outer",
        "returned",
        "microtask b",
        "microtask outer",
      ],
    },
  },
  "pointer-sequence": {
    html: `<div id="outer" style="margin:50px;padding:20px"><button id="b" style="${box}">Go</button></div>`,
    script() {
      trace(
        $("outer"),
        "mouseover mouseenter pointerdown mousedown focus pointerup mouseup click",
        (e) => `${e.constructor.name} ${e.buttons} ${e.detail} ${e.isTrusted}`,
      );
    },
    act: click,
    expected: {
      log: [
        "mouseover b MouseEvent 0 0 true",
        "mouseenter outer MouseEvent 0 0 true",
        "mouseenter b MouseEvent 0 0 true",
        "pointerdown b PointerEvent 1 0 true",
        "mousedown b MouseEvent 1 1 true",
        "focus b FocusEvent undefined 0 true",
        "pointerup b PointerEvent 0 0 true",
        "mouseup b MouseEvent 0 1 true",
        "click b PointerEvent 0 1 true",
      ],
    },
  },
  "press-and-release-on-different-nodes": {
    html: `<div id="outer"><div id="a" style="${box}"></div><input type="checkbox" id="b" style="${box}"></div>`,
    script() {
      trace(document, "mousedown mouseup");
      trace($("a"), "click");
      trace($("b"), "click");
    },
    act(tab) {
      tab.hover("#a");
      tab.mouse("down");
      tab.hover("#b");
      tab.mouse("up");
    },
    observe: () => $("b").checked,
    expected: { log: ["mousedown a", "mouseup b"], observed: false },
  },
  "double-and-right-click": {
    html: `<div id="b" style="${box}" oncontextmenu="return false"></div>`,
    script() {
      trace(document, "mousedown click dblclick contextmenu auxclick", (e) => e.button);
    },
    act(tab) {
      tab.click("#b", { count: 2 });
      tab.click("#b", { button: "right" });
    },
    expected: {
      log: [
        "mousedown b 0",
        "click b 0",
        "mousedown b 0",
        "click b 0",
        "dblclick b 0",
        "mousedown b 2",
        "contextmenu b 2",
        "auxclick b 2",
      ],
    },
  },
  "hit-testing-overlays": {
    html: `<style>body { margin: 0 } div { position: absolute; top: 0; ${box} }</style>
      <div id="raised" style="left:0;z-index:1"></div><div id="later" style="left:0"></div>
      <div id="under" style="left:100px"></div><div id="ghost" style="left:100px;pointer-events:none"></div>
      <div id="shown" style="left:200px"></div><div id="hidden" style="left:200px;visibility:hidden"></div>
      <div id="covered" style="left:300px"></div><div id="clear" style="left:300px;opacity:0"></div>`,
    script() {
      trace(document, "click", (e) => `${e.clientX} ${e.offsetX}`);
    },
    act(tab) {
      for (const x of [30, 130, 230, 330]) tab.click([x, 20]);
    },
    expected: { log: ["click raised 30 30", "click under 130 30", "click shown 230 30", "click clear 330 30"] },
  },
  "shadow-retargeting": {
    html: `<div id="host" style="${box}"></div>`,
    script() {
      const root = $("host").attachShadow({ mode: "open" });
      root.innerHTML = `<button id="inside" style="width:100%;height:100%">Go</button>`;
      for (const node of [root, $("host"), document]) {
        node.addEventListener("click", (e) =>
          log(label(node), label(e.target), e.eventPhase, e.composedPath().map(label).join(" ")),
        );
      }
    },
    act: (tab) => tab.click("#host"),
    observe: () => [label(document.activeElement), label($("host").shadowRoot.activeElement)],
    expected: {
      log: [
        ["#document-fragment", "inside", 3, "inside #document-fragment host body html #document window"],
        ["host", "host", 2, "inside #document-fragment host body html #document window"],
        ["#document", "host", 3, "inside #document-fragment host body html #document window"],
      ],
      observed: ["host", "inside"],
    },
  },
  "slotted-click-and-uncomposed-change": {
    html: `<div id="host"><button id="b">Go</button></div>`,
    script() {
      const root = $("host").attachShadow({ mode: "open" });
      root.innerHTML = `<p id="wrap"><slot></slot></p><input id="tick" type="checkbox">`;
      trace(root, "click input change", () => "in the root");
      trace(document, "click input change", () => "in the document");
    },
    act(tab) {
      click(tab);
      tab.click("#host >>> #tick");
    },
    expected: {
      log: [
        "click b in the document",
        "click b in the root",
        "click host in the document",
        "click tick in the root",
        "input host in the document",
        "input tick in the root",
        "change tick in the root",
      ],
    },
  },
  "script-made-events": {
    html: nest,
    observe() {
      $("outer").addEventListener("ping", (e) => {
        log(e.detail, e.isTrusted, window.event === e);
        e.preventDefault();
      });
      $("b").addEventListener("again", (e) => log(attempt(() => $("b").dispatchEvent(e))));
      $("b").dispatchEvent(new Event("again"));
      const send = (init) => $("b").dispatchEvent(new CustomEvent("ping", init));
      return [
        send({ detail: 1 }),
        send({ detail: 2, bubbles: true }),
        send({ detail: 3, bubbles: true, cancelable: true }),
      ];
    },
    expected: { log: ["throws InvalidStateError", [2, false, true], [3, false, true]], observed: [true, true, false] },
  },
};

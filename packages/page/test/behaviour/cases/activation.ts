// What a click does by default: labels, checkboxes, radio buttons, disclosure widgets, dialogs, popovers and links.

const clicks =
  (...selectors) =>
  (tab) => {
    for (const selector of selectors) tab.click(selector);
  };

export default {
  "label-forwards-to-its-checkbox": {
    html: `<label id="l" for="c">Agree</label> <input type="checkbox" id="c">`,
    script() {
      trace(document, "click focus input change", () => $("c").checked);
    },
    act: clicks("#l"),
    expected: { log: ["click l false", "focus c false", "click c true", "input c true", "change c true"] },
  },
  "wrapping-label-toggles-once": {
    html: `<label id="l"><input type="checkbox" id="c"> <span id="s">Agree</span></label>`,
    script() {
      trace(document, "click change", () => $("c").checked);
    },
    act: clicks("#c", "#s"),
    expected: { log: ["click c true", "change c true", "click s true", "click c false", "change c false"] },
  },
  "cancelled-label-and-link-inside-label": {
    html: `<label id="l" for="c" onclick="event.preventDefault()">Agree</label>
      <label><input type="checkbox" id="c"> to the <a id="terms" href="#read">terms</a></label>`,
    script() {
      trace(document, "click change");
    },
    act: clicks("#l", "#terms"),
    observe: () => [$("c").checked, location.hash],
    expected: { log: ["click l", "click terms"], observed: [false, "#read"] },
  },
  "cancelled-click-restores-checkbox": {
    html: `<input type="checkbox" id="c">`,
    script() {
      $("c").indeterminate = true;
      trace(document, "input change");
      document.addEventListener("click", (e) => {
        log($("c").checked, $("c").indeterminate);
        e.preventDefault();
      });
    },
    act: clicks("#c"),
    observe: () => [$("c").checked, $("c").indeterminate],
    expected: { log: [[true, false]], observed: [false, true] },
  },
  "cancelled-click-restores-radio-group": {
    html: `<input type="radio" name="r" id="a" checked><input type="radio" name="r" id="b">`,
    script() {
      trace(document, "change");
      $("b").onclick = (e) => {
        log($("a").checked, $("b").checked);
        e.preventDefault();
      };
    },
    act: clicks("#b"),
    observe: () => [$("a").checked, $("b").checked],
    expected: { log: [[false, true]], observed: [true, false] },
  },
  "radio-groups-are-per-form": {
    html: `<form><input type="radio" name="r" id="a" checked><input type="radio" name="r" id="b"></form>
      <form><input type="radio" name="r" id="c" checked></form>`,
    script() {
      trace(document, "click change");
    },
    act: clicks("#b", "#b"),
    observe: () => ["a", "b", "c"].map((id) => [$(id).checked, $(id).hasAttribute("checked")]),
    expected: {
      log: ["click b", "change b", "click b"],
      observed: [
        [false, true],
        [true, false],
        [true, true],
      ],
    },
  },
  "disabled-fieldset-spares-its-legend": {
    html: `<fieldset disabled><legend><input type="checkbox" id="a"></legend>
      <input type="checkbox" id="b"><button id="c">Go</button></fieldset>`,
    script() {
      trace(document, "click change");
    },
    act: clicks("#a", "#b", "#c"),
    observe: () => ["a", "b"].map((id) => [$(id).checked, $(id).disabled, $(id).matches(":disabled")]),
    expected: {
      log: ["click a", "change a"],
      observed: [
        [true, false, false],
        [false, false, true],
      ],
    },
  },
  "only-mouse-events-activate": {
    html: `<input type="checkbox" id="c">`,
    observe() {
      trace(document, "change");
      return [new Event("click"), new MouseEvent("click")].map((e) => {
        $("c").dispatchEvent(e);
        return $("c").checked;
      });
    },
    expected: { log: ["change c"], observed: [false, true] },
  },
  "summary-toggles-details": {
    html: `<details id="d"><summary id="s">More</summary><p id="p">Text</p></details>`,
    script() {
      $("s").onclick = () => log(`click ${$("d").open}`);
      $("d").ontoggle = (e) => log(`toggle ${e.oldState} ${e.newState} ${$("p").checkVisibility()}`);
    },
    act(tab) {
      tab.click("#s");

      tab.click("#s");
    },
    expected: { log: ["click false", "toggle closed open true", "click true", "toggle open closed false"] },
  },
  "named-details-exclude-each-other": {
    html: `<details id="a" name="faq" open><summary>One</summary>1</details>
      <details id="b" name="faq"><summary id="s">Two</summary>2</details>
      <details id="c" name="faq"><summary id="t" onclick="return false">Three</summary>3</details>`,
    act: clicks("#s", "#t"),
    observe: () => ["a", "b", "c"].map((id) => $(id).open),
    expected: { observed: [false, true, false] },
  },
  "modal-dialog-blocks-the-page-until-escape": {
    html: `<button id="open" onclick="$('d').showModal()">Open</button><input type="checkbox" id="behind">
      <dialog id="d"><button id="first">One</button><button id="second" autofocus>Two</button></dialog>`,
    script() {
      trace(document, "click cancel close");
    },
    act(tab) {
      tab.click("#open");
      tab.read(() => log(label(document.activeElement), $("d").matches(":modal")));
      tab.click("#behind");
      tab.press("Escape");
    },
    observe: () => [$("behind").checked, $("d").open, label(document.activeElement)],
    expected: {
      log: ["click open", ["second", true], "click d", "cancel d", "close d"],
      observed: [false, false, "open"],
    },
  },
  "dialog-form-closes-without-a-request": {
    html: `<dialog id="d"><form id="f" method="dialog" action="/never"><button value="no">No</button><button id="yes" value="yes">Yes</button></form></dialog>`,
    script() {
      $("d").showModal();
      trace(document, "submit close");
    },
    act(tab) {
      tab.click("#yes");
    },
    observe: () => [$("d").open, $("d").returnValue],
    expected: { log: ["submit f", "close d"], observed: [false, "yes"], requests: [] },
  },
  "popover-opens-and-light-dismisses": {
    html: `<button id="b" popovertarget="p">Menu</button><button id="elsewhere">Other</button><div id="p" popover>Items</div>`,
    script() {
      trace(document, "beforetoggle", (e) => `${e.newState} ${e.cancelable}`);
    },
    act(tab) {
      for (const selector of ["#b", "#p", "#elsewhere"]) {
        tab.click(selector);
        tab.read(() => log($("p").matches(":popover-open")));
      }
    },
    expected: { log: ["beforetoggle p open true", true, true, "beforetoggle p closed false", false] },
  },
  "link-navigates-from-a-child": {
    html: `<base href="/shop/"><a id="a" href="old" onclick="this.search = '?q=a b'"><b id="inside">Next</b></a>`,
    act: (tab) => {
      tab.click("#inside");
    },
    observe: () => [location.href, document.referrer],
    expected: {
      observed: ["https://app.test/shop/old?q=a%20b", "https://app.test/link-navigates-from-a-child"],
      requests: [{ method: "GET", path: "/shop/old?q=a%20b" }],
    },
  },
  "links-that-stay-on-the-page": {
    html: `<a id="a" href="/never" onclick="log('cancelled'); return false">A</a> <a id="b">B</a>
      <a id="c" href="javascript:void log('script%20url')">C</a>`,
    act(tab) {
      clicks("#a", "#b", "#c")(tab);
    },
    observe: () => location.pathname,
    expected: { log: ["cancelled", "script url"], observed: "/links-that-stay-on-the-page", requests: [] },
  },
  "fragment-link": {
    html: `<a id="a" href="#far">Jump</a><div style="height:3000px"></div><p id="far">Here</p>`,
    script() {
      window.onhashchange = (e) => log(e.oldURL, e.newURL);
    },
    act(tab) {
      tab.click("#a");
    },
    observe: () => [label(document.querySelector(":target")), scrollY > 2000],
    expected: {
      log: [["https://app.test/fragment-link", "https://app.test/fragment-link#far"]],
      observed: ["far", true],
      requests: [],
    },
  },
  "confirm-guards-a-link": {
    html: `<a id="a" href="/deleted" onclick="return confirm('Delete it?')">Delete</a>`,
    act(tab) {
      tab.click("#a");
      const asked = [...tab.dialogs];
      tab.accepts = true;
      tab.click("#a");
      return asked;
    },
    expected: { result: [["confirm", "Delete it?"]], requests: [{ method: "GET", path: "/deleted" }] },
  },
};

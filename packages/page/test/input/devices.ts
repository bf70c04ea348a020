// The less travelled keys, buttons and fields of the keyboard and the mouse.

const LIST = `<select id="t" multiple size="4"><option>a<option selected>b<option>c<option disabled>d<option>e</select>`;
const chosen = () => [...$("t").selectedOptions].map(({ text }) => text).join("");

function keys(html, pressed, types, observe) {
  return {
    html: `${html}<script>trace(document, "${types}", (e) => e.inputType ?? e.key ?? "")</script>`,
    act(tab) {
      tab.focus("#t");
      tab.press(...pressed.split(" "));
    },
    observe,
  };
}

export default {
  "Shift and the arrows in a list": keys(LIST, "Shift+ArrowDown Shift+ArrowDown Shift+ArrowUp", "change", chosen),
  "Control+A in a list": keys(LIST, "Control+a", "change", chosen),
  "Page Down in a drop-down": keys(
    `<select id="t"><option>a<option>b<option>c<option>d<option>e</select>`,
    "PageDown",
    "change",
    chosen,
  ),
  "a drag across a list": {
    html: LIST,
    script: () => trace(document, "input change mouseup click"),
    act(tab) {
      tab.hover("option");
      tab.mouse("down");
      tab.hover("option:nth-child(3)");
      tab.mouse("up");
    },
    observe: chosen,
  },
  "the context menu key": keys(`<button id="t">Go</button>`, "ContextMenu Shift+F10", "contextmenu"),
  "Control+Enter": keys(`<form onsubmit="return false"><input id="t"></form>`, "Control+Enter", "keypress submit"),
  "Shift+Insert and Shift+Delete": keys(
    `<input id="t" value="ab">`,
    "Control+a Shift+Delete Shift+Insert Shift+Insert",
    "input",
    () => $("t").value,
  ),
  "Page Down in a textarea": keys(`<textarea id="t">a\nb</textarea>`, "PageDown", "input", () => $("t").selectionStart),
  "Up in a field": keys(`<input id="t" value="abc">`, "End ArrowUp", "input", () => $("t").selectionStart),
  "the arrows in an empty number": keys(
    `<input id="t" type="number" min="5">`,
    "ArrowUp ArrowUp",
    "beforeinput input change",
    () => $("t").value,
  ),
  "keys report the selection": keys(`<input id="t">`, "a Shift+Home", "select selectionchange input"),
  "Backspace over a selection": keys(`<input id="t" value="ab cd">`, "Control+a Control+Backspace", "input"),
  "the fields of a press": {
    html: `<div style="position:relative;margin:20px"><p id="t" style="margin:5px;height:40px"></p></div>`,
    script() {
      const fields = "layerX layerY offsetX offsetY which detail altitudeAngle azimuthAngle".split(" ");
      trace(document, "pointerdown mousedown click contextmenu auxclick", (e) => fields.map((name) => e[name]));
      trace(document, "pointermove", (e) => [e.getCoalescedEvents().length, e.getPredictedEvents().length]);
    },
    act(tab) {
      tab.click([50, 40]);
      tab.click([50, 40], { button: "right" });
    },
  },
  "a double click on a label": {
    html: `<label id="l"><input id="t" type="checkbox"> some words</label>`,
    script: () => trace(document, "click change dblclick"),
    act: (tab) => tab.click("#l", { count: 2 }),
  },
  "a drag across the text of a label": {
    html: `<label id="l" for="t">some words</label><input id="t" type="checkbox">`,
    script: () => trace(document, "click change"),
    act(tab) {
      tab.moveTo(10, 18);
      tab.mouse("down");
      tab.moveTo(60, 18);
      tab.mouse("up");
    },
  },
  "a slider follows a drag that leaves it": {
    html: `<style>body{margin:0}</style><input id="t" type="range" style="margin:0"><p style="height:99px">`,
    script: () => trace(document, "input change", (e) => e.target.value),
    act(tab) {
      tab.moveTo(33, 9);
      tab.mouse("down");
      tab.moveTo(400, 60);
      tab.mouse("up");
    },
  },
  "a later autofocus": {
    act: (tab) => tab.read(() => document.body.insertAdjacentHTML("beforeend", "<input id=t autofocus>")),
    html: "<p>Text",
    observe: () => label(document.activeElement),
  },
  "a link opens what hides its target": {
    html: `<a id="a" href="#t">Go</a><details id="d"><div id="h" hidden="until-found"><p id="t">Text</p></div></details>`,
    script: () => trace(document, "beforematch toggle"),
    act: (tab) => tab.click("#a"),
    observe: () => [$("d").open, $("h").hidden],
  },
  "a click in a popover that is in its button": {
    html: `<button id="b" popovertarget="p">Open<span id="p" popover>Text</span></button>`,
    act(tab) {
      tab.click("#b");
      tab.click("#p");
    },
    observe: () => $("p").matches(":popover-open"),
  },
};

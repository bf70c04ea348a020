// Alt and the key that an `accesskey` attribute names.

const MOUSE = "pointerdown mousedown pointerup mouseup";

function pressing(html, observe, types = "focus click input change submit toggle") {
  return {
    html: `${html}<script>trace(document, "${types}", (e) => [e.isTrusted, e.altKey, e.detail])</script>`,
    act: (tab) => tab.pressWithAlt("k"),
    observe,
  };
}

const KEYS = "keydown keypress keyup focus click";
const chosen = () => [...$("s").selectedOptions].map(({ text }) => text).join("");

export default {
  "among the key events": pressing(`<button id="t" accesskey="k">Go</button>`, undefined, `${KEYS} ${MOUSE}`),
  "after a cancelled keydown": pressing(
    `<body onkeydown="return false"><button id="t" accesskey="k">Go</button>`,
    undefined,
    KEYS,
  ),
  "a link": pressing(`<a id="t" href="#there" accesskey="K">Go</a>`, () => location.hash),
  "a submit button": pressing(`<form id="f" onsubmit="return false"><input id="t" type="submit" accesskey="k"></form>`),
  "a checkbox": pressing(`<input id="t" type="checkbox" accesskey="k">`),
  "a text field": pressing(`<input id="t" value="ab" accesskey="k">`, () => [
    $("t").selectionStart,
    $("t").selectionEnd,
  ]),
  "a textarea": pressing(`<textarea id="t" accesskey="k">ab</textarea>`),
  "a date field": pressing(`<input id="t" type="date" accesskey="k">`),
  "a slider": pressing(`<input id="t" type="range" accesskey="k">`),
  "a hidden input": pressing(`<input id="t" type="hidden" accesskey="k">`),
  "a drop-down": pressing(`<select id="t" accesskey="k"><option>a</select>`),
  "an option": pressing(`<select id="s"><option>a<option id="t" accesskey="k">b</select>`, chosen),
  "a chosen option in a list": pressing(
    `<select id="s" multiple><option selected>a<option id="t" selected accesskey="k">b</select>`,
    chosen,
    "focus click change",
  ),
  "another option in a list": pressing(
    `<select id="s" multiple><option selected>a<option id="t" accesskey="k">b</select>`,
    chosen,
    "focus click change",
  ),
  "the label of a field": pressing(`<label id="l" accesskey="k">Name <input id="t"></label>`),
  "the label of a checkbox": pressing(`<label id="l" accesskey="k">Sure <input id="t" type="checkbox"></label>`),
  "a label of nothing": pressing(`<label id="l" accesskey="k">Name</label>`),
  "a legend": pressing(`<fieldset><legend id="l" accesskey="k">Name</legend><input id="t"></fieldset>`),
  "a summary": pressing(
    `<details id="d"><summary id="t" accesskey="k">More</summary></details>`,
    () => $("d").open,
    "focus click",
  ),
  "a plain element": pressing(`<p id="t" accesskey="k">Go</p>`),
  "a focusable element": pressing(`<p id="t" tabindex="0" accesskey="k">Go</p>`),
  "a hidden button": pressing(`<button id="t" hidden accesskey="k">Go</button>`),
  "an inert button": pressing(`<button id="t" inert accesskey="k">Go</button>`),
  "a disabled button": pressing(`<button id="t" disabled accesskey="k">Go</button>`),
  "two with one key": pressing(`<button id="a" accesskey="k">A</button><button id="b" accesskey="k">B</button>`),
  "a list of keys": pressing(`<button id="t" accesskey="j k">Go</button>`),
  "in a shadow tree": pressing(
    `<div id="h"><template shadowrootmode="open"><button accesskey="k">Go</button></template></div>`,
  ),
  "in a frame without the focus": pressing(
    `<iframe srcdoc="<button accesskey=k onclick='parent.log(1)'>Go</button>"></iframe>`,
  ),
  "outside the frame that has the focus": {
    ...pressing(
      `<button id="t" accesskey="k">Go</button><iframe style="display:block" srcdoc="text"></iframe>`,
      undefined,
      "click",
    ),
    act(tab) {
      tab.click("iframe");
      tab.pressWithAlt("k");
    },
  },
};

// The finer points of real input: event fields, disabled controls, pointer capture and focus.

const box = "width:100px;height:40px";
export default {
  "pointer-fields": {
    html: `<body style="margin:0"><div id="a" style="${box}"></div><div id="b" style="${box};border:5px solid"></div>`,
    act(tab) {
      tab.hover("#a");
      tab.read(() =>
        trace(
          document,
          "pointerout pointerleave pointerover pointerenter mouseout mouseleave mouseover mouseenter pointermove mousemove pointerdown mousedown pointerup mouseup click",
          (e) =>
            [
              e.button,
              e.buttons,
              e.which,
              e.pointerId,
              e.isPrimary,
              e.clientY,
              e.offsetY,
              label(e.relatedTarget),
              e.bubbles,
              e.cancelable,
              e.composed,
            ].join(),
        ),
      );
      tab.click("#b");
    },
    expected: {
      log: [
        "pointerout a -1,0,0,1,true,65,65,b,true,true,true",
        "pointerleave a -1,0,0,1,true,65,65,b,false,false,false",
        "pointerover b -1,0,0,1,true,65,20,a,true,true,true",
        "pointerenter b -1,0,0,1,true,65,20,a,false,false,false",
        "mouseout a 0,0,0,,,65,65,b,true,true,true",
        "mouseleave a 0,0,0,,,65,65,b,false,false,false",
        "mouseover b 0,0,0,,,65,20,a,true,true,true",
        "mouseenter b 0,0,0,,,65,20,a,false,false,false",
        "pointermove b -1,0,0,1,true,65,20,,true,true,true",
        "mousemove b 0,0,0,,,65,20,,true,true,true",
        "pointerdown b 0,1,1,1,true,65,20,,true,true,true",
        "mousedown b 0,1,1,,,65,20,,true,true,true",
        "pointerup b 0,0,1,1,true,65,20,,true,true,true",
        "mouseup b 0,0,1,,,65,20,,true,true,true",
        "click b 0,0,1,1,false,65,20,,true,true,true",
      ],
    },
  },
  "key-fields": {
    html: `<form onsubmit="return false"><input id="a"></form><textarea id="t"></textarea>`,
    script() {
      trace(document, "keydown keypress beforeinput textInput input change submit keyup", (e) =>
        [e.keyCode, e.charCode, e.which, e.inputType, e.data].join(),
      );
    },
    act(tab) {
      tab.type("#a", "A\n");
      tab.type("#t", "\n");
      tab.press("Backspace", "Backspace");
    },
    expected: {
      log: [
        "keydown a 65,0,65,,",
        "keypress a 65,65,65,,",
        "beforeinput a ,,0,insertText,A",
        "textInput a ,,0,,A",
        "input a ,,0,insertText,A",
        "keyup a 65,0,65,,",
        "keydown a 13,0,13,,",
        "keypress a 13,13,13,,",
        "beforeinput a ,,0,insertLineBreak,",
        "change a ,,,,",
        "submit form ,,,,",
        "keyup a 13,0,13,,",
        "keydown t 13,0,13,,",
        "keypress t 13,13,13,,",
        "beforeinput t ,,0,insertLineBreak,",
        "textInput t ,,0,,\n",
        "input t ,,0,insertLineBreak,",
        "keyup t 13,0,13,,",
        "keydown t 8,0,8,,",
        "beforeinput t ,,0,deleteContentBackward,",
        "input t ,,0,deleteContentBackward,",
        "keyup t 8,0,8,,",
        "keydown t 8,0,8,,",
        "beforeinput t ,,0,deleteContentBackward,",
        "keyup t 8,0,8,,",
      ],
    },
  },
  "disabled-button": {
    html: `<input id="a"><div id="outer"><button id="b" disabled><span id="s">Go</span></button><button id="c" disabled>Go</button></div>`,
    script() {
      trace($("outer"), "pointerdown mousedown pointerup mouseup click");
    },
    act(tab) {
      tab.click("#a");
      tab.click("#s");
      tab.click("#c");
    },
    observe: () => label(document.activeElement),
    expected: { log: ["pointerdown s", "pointerup s", "pointerdown c", "pointerup c"], observed: "body" },
  },
  "cancelled-pointerdown": {
    html: `<button id="b" onpointerdown="event.preventDefault()">Go</button>`,
    script() {
      trace(document, "mousedown focus mouseup click");
    },
    act: (tab) => tab.click("#b"),
    expected: { log: ["click b"] },
  },
  "pointer-capture": {
    html: `<div id="a" style="${box}" onpointerdown="this.setPointerCapture(event.pointerId)"></div><div id="b" style="${box}"></div>`,
    script() {
      trace(document, "gotpointercapture lostpointercapture pointerup mouseup click");
    },
    act(tab) {
      tab.hover("#a");
      tab.mouse("down");
      tab.hover("#b");
      tab.mouse("up");
    },
    expected: { log: ["gotpointercapture a", "pointerup a", "mouseup a", "lostpointercapture a", "click a"] },
  },
  "label-click-fields": {
    html: `<label id="l" for="c">Agree</label><input id="c" type="checkbox"><button id="b">Go</button>`,
    script() {
      trace(document, "click", (e) => [e.isTrusted, e.detail, e.pointerId, e.pointerType, e.clientX > 0].join());
    },
    act(tab) {
      tab.click("#l");
      tab.focus("#b");
      tab.press("Enter");
      tab.read(() => $("l").click());
    },
    expected: {
      log: [
        "click l true,1,1,mouse,true",
        "click c true,1,1,mouse,true",
        "click b true,0,-1,,false",
        "click l false,0,-1,,false",
        "click c false,0,-1,,false",
      ],
    },
  },
  "focused-element-is-disabled": {
    html: `<input id="a"><input id="b"><input id="c">`,
    script() {
      trace(document, "change blur focusout focus");
    },
    act(tab) {
      tab.focus("#b");
      tab.read(() => {
        $("b").disabled = true;
        log(label(document.activeElement));
      });
      tab.read(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
      tab.read(() => log(label(document.activeElement)));
    },
    expected: { log: ["focus b", "b", "blur b", "focusout b", "body"] },
  },
  "change-after-a-script-sets-the-value": {
    html: `<input id="a" oninput="this.value = this.value.toUpperCase()"><input id="b" oninput="this.value = ''"><input id="c"><input id="d">`,
    script() {
      trace(document, "change", (e) => e.target.value);
    },
    act(tab) {
      tab.type("#a", "x");
      tab.type("#b", "x");
      tab.type("#c", "x");
      tab.read(() => {
        $("c").value = "other";
      });
      tab.focus("#d");
    },
    expected: { log: ["change a X", "change c other"] },
  },
  "nested-activation": {
    html: `<a href="#one"><button id="a" type="button">A</button></a><a href="#two"><input id="b" type="checkbox"></a><a href="#three"><label id="c" for="b">C</label></a>
      <details id="d"><summary><button id="e" type="button">E</button><a id="f" href="#four">F</a></summary></details><form onsubmit="log('submit'); return false"><button><a id="g" href="#five">G</a></button><a href="#six"><button id="h">H</button></a></form>`,
    act(tab) {
      for (const id of "abcefgh") {
        tab.click(`#${id}`);
        tab.read(() => log(location.hash, $("b").checked, $("d").open));
      }
    },
    expected: {
      log: [
        ["#one", false, false],
        ["#one", true, false],
        ["#one", false, false],
        ["#one", false, false],
        ["#four", false, false],
        ["#five", false, false],
        "submit",
        ["#five", false, false],
      ],
    },
  },
  "list-box-and-slider": {
    html: `<select id="s" size="3"><option>a<option id="o">b</select><input id="r" type="range" value="0">`,
    script() {
      trace(document, "mousedown focus input change mouseup click", (e) => e.target.value);
    },
    act(tab) {
      tab.click("#o");
      tab.click("#r");
      tab.press("ArrowRight", "End", "PageDown");
    },
    expected: {
      log: [
        "mousedown o b",
        "focus s ",
        "mouseup o b",
        "input s b",
        "change s b",
        "click o b",
        "mousedown r 0",
        "input r 50",
        "focus r 50",
        "mouseup r 50",
        "change r 50",
        "click r 50",
        "input r 51",
        "change r 51",
        "input r 100",
        "change r 100",
        "input r 90",
        "change r 90",
      ],
    },
  },
  "focus-visible-and-user-invalid": {
    html: `<button id="b">Go</button><input id="a" type="email"><button id="c">Go</button>`,
    act(tab) {
      const show = () =>
        log(label(document.querySelector(":focus-visible")), label(document.querySelector(":user-invalid")));
      tab.click("#b");
      tab.read(show);
      tab.click("#a");
      tab.press("x");
      tab.read(show);
      tab.press("Tab");
      tab.read(show);
    },
    expected: {
      log: [
        [null, null],
        ["a", null],
        ["c", "a"],
      ],
    },
  },
  "number-and-email-typing": {
    html: `<input id="n" type="number"><input id="m" type="number"><input id="e" type="email">`,
    act(tab) {
      tab.type("#n", "1e");
      tab.type("#m", "-1.2.3");
      tab.type("#e", " a@b ");
    },
    observe: () => [$("n").value, $("n").validity.badInput, $("m").value, $("e").value],
    expected: { observed: ["", true, "-1.23", "a@b"] },
  },
  "date-typing": {
    html: `<input id="d" type="date"><input id="t" type="time">`,
    act(tab) {
      tab.type("#d", "02292024");
      tab.type("#t", "0130P");
    },
    observe: () => [$("d").value, $("t").value],
    expected: { observed: ["2024-02-29", "13:30"] },
  },
  "tab-through-shadow-trees": {
    html: `<input id="a"><div id="host"><input id="slotted"></div><input id="z"><details id="d"><summary id="s">S</summary><input id="closed"></details><div id="e" contenteditable>e</div>`,
    script() {
      $("host").attachShadow({ mode: "open" }).innerHTML =
        `<slot></slot><input id="late"><input id="early" tabindex="1">`;
    },
    act(tab) {
      tab.focus("#a");
      for (let count = 0; count < 6; count++) {
        tab.press("Tab");
        tab.read(() => log(label($("host").shadowRoot.activeElement ?? document.activeElement)));
      }
    },
    expected: { log: ["early", "slotted", "late", "z", "s", "e"] },
  },
  "controls-moved-out-of-a-form": {
    html: `<form id="f"><div id="d"><input name="a"></div></form><table><form id="g"><tr id="r"><td><input name="b"></td></tr></form></table><table id="t"></table>`,
    observe() {
      log($("f").length, $("g").length);
      document.body.append($("d"));
      $("t").append($("r"));
      return [$("f").length, $("g").length];
    },
    expected: { log: [[1, 1]], observed: [0, 0] },
  },
  "editable-line-breaks": {
    html: `<div id="p" contenteditable><p>ab</p></div>`,
    act(tab) {
      tab.click("#p");
      tab.press("Shift+Enter");
      tab.press("c", "Home", "Backspace", "d");
    },
    observe: () => $("p").innerHTML,
    expected: { observed: "<p>abdc</p>" },
  },
};

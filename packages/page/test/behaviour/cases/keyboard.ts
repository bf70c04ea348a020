// Focus, typing, editing and keys that activate.

export default {
  "tab-order": {
    html: `<input id="plain"><input id="two" tabindex="2"><a id="link" href="#">Link</a><a id="anchor">Anchor</a>
      <input id="one" tabindex="1"><input id="off" disabled><input id="gone" hidden><input id="minus" tabindex="-1">
      <div id="zero" tabindex="0">Div</div><div inert><input id="inert"></div><select id="select"><option>A</select><textarea id="last"></textarea>`,
    script() {
      trace(document, "focusin");
    },
    act(tab) {
      tab.focus("#one");
      tab.press(...Array(6).fill("Tab"));
      tab.press("Shift+Tab");
    },
    expected: {
      log: [
        "focusin one",
        "focusin two",
        "focusin plain",
        "focusin link",
        "focusin zero",
        "focusin select",
        "focusin last",
        "focusin select",
      ],
    },
  },
  "focus-event-order": {
    html: `<input id="a"><input id="b">`,
    script() {
      trace(document, "focus focusin blur focusout", (e) => `related ${label(e.relatedTarget)}`);
    },
    act(tab) {
      tab.click("#a");
      tab.click("#b");
    },
    expected: {
      log: [
        "focus a related null",
        "focusin a related null",
        "blur a related b",
        "focusout a related b",
        "focus b related a",
        "focusin b related a",
      ],
    },
  },
  "mousedown-decides-focus": {
    html: `<input id="a"><button id="keep" onmousedown="event.preventDefault()">Bold</button>
      <div id="card" tabindex="-1"><p id="child">Card</p></div><p id="text">Text</p>`,
    act(tab) {
      for (const selector of ["#a", "#keep", "#child", "#text"]) {
        tab.click(selector);
        tab.read(() => log(label(document.activeElement)));
      }
    },
    expected: { log: ["a", "a", "card", "body"] },
  },
  "autofocus-receives-typing": {
    html: `<input id="a" autofocus disabled><p id="wrap"><input id="b" autofocus></p><input id="c" autofocus>`,
    act(tab) {
      tab.press(..."hi");
    },
    observe: () => [$("b").value, $("b").matches(":focus"), $("wrap").matches(":focus-within")],
    expected: { observed: ["hi", true, true] },
  },
  "one-keystroke": {
    html: `<input id="a">`,
    script() {
      trace(
        document,
        "keydown keypress beforeinput input keyup",
        (e) => `${e.key ?? e.inputType} ${e.code ?? e.data} [${$("a").value}]`,
      );
    },
    act: (tab) => tab.type("#a", "k"),
    observe: () => $("a").getAttribute("value"),
    expected: {
      log: [
        "keydown a k KeyK []",
        "keypress a k KeyK []",
        "beforeinput a insertText k []",
        "input a insertText k [k]",
        "keyup a k KeyK [k]",
      ],
      observed: null,
    },
  },
  "cancelled-keys-insert-nothing": {
    html: `<input id="a">`,
    script() {
      $("a").onkeydown = (e) => e.key !== "1";
      $("a").onkeypress = (e) => e.key !== "2";
      $("a").addEventListener("beforeinput", (e) => e.data === "3" && e.preventDefault());
      trace(document, "input keyup", (e) => e.data ?? e.key);
    },
    act: (tab) => tab.type("#a", "1234"),
    observe: () => $("a").value,
    expected: { log: ["keyup a 1", "keyup a 2", "keyup a 3", "input a 4", "keyup a 4"], observed: "4" },
  },
  "change-on-blur": {
    html: `<input id="a"><input id="b"><input id="c">`,
    script() {
      trace(document, "change blur", (e) => `[${e.target.value}]`);
    },
    act(tab) {
      tab.type("#a", "x");
      tab.press("Tab", "y", "Backspace", "Tab");
      tab.read(() => {
        $("c").value = "by script";
        $("c").blur();
      });
    },
    expected: { log: ["change a [x]", "blur a [x]", "blur b []", "blur c [by script]"] },
  },
  "enter-clicks-the-default-button": {
    html: `<form id="f" action="/find"><input id="q" name="q"><button type="button">Help</button>
      <button id="first" name="via" value="first">Find</button><button name="via" value="second">Lucky</button></form>`,
    script() {
      trace(document, "change click submit");
    },
    act(tab) {
      tab.read(() => $("f").addEventListener("submit", (e) => e.preventDefault(), { once: true }));
      tab.type("#q", "tea\n");
      const events = tab.read(() => seen);
      tab.press("Enter");
      return events;
    },
    expected: {
      result: ["change q", "click first", "submit f"],
      requests: [{ method: "GET", path: "/find?q=tea&via=first" }],
    },
  },
  "implicit-submission-conditions": {
    html: `<form id="single"><input id="a"><input type="checkbox"></form><form id="two-fields"><input id="b"><input></form>
      <form id="disabled-button"><input id="c"><button disabled>Go</button></form><form id="area"><textarea id="d"></textarea><button>Go</button></form>`,
    script() {
      addEventListener("submit", (e) => {
        e.preventDefault();
        log(e.target.id, e.submitter);
      });
    },
    act(tab) {
      for (const id of ["#a", "#b", "#c", "#d"]) tab.type(id, "\n");
    },
    observe: () => $("d").value,
    expected: { log: [["single", null]], observed: "\n" },
  },
  "maxlength-and-readonly": {
    html: `<input id="a" maxlength="3"><input id="b" maxlength="3"><input id="c" readonly value="fixed">`,
    act(tab) {
      tab.type("#a", "abcde");
      tab.type("#c", "x");
      tab.read(() => {
        $("b").value = "abcde";
      });
    },
    observe: () => [$("a").value, $("b").value, $("b").validity.tooLong, $("c").value],
    expected: { observed: ["abc", "abcde", false, "fixed"] },
  },
  "caret-keys": {
    html: `<input id="a">`,
    script() {
      $("a").oninput = (e) => e.inputType.startsWith("delete") && log(e.inputType);
    },
    act(tab) {
      tab.type("#a", "abcd");
      tab.press("ArrowLeft", "Backspace", "X", "Home", "Delete", "End", "!");
    },
    observe: () => [$("a").value, $("a").selectionStart, $("a").selectionEnd],
    expected: { log: ["deleteContentBackward", "deleteContentForward"], observed: ["bXd!", 4, 4] },
  },
  "typing-replaces-the-selection": {
    html: `<input id="a" value="hello world"><input id="b" value="tabbed into">`,
    act(tab) {
      tab.read(() => {
        $("a").focus();
        $("a").setSelectionRange(0, 5);
      });
      tab.press("J", "End");
      tab.press("Shift+ArrowLeft", "Shift+ArrowLeft");
      tab.read(() => log($("a").value, $("a").selectionStart, $("a").selectionEnd, $("a").selectionDirection));
      tab.press("Backspace", "Tab", "z");
    },
    observe: () => [$("a").value, $("b").value],
    expected: { log: [["J world", 5, 7, "backward"]], observed: ["J wor", "z"] },
  },
  "clearing-a-field": {
    html: `<input id="a" value="old text"><textarea id="b">one\ntwo</textarea>`,
    act(tab) {
      tab.click("#a", { count: 3 });
      tab.press(..."né😀");
      tab.focus("#b");
      tab.press("Control+a");
      tab.press(..."x\ny");
    },
    observe: () => [$("a").value, $("b").value, $("b").defaultValue],
    expected: { observed: ["né😀", "x\ny", "one\ntwo"] },
  },
  "space-and-enter-activate": {
    html: `<button id="b">Go</button><input type="checkbox" id="c"><div id="d" tabindex="0" role="button">Div</div>`,
    script() {
      trace(document, "keydown keyup click");
    },
    act(tab) {
      for (const id of ["#b", "#c", "#d"]) {
        tab.focus(id);
        tab.press("Space", "Enter");
      }
    },
    observe: () => $("c").checked,
    expected: {
      log: [
        "keydown b",
        "keyup b",
        "click b",
        "keydown b",
        "click b",
        "keyup b",
        "keydown c",
        "keyup c",
        "click c",
        "keydown c",
        "keyup c",
        "keydown d",
        "keyup d",
        "keydown d",
        "keyup d",
      ],
      observed: true,
    },
  },
  "arrows-move-through-radios": {
    html: `<input type="radio" name="r" id="a" checked><input type="radio" name="r" id="b" disabled>
      <input type="radio" name="r" id="c"><input id="next">`,
    script() {
      trace(document, "click change focus");
    },
    act(tab) {
      tab.focus("#a");
      tab.press("ArrowDown", "ArrowDown", "Tab");
    },
    expected: { log: ["focus a", "focus c", "click c", "change c", "focus a", "click a", "change a", "focus next"] },
  },
  "select-by-keyboard-and-by-client": {
    html: `<select id="s"><option>apple<option disabled>banana<option>cherry<option value="d">date</select>`,
    script() {
      trace(document, "input change", (e) => e.target.value);
    },
    act(tab) {
      tab.focus("#s");
      tab.press("ArrowDown", "d");
      tab.select("#s", "apple");
    },
    expected: {
      log: ["input s cherry", "change s cherry", "input s d", "change s d", "input s apple", "change s apple"],
    },
  },
  "number-field": {
    html: `<input id="n" type="number" step="5" max="20">`,
    act(tab) {
      tab.type("#n", "1x2");
      tab.read(() => log($("n").value, $("n").validity.stepMismatch));
      tab.press("ArrowUp", "ArrowUp", "ArrowUp");
    },
    observe: () => [$("n").valueAsNumber, $("n").selectionStart],
    expected: { log: [["12", true]], observed: [20, null] },
  },
  "contenteditable-typing": {
    html: `<div id="e" contenteditable style="height:60px"></div>`,
    script() {
      trace(document, "input change", (e) => e.inputType);
    },
    act(tab) {
      tab.click("#e");
      tab.press("a", "b", "c", "Backspace", "ArrowLeft", "X");
    },
    observe: () => [$("e").innerHTML, getSelection().anchorOffset, label(document.activeElement)],
    expected: {
      log: [
        "input e insertText",
        "input e insertText",
        "input e insertText",
        "input e deleteContentBackward",
        "input e insertText",
      ],
      observed: ["aXb", 2, "e"],
    },
  },
};

// The script interfaces of HTML elements and events.

export default {
  reflection: {
    html: `<input id="i" type="bogus" maxlength="-2" size="0" formmethod="x"><a id="a" href="//h.test:81/p?q#f" rel="a b">t</a><a id="n"></a><table><tr><td id="c" colspan="0" rowspan="99999"></table><ol id="o"></ol><div id="d" hidden="until-found" dir="RTL" contenteditable data-a-b="1"></div><img id="m" crossorigin>`,
    observe: () => [
      [
        $("i").type,
        $("i").maxLength,
        $("i").size,
        $("i").formMethod,
        $("i").formEnctype,
        $("i").autocomplete,
        $("i").tabIndex,
        $("i").files,
        $("i").list,
        attempt(() => {
          $("i").maxLength = -1;
        }),
        attempt(() => {
          $("i").size = 0;
        }),
      ],
      [
        $("a").host,
        $("a").pathname,
        $("a").hash,
        $("a").relList.length,
        $("n").href,
        $("n").protocol,
        $("n").tabIndex,
        $("a").draggable,
      ],
      [
        $("c").colSpan,
        $("c").rowSpan,
        $("c").cellIndex,
        $("o").start,
        $("m").crossOrigin,
        $("m").loading,
        $("m").width,
      ],
      [
        $("d").hidden,
        $("d").dir,
        $("d").contentEditable,
        $("d").isContentEditable,
        $("d").tabIndex,
        { ...$("d").dataset },
        $("d").spellcheck,
        $("d").popover,
      ],
    ],
    expected: {
      observed: [
        ["text", -1, 20, "get", "", "", 0, null, null, "throws IndexSizeError", "throws IndexSizeError"],
        ["h.test:81", "/p", "#f", 2, "", ":", 0, true],
        [1, 65534, 0, 1, "anonymous", "auto", 0],
        ["until-found", "rtl", "true", true, -1, { aB: "1" }, true, null],
      ],
    },
  },
  "interface-of-each-tag": {
    observe: () =>
      "a abbr blink blockquote col dir h3 ins menu my-tag nonsense optgroup picture search slot tbody th video xmp"
        .split(" ")
        .map((tag) => document.createElement(tag).constructor.name),
    expected: {
      observed: [
        "HTMLAnchorElement",
        "HTMLElement",
        "HTMLUnknownElement",
        "HTMLQuoteElement",
        "HTMLTableColElement",
        "HTMLDirectoryElement",
        "HTMLHeadingElement",
        "HTMLModElement",
        "HTMLMenuElement",
        "HTMLElement",
        "HTMLUnknownElement",
        "HTMLOptGroupElement",
        "HTMLPictureElement",
        "HTMLElement",
        "HTMLSlotElement",
        "HTMLTableSectionElement",
        "HTMLTableCellElement",
        "HTMLVideoElement",
        "HTMLPreElement",
      ],
    },
  },
  "select-options": {
    html: `<select id="s"><option id="x">a<optgroup><option>b</optgroup></select>`,
    observe() {
      const s = $("s");
      const show = () =>
        log(
          [...s.options].map((o) => o.text + (o.selected ? "*" : "")).join(),
          s.selectedIndex,
          s.selectedOptions.length,
        );
      s.add(new Option("first", "f"), 0);
      show();
      s.options[4] = new Option("far", "far", false, true);
      show();
      s.remove(4);
      show();
      s.selectedIndex = -1;
      show();
      s.append(new Option("late"));
      show();
      s.length = 2;
      show();
      s.multiple = true;
      s.options[1].selected = true;
      show();
      s.multiple = false;
      show();
      s.innerHTML = "<option disabled>no<option>yes";
      show();
      s.options[1].selected = false;
      show();
      s.options[0] = null;
      show();
      s.remove();
      return s.isConnected;
    },
    expected: {
      log: [
        ["first,a*,b", 1, 1],
        ["first,a,b,,far*", 4, 1],
        ["first*,a,b,", 0, 1],
        ["first,a,b,", -1, 0],
        ["first*,a,b,,late", 0, 1],
        ["first*,a", 0, 1],
        ["first*,a*", 0, 2],
        ["first*,a", 0, 1],
        ["no,yes*", 1, 1],
        ["no,yes*", 1, 1],
        ["yes*", 0, 1],
      ],
      observed: false,
    },
  },
  "form-collections": {
    html: `<form id="f" name="order"><input name="a" id="b"><input type="radio" name="r" value="1"><input type="radio" name="r" value="2"><input type="image" name="go"><img name="pic"><fieldset name="set"><select name="s"></select></fieldset></form><input form="f" name="out">`,
    observe() {
      const f = $("f");
      f.r.value = "2";
      return [
        f.length,
        f.a === f.b,
        f[0] === f.a,
        f.r.constructor.name,
        f.r.value,
        f.r[1].checked,
        typeof f.go,
        typeof f.elements.go,
        f.pic.localName,
        f.set.elements.length,
        f.out.form === f,
        f.elements.namedItem("none"),
        document.order === f,
        [...f].length,
      ];
    },
    expected: {
      observed: [6, true, true, "RadioNodeList", "2", true, "undefined", "undefined", "img", 1, true, null, true, 6],
    },
  },
  "value-and-selection": {
    html: `<input id="a" value="hello"><textarea id="t">a\r\nb</textarea><input id="n" type="number"><input id="d" type="date"><input id="c" type="color" value="#AbC"><input id="r" type="range" min="0" max="10" step="3">`,
    observe() {
      const a = $("a");
      log(a.selectionStart, a.selectionEnd, a.selectionDirection);
      a.value = "hello!";
      log(a.selectionStart);
      a.setSelectionRange(4, 2);
      log(a.selectionStart, a.selectionEnd);
      a.setRangeText("XY", 1, 3, "select");
      log(a.value, a.selectionStart, a.selectionEnd);
      a.value = null;
      a.type = "checkbox";
      log(a.value);
      $("d").valueAsDate = new Date(Date.UTC(2024, 1, 29, 23));
      $("d").stepUp();
      return [
        $("t").textLength,
        $("n").selectionStart,
        attempt(() => $("n").setSelectionRange(0, 0)),
        attempt(() => $("t").stepUp()),
        $("d").value,
        $("d").valueAsDate.getTime(),
        $("c").value,
        $("r").value,
      ];
    },
    expected: {
      log: [[0, 0, "forward"], 6, [2, 2], ["hXYlo!", 1, 3], "hello"],
      observed: [3, null, "throws InvalidStateError", "throws TypeError", "2024-03-01", 1709251200000, "#aabbcc", "6"],
    },
  },
  "validation-messages": {
    html: `<form id="f"><input required><input type="checkbox" required><input type="radio" name="r" required><input type="radio" required><select required></select><input type="file" required><input type="url" value="x">
      <input type="number" max="3" value="4"><input type="number" min="1" step="2" value="2"><input type="number" min="1" max="2" step="5" value="2"><input pattern="a" value="b"><input pattern="[" value="b"><input type="email" value="x"><input required readonly><output></output><fieldset></fieldset><button></button><button type="reset"></button></form>`,
    observe: () =>
      [...$("f").elements].map((field) => `${field.willValidate} ${field.validity.valid} ${field.validationMessage}`),
    expected: {
      observed: [
        "true false Please fill out this field.",
        "true false Please check this box if you want to proceed.",
        "true false Please select one of these options.",
        "true true ",
        "true false Please select an item in the list.",
        "true false Please select a file.",
        "true false Please enter a URL.",
        "true false Value must be less than or equal to 3.",
        "true false Please enter a valid value. The two nearest valid values are 1 and 3.",
        "true false Please enter a valid value. The nearest valid value is 1.",
        "true false Please match the requested format.",
        "true true ",
        "true false Please include an '@' in the email address. 'x' is missing an '@'.",
        "false true ",
        "false true ",
        "false true ",
        "true true ",
        "false true ",
      ],
    },
  },
  "pseudo-classes": {
    html: `<form id="f"><input id="a" type="number" min="1"><input id="b" type="range" required><input id="c" type="hidden"><button id="d"></button><select id="e" disabled><option id="g"></select><progress id="h"></progress><fieldset id="i"></fieldset><textarea id="j" placeholder=""></textarea><input id="k" type="checkbox" checked readonly></form>`,
    observe: () =>
      "in-range optional required enabled disabled default indeterminate valid read-write placeholder-shown checked"
        .split(" ")
        .map((name) => `${name}: ${[...document.querySelectorAll(`:${name}`)].map(label)}`),
    expected: {
      observed: [
        "in-range: a,b",
        "optional: a,b,c,d,e,j,k",
        "required: ",
        "enabled: a,b,c,d,i,j,k",
        "disabled: e,g",
        "default: d,k",
        "indeterminate: h",
        "valid: f,a,b,d,i,j",
        "read-write: a,j",
        "placeholder-shown: j",
        "checked: g,k",
      ],
    },
  },
  tables: {
    html: `<table id="t"></table>`,
    observe() {
      const t = $("t");
      t.insertRow().insertCell().textContent = "body";
      t.createTFoot().insertRow().insertCell(0).textContent = "foot";
      t.createTHead().insertRow();
      t.createCaption();
      t.insertRow(1);
      t.deleteRow(0);
      return [
        t.innerHTML,
        [...t.rows].map((row) => [row.rowIndex, row.sectionRowIndex]),
        attempt(() => t.insertRow(9)),
      ];
    },
    expected: {
      observed: [
        "<caption></caption><thead></thead><tbody><tr></tr><tr><td>body</td></tr></tbody><tfoot><tr><td>foot</td></tr></tfoot>",
        [
          [0, 0],
          [1, 1],
          [2, 0],
        ],
        "throws IndexSizeError",
      ],
    },
  },
  "inner-text-and-dataset": {
    html: `<p id="p">a<b id="b">b</b>c</p><p id="q"></p>`,
    observe() {
      // biome-ignore lint/performance/useDomNodeTextContent: innerText is what is tested
      $("q").innerText = "1\n2\r\n";
      $("b").outerText = "x";
      $("q").dataset.userId = 7;
      $("q").dataset.gone = 1;
      delete $("q").dataset.gone;
      return [
        $("q").outerHTML,
        $("p").childNodes.length,
        attempt(() => {
          $("q").dataset["a-b"] = 1;
        }),
        "userId" in $("q").dataset,
      ];
    },
    expected: { observed: ['<p id="q" data-user-id="7">1<br>2<br></p>', 1, "throws SyntaxError", true] },
  },
  "event-constructors": {
    observe() {
      const old = document.createEvent("MouseEvents");
      log(
        attempt(() => document.dispatchEvent(old)),
        attempt(() => document.createEvent("PointerEvent")),
      );
      old.initMouseEvent("click", true, true, window, 2, 1, 2, 3, 4, true, false, false, false, 2, null);
      const mouse = new MouseEvent("x", { clientX: 1.7, button: 1 });
      const key = new KeyboardEvent("x", { key: "a", keyCode: 65, shiftKey: true });
      return [
        [old.detail, old.clientY, old.ctrlKey, old.button, old.which, old.view === window],
        [mouse.clientX, mouse.pageX, mouse.which, new PointerEvent("x", { clientX: 1.5 }).clientX],
        [key.which, key.getModifierState("Shift")],
        [
          new CustomEvent("x").detail,
          new ErrorEvent("x").error === undefined,
          new MessageEvent("x").ports.length,
          new InputEvent("x").data,
        ],
        attempt(() => new Event()),
      ];
    },
    expected: {
      log: [["throws InvalidStateError", "throws NotSupportedError"]],
      observed: [[2, 4, true, 2, 3, true], [1, 1, 2, 1.5], [65, true], [null, true, 0, null], "throws TypeError"],
    },
  },
  "abort-signals": {
    async observe() {
      const controller = new AbortController();
      const either = AbortSignal.any([controller.signal, AbortSignal.timeout(1)]);
      either.onabort = () => log(either.reason.name);
      await new Promise((done) => either.addEventListener("abort", done));
      controller.abort();
      return [controller.signal.reason.name, AbortSignal.abort(0).reason, attempt(() => either.throwIfAborted())];
    },
    expected: { log: ["TimeoutError"], observed: ["AbortError", 0, "throws TimeoutError"] },
  },
  "body-handlers-belong-to-the-window": {
    html: `<body onhashchange="log(1)" onclick="log(2)"><button id="b" onclick="(">x</button>`,
    observe() {
      window.onerror = (message, url, line) => {
        log(typeof message, typeof url, typeof line);
        return true;
      };
      return [
        window.onhashchange === document.body.onhashchange,
        String(window.onhashchange),
        window.onclick,
        $("b").onclick,
      ];
    },
    expected: {
      log: [["string", "string", "number"]],
      observed: [true, "function onhashchange(event) {\nlog(1)\n}", null, null],
      console: ["uncaught SyntaxError: Unexpected token '}'"],
    },
  },
  "dialog-and-popover-methods": {
    html: `<dialog id="d"><input id="i"></dialog><div id="p" popover><div id="q" popover></div></div><div id="r" popover></div><button id="b" commandfor="d" command="show-modal">x</button>`,
    act(tab) {
      return tab.click("#b");
    },
    async observe() {
      trace(document, "beforetoggle cancel", (e) => e.newState);
      log(
        label(document.activeElement),
        attempt(() => $("d").show()),
        attempt(() => $("d").showPopover()),
      );
      $("d").requestClose("done");
      $("p").showPopover();
      $("q").showPopover();
      log($("p").matches(":popover-open"), $("r").togglePopover());
      return [$("d").returnValue, label(document.activeElement), $("p").matches(":popover-open")];
    },
    expected: {
      log: [
        ["i", "throws InvalidStateError", "throws NotSupportedError"],
        "cancel d undefined",
        "beforetoggle d closed",
        "beforetoggle p open",
        "beforetoggle q open",
        "beforetoggle r open",
        "beforetoggle q closed",
        "beforetoggle p closed",
        [true, true],
      ],
      observed: ["done", "b", false],
    },
  },
  "radio-groups-follow-the-tree": {
    html: `<form id="f"><input type="radio" name="r" id="a" checked><input type="radio" name="x" id="b" checked></form>`,
    observe() {
      $("b").name = "r";
      log($("a").checked, $("b").checked);
      const loose = document.createElement("div");
      loose.innerHTML = `<input type="radio" name="r" checked><input type="radio" name="r" checked>`;
      $("f").append(loose);
      return [...$("f").r].map((radio) => radio.checked);
    },
    expected: { log: [[false, true]], observed: [false, false, false, true] },
  },
};

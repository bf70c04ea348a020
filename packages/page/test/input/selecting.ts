// The caret and the selection, by pointer. Every character is 8 pixels wide, and every line 16 high.

const STYLE = "<style>body,p,input,textarea{margin:0;padding:0;border:0;font:16px/16px serif}</style>";
const TEXT = `<p id="a">one two, <b id="b">thr</b>ee</p><p id="c">four   five</p>`;
const EDITABLE = `<div id="e" contenteditable style="height:80px">${TEXT}</div>`;

function observe() {
  const { anchorNode, anchorOffset, focusNode, focusOffset } = getSelection();
  const field = $("t");
  if (field) return [field.selectionStart, field.selectionEnd, field.selectionDirection];
  const name = (node) => node?.data ?? label(node);
  return [name(anchorNode), anchorOffset, name(focusNode), focusOffset];
}

const gesture = (html, act) => ({ html: STYLE + html, script: () => trace(document, "selectstart"), act, observe });
const click = (html, point, count = 1) => gesture(html, (tab) => tab.click(point, { count }));
const sweep = (html, from, to) =>
  gesture(html, (tab) => {
    tab.moveTo(...from);
    tab.mouse("down");
    tab.moveTo(from[0] + 1, from[1]);
    tab.moveTo(...to);
    tab.mouse("up");
  });
const keys = (html, ...pressed) =>
  gesture(html, (tab) => {
    tab.click([17, 8]);
    tab.press(...pressed);
  });

export default {
  "a click in text": click(TEXT, [21, 8]),
  "a click after collapsed spaces": click(TEXT, [49, 24]),
  "a click past the end of a line": click(EDITABLE, [500, 8]),
  "a click below the last line": click(EDITABLE, [17, 70]),
  "a click in an empty paragraph": click(`<div contenteditable><p>a</p><p id="p"><br></p><p>b</p></div>`, [90, 24]),
  "a click on a wrapped line": click(`<p style="width:64px">one two three four</p>`, [9, 24]),
  "a click in text that cannot be selected": click(`<p style="user-select:none">one two</p>`, [21, 8]),
  "a cancelled selectstart": click(`<p onselectstart="return false">one two</p>`, [21, 8], 2),
  "a double click": click(TEXT, [41, 8], 2),
  "a double click across elements": click(EDITABLE, [81, 8], 2),
  "a triple click": click(EDITABLE, [41, 24], 3),
  "a drag": sweep(TEXT, [9, 8], [17, 24]),
  "a drag backwards": sweep(EDITABLE, [17, 24], [9, 8]),
  "a drag out of an editable region": sweep(`<p id="e" contenteditable>one two</p><p>three</p>`, [9, 8], [400, 24]),
  "a click with Shift": gesture(EDITABLE, (tab) => {
    tab.click([9, 8]);
    tab.hold("Shift");
    tab.click([17, 24]);
  }),
  "Selection.modify, and the text of a selection": {
    html: `${STYLE}${TEXT}<div>a<br>b <span hidden>no</span> c</div><table><tr><td>x<td>y</table><div id="z">z</div>`,
    observe() {
      const selection = getSelection();
      selection.collapse($("b").firstChild, 1);
      for (const unit of ["character", "word", "line", "lineboundary"]) {
        selection.modify("extend", "forward", unit);
        log(String(selection));
      }
      selection.setBaseAndExtent($("c"), 0, $("z").firstChild, 1);
      return String(selection);
    },
  },
  "an editor's own list marker is no line": {
    html: `${STYLE}<div id="e" contenteditable><p>a</p><ol><li><span contenteditable="false" style="position:absolute"></span>x</ol></div>`,
    observe() {
      getSelection().selectAllChildren($("e"));
      return String(getSelection());
    },
  },
  "the caret at a point": {
    html: `${STYLE}${TEXT}<input id="t" value="one two">`,
    observe: () => [
      document.caretRangeFromPoint(21, 8).startOffset,
      ...[24, 40].map((y) => document.caretPositionFromPoint(17, y)).map((at) => [label(at.offsetNode), at.offset]),
    ],
  },
  "design mode": {
    html: `${STYLE}<p id="a">one</p>`,
    script() {
      document.designMode = "on";
    },
    act(tab) {
      tab.click([9, 8]);
      tab.press("x");
    },
    observe: () => [$("a").innerHTML, $("a").isContentEditable, document.designMode],
  },
  "a copy button": {
    html: `<input id="t" value="token"><button onclick="t.select(); log(document.execCommand('copy'))">Copy</button><input id="u">`,
    act(tab) {
      tab.click("button");
      tab.click("#u");
      tab.press("Control+v");
    },
    observe: () => $("u").value,
  },
  "a click in a field": click(`<input id="t" value="one two three">`, [21, 8]),
  "a double click in a field": click(`<input id="t" value="one two three">`, [41, 8], 2),
  "a triple click in a field": click(`<input id="t" value="one two three">`, [41, 8], 3),
  "a drag in a field": sweep(`<input id="t" value="one two three">`, [41, 8], [9, 8]),
  "a click in a textarea": click(`<textarea id="t" rows="4">one\n\ntwo three</textarea>`, [17, 40]),
  "a click on an empty line of a textarea": click(`<textarea id="t" rows="4">one\n\ntwo three</textarea>`, [17, 24]),
  "Down on wrapped lines": keys(`<p contenteditable style="width:64px">one two three four five</p>`, "ArrowDown"),
  "Home and End on wrapped lines": keys(
    `<p contenteditable style="width:64px">one two three four five</p>`,
    "ArrowDown",
    "Home",
    "Shift+End",
  ),
  "Down in a wrapped textarea": keys(
    `<textarea id="t" style="width:70px;height:90px">one two three four five</textarea>`,
    "ArrowDown",
  ),
};

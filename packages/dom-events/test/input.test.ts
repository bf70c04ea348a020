import { remove, serializeChildren } from "@stillpage/html-parser";
import { describe, expect, test } from "vitest";
import {
  addListener,
  controlValue,
  fill,
  focusedElement,
  InputError,
  isInert,
  selectOptions,
  setPointerCapture,
  showDialog,
  topLayer,
} from "../src/index.js";
import { label, open } from "./fixture.js";

describe("the pointer", () => {
  test("crossing from one element to another", () => {
    const { pointer, hit, trace, log } = open("<p id=a></p><p id=b></p>");
    pointer.move(hit("#a"));
    trace(
      "pointerout pointerleave pointerover pointerenter pointermove mouseout mouseleave mouseover mouseenter mousemove",
    );
    pointer.move(hit("#b"));
    expect(log.join()).toBe(
      "pointerout a,pointerleave a,pointerover b,pointerenter b,mouseout a,mouseleave a,mouseover b,mouseenter b,pointermove b,mousemove b",
    );
  });

  test("a press and a release on different elements click their common ancestor, and say so", () => {
    const { pointer, hit, trace, log, notices } = open("<p id=a></p><p id=b></p>");
    trace("click");
    pointer.press(hit("#a"));
    pointer.release(hit("#b"));
    expect([log, notices]).toEqual([
      ["click body"],
      [`click-lost: The click went to <body>: the press landed on <p id="a">, and the release landed on <p id="b">.`],
    ]);
  });

  test("a cancelled pointerdown holds back mouse events and focus, but not the click", () => {
    const { document, click, trace, log } = open("<button></button>");
    addListener(document, "pointerdown", (event) => event.preventDefault());
    trace("mousedown focus mouseup click");
    click("button");
    expect(log).toEqual(["click button"]);
  });

  test("a captured pointer keeps its target", () => {
    const { $, pointer, hit, trace, log } = open("<p id=a></p><p id=b></p>");
    pointer.press(hit("#a"));
    setPointerCapture($("#a"), 1);
    trace("gotpointercapture pointermove pointerup lostpointercapture");
    pointer.move(hit("#b"));
    pointer.release(hit("#b"));
    expect(log).toEqual(["gotpointercapture a", "pointermove a", "pointerup a", "lostpointercapture a"]);
  });

  test("a slider follows a press, and changes on release", () => {
    const { $, click, trace, log } = open("<input type=range>");
    trace("input change");
    click("input", {}, { offset: { x: 28, y: 0 }, width: 116 });
    expect([controlValue($("input")), log]).toEqual(["20", ["input input", "change input"]]);
  });

  test("a link is a record, also from an idle button inside it", () => {
    const { click, links } = open(`<a href="next?a=1" target=_blank><button type=button></button></a>`);
    click("button");
    expect(links).toMatchObject([{ url: "https://shop.test/next?a=1", target: "_blank", noopener: true }]);
  });

  test("the wheel scrolls unless cancelled", () => {
    const { $, pointer, hit, scrolls } = open("<p>");
    pointer.wheel(hit("p"), 0, 100);
    addListener($("p"), "wheel", (event) => event.preventDefault());
    pointer.wheel(hit("p"), 0, 200);
    expect(scrolls).toEqual([[0, 100]]);
  });
});

describe("the keyboard", () => {
  test("a chord has the US layout's codes", () => {
    const { press, trace, log } = open("");
    trace("keydown keypress", (event) => `${event.key} ${event.code} ${event.which} ${event.shiftKey}`);
    press("Shift+1", "Control++");
    expect(log).toEqual([
      "keydown body Shift ShiftLeft 16 true",
      "keydown body ! Digit1 49 true",
      "keypress body ! Digit1 33 true",
      "keydown body Control ControlLeft 17 false",
      "keydown body + Equal 187 false",
    ]);
  });

  test("an unknown key presses nothing", () => {
    const { press, trace, log } = open("");
    trace("keydown");
    expect(() => press("Shift+Entre")).toThrow(/^Unknown key "Entre"/);
    expect(log).toEqual([]);
  });

  test("Backspace takes a whole emoji, and with Control a word", () => {
    const { $, click, press } = open(`<input value="one two 👩‍👩‍👧">`);
    click("input");
    press("Backspace", "Control+Backspace");
    expect(controlValue($("input"))).toBe("one ");
  });

  test("Tab goes on from where a removed element was", () => {
    const { $, document, click, press } = open("<input id=a><input id=b><input id=c>");
    click("#b");
    remove($("#b"));
    press("Tab");
    expect(label(focusedElement(document))).toBe("c");
  });

  test("Escape closes a popover before the dialog under it", () => {
    const { $, document, click, press } = open(
      "<p></p><dialog><button popovertarget=menu></button><div id=menu popover></div></dialog>",
    );
    showDialog($("dialog"), true);
    click("button");
    expect([topLayer(document).map(label), isInert($("p"))]).toEqual([["dialog", "menu"], true]);
    press("Escape");
    expect(topLayer(document).map(label)).toEqual(["dialog"]);
    press("Escape");
    expect([topLayer(document), isInert($("p"))]).toEqual([[], false]);
  });
});

describe("fill and select", () => {
  test.each([
    ["<input id=x value=old>", "new"],
    ["<input id=x value=old>", ""],
    ["<textarea id=x>old</textarea>", "a\nb"],
    ["<input id=x type=number>", "-1.5"],
    ["<input id=x type=date>", "2024-02-29"],
  ])("%s takes %j", (html, text) => {
    const { $, keyboard, trace, log } = open(html);
    trace("input");
    fill($("#x"), text, keyboard);
    expect([controlValue($("#x")), log]).toEqual([text, ["input x"]]);
  });

  test("an editable region is replaced, and keeps its paragraph", () => {
    const { $, keyboard } = open("<div contenteditable><p>old <b>text</b></p></div>");
    fill($("b"), "new\nline", keyboard);
    expect(serializeChildren($("div"))).toBe("<p>new</p><p>line</p>");
  });

  test.each([
    ["<input id=x disabled>", "a", `Cannot fill <input id="x">: it is disabled`],
    ["<input id=x readonly>", "a", "it is read-only"],
    ["<input id=x hidden>", "a", "it is hidden"],
    ["<input id=x maxlength=2>", "abc", "it takes at most 2 characters, and the text has 3"],
    ["<input id=x>", "a\nb", "it holds one line"],
    ["<input id=x type=number>", "12x", `"12x" is not a number`],
    ["<input id=x type=date>", "31/12/2024", "not a valid value, such as 2024-12-31"],
    ["<input id=x type=range>", "101", "not a number from 0 to 100 in steps of 1"],
    ["<input id=x type=checkbox>", "on", "it takes no text: click it"],
    ["<p id=x>", "a", "it is not a text field"],
  ])("%s refuses %j", (html, text, message) => {
    const { $, keyboard, trace, log } = open(html);
    trace("input");
    expect(() => fill($("#x"), text, keyboard)).toThrow(message);
    expect(log).toEqual([]);
  });

  test("an option is chosen by value or by label", () => {
    const { $, trace, log } = open("<select multiple><option value=1>One<option value=2>Two<option disabled>Three");
    trace("input change");
    expect(selectOptions($("select"), ["1", "Two"])).toEqual(["1", "2"]);
    expect(log).toEqual(["input select", "change select"]);
    expect(() => selectOptions($("select"), ["Three"])).toThrow(InputError);
    expect(() => selectOptions($("select"), ["Four"])).toThrow(`it has "1" ("One"), "2" ("Two"), "Three"`);
  });
});

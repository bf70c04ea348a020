import { appendChild, cloneNode, Element, insertBefore, remove } from "@stillpage/html-parser";
import { describe, expect, test } from "vitest";
import {
  controlValue,
  displayedText,
  focus,
  selectedIndex,
  setChecked,
  setControlValue,
  setRangeText,
  setSelectionRange,
  setValueAsNumber,
  stepBy,
  textSelection,
  validationMessage,
  valueAsNumber,
  watchState,
} from "../src/index.js";
import { label, open } from "./fixture.js";

const input = (attributes) => open(`<input ${attributes}>`).$("input");

describe("values", () => {
  test.each([
    [`value="a&#10;b"`, "ab"],
    [`type=email multiple value=" a@b , c@d "`, "a@b,c@d"],
    [`type=number value="1e3"`, "1e3"],
    [`type=number value="1."`, ""],
    [`type=range`, "50"],
    [`type=range min=0 max=1 step=0.1 value=0.26`, "0.3"],
    [`type=range min=5 max=1`, "5"],
    [`type=color value="#ABCDEF"`, "#abcdef"],
    [`type=date value="2023-02-29"`, ""],
    [`type=week value="2020-W53"`, "2020-W53"],
    [`type=week value="2021-W53"`, ""],
    [`type=datetime-local value="2024-01-02 03:04:00"`, "2024-01-02T03:04"],
    [`type=checkbox`, "on"],
  ])("<input %s> has the value %j", (attributes, value) => {
    expect(controlValue(input(attributes))).toBe(value);
  });

  test.each([
    ["date", "0001-01-01", -62135596800000],
    ["month", "1969-12", -1],
    ["week", "1970-W01", -259200000],
    ["time", "12:30:01.500", 45001500],
  ])("a %s converts to a number and back", (type, value, number) => {
    const element = input(`type=${type}`);
    setValueAsNumber(element, number);
    expect([controlValue(element), valueAsNumber(element)]).toEqual([value, number]);
  });

  test.each([
    ["type=number value=0.1 step=0.1", 2, "0.3"],
    ["type=number min=0 value=12 step=5", -1, "10"],
    ["type=number min=0 value=19 step=5 max=22", 9, "20"],
    ["type=number min=7", 1, "7"],
    ["type=date value=2024-02-28", 2, "2024-03-01"],
  ])("<input %s> stepped by %i is %s", (attributes, count, value) => {
    const element = input(attributes);
    stepBy(element, count);
    expect(controlValue(element)).toBe(value);
  });

  test("a dirty value outlives its attribute, is cloned, and becomes the attribute of a hidden input", () => {
    const element = input("value=a");
    setControlValue(element, "b");
    element.setAttribute("value", "c");
    expect(controlValue(cloneNode(element, false))).toBe("b");
    element.setAttribute("type", "hidden");
    expect(element.attribute("value")).toBe("b");
  });

  test("setRangeText keeps the selection on the same text", () => {
    const element = input(`value="hello world"`);
    setSelectionRange(element, 6, 11);
    setRangeText(element, "hi", 0, 5, "preserve");
    expect([controlValue(element), textSelection(element)]).toEqual([
      "hi world",
      { start: 3, end: 8, direction: "forward" },
    ]);
  });

  test.each([
    ["type=password value=abc", "•••"],
    ["type=submit", "Submit"],
    ["type=time value=13:05", "01:05 PM"],
  ])("<input %s> shows %s", (attributes, text) => {
    expect(displayedText(input(attributes))).toBe(text);
  });

  test.each([
    ["type=email value=x", "Please include an '@' in the email address. 'x' is missing an '@'."],
    ["type=number min=0 step=5 value=7", "Please enter a valid value. The two nearest valid values are 5 and 10."],
    ["type=time min=22:00 max=06:00 value=23:00", ""],
    ["required disabled", ""],
  ])("<input %s> says %j", (attributes, message) => {
    expect(validationMessage(input(attributes))).toBe(message);
  });
});

describe("selects and radio groups", () => {
  test("a drop-down keeps its option when another is put in front, and takes the first when it loses it", () => {
    const { $, document } = open("<select><option id=a>a<option>b</select>");
    insertBefore($("select"), new Element(document, "option"), $("#a"));
    expect(selectedIndex($("select"))).toBe(1);
    remove($("#a"));
    expect(selectedIndex($("select"))).toBe(0);
  });

  test("a value that no option has selects nothing", () => {
    const { $ } = open("<select><option>a</select>");
    setControlValue($("select"), "z");
    expect(selectedIndex($("select"))).toBe(-1);
  });

  test("of the checked radio buttons of a group, the newest stays", () => {
    const { $, all } = open("<input type=radio name=r id=a checked><input type=radio name=r id=b checked>");
    expect(all(":checked")).toEqual(["b"]);
    const copy = cloneNode($("#b"), false);
    copy.setAttribute("id", "c");
    appendChild($("body"), copy);
    expect(all(":checked")).toEqual(["c"]);
  });
});

describe("pseudo-classes", () => {
  const html = `<form id=f><fieldset id=s disabled><legend><input id=a required placeholder=x></legend><input id=b></fieldset>
    <input id=r type=radio name=r><input id=n type=number max=1 value=2 readonly><button id=go></button><button id=no></button></form>`;

  test.each([
    [":disabled", ["s", "b"]],
    [":invalid", ["f", "s", "a"]],
    [":default", ["go"]],
    [":indeterminate", ["r"]],
    [":placeholder-shown", ["a"]],
    [":read-write", ["a"]],
    [":required", ["a"]],
  ])("%s", (selector, ids) => {
    expect(open(html).all(selector)).toEqual(ids);
  });

  test("a watcher hears of each element whose state changes", () => {
    const { $, document, pointer, hit } = open(`<p id=p><input id=a type=checkbox></p><p id=q></p>`);
    const heard = [];
    pointer.move(hit("#q"));
    watchState(document, (element, change) => heard.push(`${label(element)}:${change}`));
    pointer.move(hit("#a"));
    expect(heard.splice(0)).toEqual(["q:hover", "a:hover", "p:hover"]);
    setChecked($("#a"), true);
    focus($("#a"));
    expect(heard).toEqual(expect.arrayContaining(["a:checked", "a:focus", "p:focus-within", "html:focus-within"]));
  });
});

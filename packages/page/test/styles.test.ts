import { describe, expect, test } from "vitest";
import { hosted, logged, open } from "./support.js";

const run = (script, html = "") => {
  const realm = open(
    `${html}<p id=p>text</p><script>const log = console.log, style = () => getComputedStyle(p);${script}</script>`,
  );
  expect(realm.page().errors).toEqual([]);
  return logged(realm);
};

describe("content that a container query hides", () => {
  const CARD = `<style>@container (width < 200px) { b { display: none } }</style>
    <div id=card style="container-type: inline-size; width: 100px">narrow <b id=b tabindex=0>wide</b></div>`;

  test("is left out of the page before any layout", () => {
    expect(open(CARD).page().text).toBe("narrow");
    expect(open(CARD).page().markdown.trim()).toBe("narrow");
  });

  test.each([
    ["card.innerText", "narrow"],
    ["b.checkVisibility()", "false"],
    ["getComputedStyle(b).display", "none"],
    ["(b.focus(), document.activeElement === b)", "false"],
  ])("is hidden from %s", (expression, expected) => {
    expect(run(`log(${expression})`, CARD)).toEqual([expected]);
  });
});

describe("scripts", () => {
  test("edit the style attribute by any spelling of a property", () => {
    const script = `p.style.marginTop = "1px"; p.style["z-index"] = 2; p.style.cssFloat = "left"; p.style.webkitTransform = "none";
      p.style.width = 5; log(p.getAttribute("style"), p.style.length, p.style[1]); p.style = "color: red"; log(p.style.cssText)`;
    expect(run(script)).toEqual([
      "margin-top: 1px; z-index: 2; float: left; transform: none; 4 z-index",
      "color: red;",
    ]);
  });

  test("read live, used and read-only values", () => {
    const script = `const live = style(); p.style.width = "50%"; log(live.width, getComputedStyle(p, "::after").content);
      try { live.color = "red" } catch (error) { log(error.name) } p.remove(); log(live.length)`;
    expect(run(script, '<style>p::after { content: "x" }</style>')).toEqual([
      '632px "x"',
      "NoModificationAllowedError",
      "0",
    ]);
  });

  test("insert, edit and delete rules", () => {
    const script = `const { sheet } = s; sheet.insertRule("@media screen { p { order: 1 } }"); log(style().order, document.styleSheets[0] === sheet);
      const [rule] = sheet.cssRules[0].cssRules; rule.style.order = 2; log(style().order, rule.cssText);
      sheet.deleteRule(0); log(style().order)`;
    expect(run(script, "<style id=s></style>")).toEqual(["1 true", "2 p { order: 2; }", "0"]);
  });

  test("adopt constructed sheets", () => {
    const script = `const sheet = new CSSStyleSheet(); sheet.replaceSync("p { order: 1 }"); document.adoptedStyleSheets.push(sheet); log(style().order);
      sheet.replaceSync("p { order: 2 }"); log(style().order); document.adoptedStyleSheets = []; log(style().order)`;
    expect(run(script)).toEqual(["1", "2", "0"]);
  });

  test("ask about media and support", () => {
    const script = `const list = matchMedia("(min-width:600px)"); log(list.matches, list.media, CSS.supports("display", "grid"), CSS.escape("1 a"))`;
    expect(run(script)).toEqual(["true (min-width: 600px) true \\31 \\ a"]);
  });
});

describe("a linked sheet", () => {
  const PAGE = `<link rel=stylesheet href=/a.css onload="console.log('load')" onerror="console.log('error')">
    <p id=p>text</p><script>console.log(getComputedStyle(p).order)</script>`;

  test("holds scripts back until it and its imports are in", () => {
    const host = hosted(PAGE);
    host.answer("/a.css", '@import "b.css";');
    expect([host.waiting(), logged(host.realm)]).toEqual([["/b.css"], []]);
    host.answer("/b.css", "p { order: 3 }");
    expect(logged(host.realm)).toEqual(["load", "3"]);
  });

  test("that fails lets the page go on", () => {
    const host = hosted(PAGE);
    host.answer("/a.css", "p { order: 3 }", 404);
    expect(logged(host.realm)).toEqual(["error", "0"]);
  });
});

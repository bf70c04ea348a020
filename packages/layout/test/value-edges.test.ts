import { describe, expect, it } from "vitest";
import { computedValue, inlineStyle, supportsCss, tidySelectors } from "../src/index.js";
import { layOut } from "./support/lay-out.js";

function styled(name, value) {
  const { document, styles } = layOut("<!doctype html><p id=p>");
  const element = document.ids.first("p");
  inlineStyle(element).setProperty(name, value);
  return {
    specified: inlineStyle(element).getPropertyValue(name),
    computed: (longhand = name) => computedValue(styles, element, longhand),
  };
}

describe("values at the edge of their syntax", () => {
  it.each([
    ["grid-row-start", "calc(0.1)"],
    ["transition", "none, 1s"],
    ["transition-timing-function", "steps(1, jump-none)"],
    ["animation", "a cubic-bezier(0, 0, 2, 1)"],
  ])("refuses %s: %s", (name, value) => {
    expect(supportsCss(name, value)).toBe(false);
  });

  it.each([
    ["width", "calc(1e38in)", "calc(3.40282e+38px)"],
    ["transition", "1s linear ease", "1s linear 0s normal ease"],
    ["flex-shrink", "calc(1vh / (1px / 0))", "calc(1vh / (infinity * 1px))"],
    ["font-variant", "small-caps lining-nums tabular-nums ordinal", "small-caps lining-nums tabular-nums ordinal"],
    ["transition", "none 1s", "none 1s"],
  ])("writes %s: %s so that it reads back", (name, value, expected) => {
    expect(styled(name, value).specified).toBe(expected);
    expect(styled(name, expected).specified).toBe(expected);
  });

  it.each([
    ["grid-row-start", "calc(1px / 1vh)", "1"],
    ["grid-row-start", "span calc(-2)", "span 1"],
    ["transition-timing-function", "steps(calc(1), jump-none)", "steps(2, jump-none)"],
  ])("computes %s: %s", (name, value, expected) => {
    expect(styled(name, value).computed()).toBe(expected);
  });
});

it.each([
  ["background: red; background-clip: content-box", "background: padding-box content-box red;"],
  ["background: red; background-origin: content-box", "background: content-box border-box red;"],
  ["background: red; background-clip: text", "background: text red;"],
  ["background-position: 1px; background-position-y: bottom 2px", "background-position: left 1px bottom 2px;"],
  ["background: red; background-size: 1px, 2px", expect.stringContaining("background-size: 1px, 2px;")],
])("writes %s with its meaning kept", (css, expected) => {
  const style = inlineStyle(layOut("<p id=p>").document.ids.first("p"));
  style.cssText = css;
  expect(style.cssText).toEqual(expected);
});

it.each([
  [".\\61  *", ".\\61  *"],
  [".a\\ >b,.a\\ ", ".a\\  > b, .a\\ "],
  [":has( >a ,~ b )", ":has(> a, ~ b)"],
])("tidies the selector %s", (text, expected) => {
  expect(tidySelectors(text)).toBe(expected);
});

it.each(["position: absolute", "float: right"])(
  "keeps a ::before with display: contents in its line despite %s",
  (css) => {
    const { document, layout } = layOut(
      `<!doctype html><style>p::before { content: "ab"; display: contents; ${css} }</style><p><b id=b>c`,
    );
    expect(layout.boundingRect(document.ids.first("b")).x).toBe(24);
  },
);

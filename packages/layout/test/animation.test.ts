import { describe, expect, it } from "vitest";
import { computedValue, ease, transitionKeyframes } from "../src/index.js";
import { layOut } from "./support/lay-out.js";

const keyframe = (offset, values, composite = "replace") => ({
  offset,
  easing: "linear",
  composite,
  values: new Map(Object.entries(values)),
});

function target(style = "", sheet = "") {
  const { document, styles, layout } = layOut(
    `<!doctype html><style>${sheet}</style><p id=t style="${style}"><b id=c>a</b>`,
  );
  const element = document.ids.first("t");
  return { document, styles, layout, element, read: (name) => computedValue(styles, element, name) };
}

describe("a value between two keyframes", () => {
  it.each([
    ["margin-left", "1em", "36px", 0.25, "21px"],
    ["flex-basis", "10px", "20%", 0.5, "calc(10% + 5px)"],
    ["flex-basis", "10px", "20%", 1, "20%"],
    ["flex-basis", "auto", "20px", 0.4, "auto"],
    ["flex-grow", "1", "3", -1, "0"],
    ["order", "0", "5", 0.5, "3"],
    ["color", "red", "rgba(0, 0, 255, 0)", 0.5, "rgba(255, 0, 0, 0.5)"],
    ["transform", "none", "translate(10px) scale(3)", 0.5, "translate(5px) scale(2)"],
    ["visibility", "hidden", "visible", 0.1, "visible"],
    ["display", "block", "none", 0.9, "block"],
    ["grid-row-start", "1", "5", 0.5, "5"],
    [
      "grid-template-rows",
      "[a] 1fr repeat(2, auto 10px)",
      "3fr [b] repeat(2, 5px 30px)",
      0.25,
      "[a] 1.5fr repeat(2, auto 15px)",
    ],
    ["grid-template-rows", "1fr", "2fr 2fr", 0.25, "1fr"],
    ["--x", "a", "b", 0.5, "b"],
  ])("%s from %s to %s at %d is %s", (name, from, to, progress, expected) => {
    const { styles, element, read } = target();
    styles.setEffects(element, [{ keyframes: [keyframe(0, { [name]: from }), keyframe(1, { [name]: to })], progress }]);
    expect(read(name)).toBe(expected);
  });
});

it("starts from the value below, adds to it, and gives way to an important one", () => {
  const { styles, element, read } = target("flex-grow: 2; order: 7 !important");
  const keyframes = [keyframe(1, { "flex-grow": "4", order: "1" }, "add")];
  styles.setEffects(element, [{ keyframes, progress: 0.5 }]);
  expect([read("flex-grow"), read("order")]).toEqual(["4", "7"]);
  expect(styles.baseStyleOf(element).flexGrow).toBe(2);
});

it("moves boxes and reaches descendants, until the effect is taken away", () => {
  const { document, styles, layout, element } = target();
  const width = () => layout.boundingRect(document.ids.first("c")).width;
  expect(width()).toBe(8);
  styles.setEffects(element, [{ keyframes: [keyframe(1, { "font-size": "48px" })], progress: 0.5 }]);
  expect(width()).toBe(16);
  styles.setEffects(element, []);
  expect(width()).toBe(8);
});

it("runs a CSS animation in place of its final keyframe", () => {
  const { styles, element, read } = target(
    "animation: grow 9s forwards",
    "@keyframes grow { 50% { order: 10 } to { order: 30 } }",
  );
  expect(read("order")).toBe("30");
  const keyframes = styles.keyframesOf(element, "grow", "linear", "replace");
  styles.setEffects(element, [{ keyframes, progress: 0.25, animationName: "grow" }]);
  expect(read("order")).toBe("5");
});

it("makes a transition of a discrete value only when that is allowed", () => {
  const [before, after] = ["width: auto; order: 1", "width: 5px; order: 2"]
    .map((style) => target(style))
    .map(({ styles, element }) => styles.styleOf(element));
  expect(transitionKeyframes("order", before, after, false)).toEqual([
    keyframe(0, { order: "1" }),
    keyframe(1, { order: "2" }),
  ]);
  expect(transitionKeyframes("width", before, after, false)).toBeNull();
  expect(transitionKeyframes("width", before, after, true)).toHaveLength(2);
});

it.each([
  ["ease", 0.5, 0.8024],
  ["cubic-bezier(0, 2, 1, 2)", 0.5, 1.625],
  ["steps(4)", 0.6, 0.5],
  ["steps(3, jump-none)", 0.9, 1],
  ["step-start", 0.1, 1],
  ["linear(0, 0.8 20%, 0.9, 1)", 0.4, 0.85],
])("eases with %s", (easing, input, output) => {
  expect(ease(easing, input)).toBeCloseTo(output, 4);
});

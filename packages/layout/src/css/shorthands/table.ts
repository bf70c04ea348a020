import { ident } from "../components.js";
import { SIDES } from "../longhands.js";
import { longhands } from "../properties.js";
import { grid, gridLines, gridTemplate } from "./grid.js";
import { animation, imageLayers, layerPosition, transition } from "./layers.js";
import { anyOrder, pair, type Shorthand, sides } from "./shorthand.js";
import {
  borderImage,
  borderRadius,
  borders,
  container,
  flex,
  font,
  LINE_PARTS,
  listStyle,
  whiteSpace,
  withNeutral,
} from "./special.js";

type Maker = () => Shorthand;

const named = (prefix: string, parts: string): string[] => parts.split(" ").map((part) => `${prefix}-${part}`);

function boxShorthands(makers: Map<string, Maker>): void {
  const patterns = ["margin-*", "padding-*", "scroll-margin-*", "scroll-padding-*", "inset-*"];
  for (const pattern of [...patterns, ...LINE_PARTS.map((part) => `border-*-${part}`)]) {
    const on = (side: string): string => pattern.replace("*", side);
    makers.set(pattern.replace("-*", ""), () => sides(pattern === "inset-*" ? SIDES : SIDES.map(on)));
    for (const axis of ["block", "inline"]) makers.set(on(axis), () => pair(on(`${axis}-start`), on(`${axis}-end`)));
  }
  for (const side of SIDES) makers.set(`border-${side}`, () => borders([side]));
  for (const axis of ["block", "inline"]) {
    const ends = named(axis, "start end");
    makers.set(`border-${axis}`, () => borders(ends));
    for (const side of ends) makers.set(`border-${side}`, () => borders([side]));
  }
}

function all(): Shorthand {
  const names = [...longhands().values()].filter((each) => each.physicalPattern === null).map((each) => each.name);
  return {
    longhands: names.filter((name) => name !== "direction" && name !== "unicode-bidi"),
    expand: () => null,
    serialize: () => "",
  };
}

function buildMakers(): Map<string, Maker> {
  const background = named("background", "image position-x position-y size repeat attachment origin clip");
  const maskPosition = named("-webkit-mask-position", "x y");
  const mask = ["mask-image", ...maskPosition, ...named("mask", "size repeat origin clip composite mode")];
  const makers = new Map<string, Maker>([
    ["all", all],
    ["animation", animation],
    ["background", () => imageLayers("background", background, "background-color")],
    ["background-position", () => layerPosition(background[1], background[2])],
    ["border", () => borders(SIDES)],
    ["border-image", borderImage],
    ["border-radius", borderRadius],
    ["column-rule", () => anyOrder(named("column-rule", "width style color"))],
    ["columns", () => withNeutral("auto", named("column", "width count"))],
    ["contain-intrinsic-size", () => pair("contain-intrinsic-width", "contain-intrinsic-height")],
    ["container", container],
    ["flex", flex],
    ["flex-flow", () => anyOrder(named("flex", "direction wrap"))],
    ["font", font],
    ["font-variant", () => withNeutral("normal", named("font-variant", "ligatures caps numeric"))],
    ["gap", () => pair("row-gap", "column-gap")],
    ["grid", grid],
    ["grid-area", () => gridLines(named("grid", "row-start column-start row-end column-end"))],
    ["grid-column", () => gridLines(named("grid-column", "start end"))],
    ["grid-row", () => gridLines(named("grid-row", "start end"))],
    ["grid-template", gridTemplate],
    ["list-style", listStyle],
    ["mask", () => imageLayers("mask", mask, null)],
    ["mask-position", () => layerPosition(maskPosition[0], maskPosition[1])],
    ["outline", () => anyOrder(named("outline", "color style width"))],
    ["overflow", () => pair("overflow-x", "overflow-y")],
    ["overscroll-behavior", () => pair("overscroll-behavior-x", "overscroll-behavior-y")],
    ["place-content", () => pair("align-content", "justify-content", [ident("start")])],
    ["place-items", () => pair("align-items", "justify-items")],
    ["place-self", () => pair("align-self", "justify-self")],
    ["text-decoration", () => anyOrder(named("text-decoration", "line thickness style color"))],
    ["text-wrap", () => anyOrder(named("text-wrap", "mode style"))],
    ["transition", transition],
    ["white-space", whiteSpace],
    ["-webkit-text-stroke", () => anyOrder(named("-webkit-text-stroke", "width color"))],
  ]);
  boxShorthands(makers);
  return makers;
}

// Each is made on first use, so that a page pays only for the shorthands that it has.
let makers: Map<string, Maker> | undefined;
const made = new Map<string, Shorthand>();
let containing: Map<string, string[]> | undefined;

export function shorthandNames(): string[] {
  makers ??= buildMakers();
  return [...makers.keys()];
}

export function findShorthand(name: string): Shorthand | undefined {
  makers ??= buildMakers();
  const shorthand = made.get(name) ?? makers.get(name)?.();
  if (shorthand !== undefined) made.set(name, shorthand);
  return shorthand;
}

/** The shorthands that set a longhand, the widest first. */
export function shorthandsOf(longhand: string): readonly string[] {
  if (containing === undefined) {
    containing = new Map();
    const members = (name: string): readonly string[] => findShorthand(name)?.longhands ?? [];
    for (const name of shorthandNames().sort((a, b) => members(b).length - members(a).length)) {
      for (const member of members(name)) containing.set(member, [...(containing.get(member) ?? []), name]);
    }
  }
  return containing.get(longhand) ?? [];
}

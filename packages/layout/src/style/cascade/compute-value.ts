// The steps from a specified to a computed value that are particular to a property.
import { COMPUTED_COLOR } from "../../css/absolutize.js";
import { unpackColor } from "../../css/color-spaces.js";
import {
  type Component,
  ident,
  joinWithCommas,
  keywordOf,
  quantity,
  splitOn,
  type Value,
} from "../../css/components.js";
import type { ComputedStyle } from "../computed-style.js";
import { toColor, toFraction, toLength, toNumber } from "../fields/basic.js";
import { resolveLength } from "../values.js";

const LINE_WIDTHS: Readonly<Record<string, number>> = { thin: 1, medium: 3, thick: 5 };

const SYNONYMS = new Map([
  ["-webkit-fill-available", "stretch"],
  ["-webkit-min-content", "min-content"],
  ["-webkit-max-content", "max-content"],
  ["-webkit-fit-content", "fit-content"],
]);

/** `style` has its font and direction, and its colour unless that is what is being computed. */
export function computeValue(name: string, value: Value, style: ComputedStyle, parent: ComputedStyle): Value {
  const first = value[0];
  const keyword = keywordOf(first);
  switch (name) {
    case "color":
      if (first.kind !== "color" || first.color !== null) return value;
      return [{ kind: "color", source: COMPUTED_COLOR, color: unpackColor(toColor(first, parent.color)) }];
    case "font-weight":
      return [quantity(fontWeight(first, parent.fontWeight))];
    case "line-height":
    case "letter-spacing":
    case "word-spacing": {
      if (first.kind === "ident") return name === "word-spacing" ? [quantity(0, "px")] : value;
      const length = toLength(first);
      const least = name === "line-height" ? 0 : Number.NEGATIVE_INFINITY;
      return typeof length === "number"
        ? value
        : [quantity(Math.max(least, resolveLength(length, style.fontSize)), "px")];
    }
    case "text-align":
      return [ident(textAlign(keyword, parent, style.direction))];
    case "stroke-width":
    case "stroke-dashoffset":
      return first.kind === "number" && first.unit === "" ? [quantity(first.value, "px")] : value;
    case "justify-items":
      return value.length === 1 && keyword === "legacy" ? [ident("normal")] : value;
    case "filter":
    case "backdrop-filter":
      return value.map((each) => (each.kind === "function" ? { ...each, args: each.args.map(asFraction) } : each));
    case "writing-mode":
      return /^(?:lr|rl|tb)/.test(keyword)
        ? [ident(keyword.startsWith("tb") ? "vertical-rl" : "horizontal-tb")]
        : value;
    case "overflow-x":
    case "overflow-y":
      return keyword === "overlay" ? [ident("auto")] : value;
    case "float":
    case "clear":
      return keyword.startsWith("inline-")
        ? [ident(keyword.endsWith("start") === (style.direction === "ltr") ? "left" : "right")]
        : value;
    case "-webkit-box-orient":
      return keyword.endsWith("-axis") ? [ident(keyword === "block-axis" ? "vertical" : "horizontal")] : value;
    case "box-shadow":
    case "text-shadow":
      return keyword === "none"
        ? value
        : joinWithCommas(splitOn(value, ",").map((each) => fullShadow(each, name === "box-shadow" ? 4 : 3)));
    case "border-top-width":
    case "border-right-width":
    case "border-bottom-width":
    case "border-left-width":
    case "outline-width":
    case "column-rule-width": {
      const width = LINE_WIDTHS[keyword] ?? toNumber(first);
      return [quantity(width > 0 && width < 1 ? 1 : Math.floor(width + 1e-6), "px")];
    }
  }
  if (name.endsWith("opacity")) return [quantity(Math.max(0, Math.min(toFraction(first), 1)))];
  const synonym = SYNONYMS.get(keyword);
  return synonym === undefined ? value : [ident(synonym)];
}

function asFraction(component: Component): Component {
  return component.kind === "number" && component.unit === "%" ? quantity(toFraction(component)) : component;
}

/** https://drafts.csswg.org/css-fonts-4/#relative-weights */
function fontWeight(weight: Component, inherited: number): number {
  switch (keywordOf(weight)) {
    case "normal":
      return 400;
    case "bold":
      return 700;
    case "bolder":
      return inherited < 350 ? 400 : inherited < 550 ? 700 : Math.max(inherited, 900);
    case "lighter":
      return inherited < 550 ? Math.min(inherited, 100) : inherited < 750 ? 400 : 700;
    default:
      return Math.min(toNumber(weight), 1000);
  }
}

function textAlign(keyword: string, { textAlign: inherited, direction }: ComputedStyle, ownDirection: string): string {
  // A header cell is centred only where nothing above it chose an alignment.
  if (keyword === "-internal-center") return inherited === "start" ? "center" : inherited;
  if (!keyword.endsWith("match-parent")) return keyword;
  if ((inherited !== "start" && inherited !== "end") || direction === ownDirection) return inherited;
  return (inherited === "start") === (direction === "ltr") ? "left" : "right";
}

function fullShadow(shadow: Value, lengthCount: number): Value {
  const color = shadow.find((each) => each.kind === "color") ?? {
    kind: "color",
    source: ident("currentcolor"),
    color: null,
  };
  const given = shadow.filter((each) => each.kind === "number");
  const lengths = Array.from({ length: lengthCount }, (_, index) => given[index] ?? quantity(0, "px"));
  return [color, ...lengths, ...shadow.filter((each) => each.kind === "ident")];
}

// https://drafts.csswg.org/css-shapes/#funcdef-basic-shape-circle
import { keywordOf, type Value } from "../../css/components.js";
import { type Length, type Pair, percentage, type ShapeRadius } from "../values.js";
import { toLength, toScalar } from "./basic.js";

const EDGE_PERCENTS = new Map([
  ["left", 0],
  ["top", 0],
  ["center", 50],
  ["right", 100],
  ["bottom", 100],
]);
const SIDES = ["closest-side", "farthest-side"];

function isAmongOrLength(value: Value, keywords: readonly string[]): boolean {
  return value.every((each) => each.kind === "number" || each.kind === "math" || keywords.includes(keywordOf(each)));
}

function toCentre(position: Value): Pair<Length> {
  const [first, second] = [0, 1].map((index) => {
    const percent = index < position.length ? EDGE_PERCENTS.get(keywordOf(position[index])) : 50;
    return percent === undefined ? toLength(position[index]) : percentage(percent);
  });
  const isVerticalFirst = /top|bottom/.test(keywordOf(position[0])) || /left|right/.test(keywordOf(position[1]));
  return isVerticalFirst ? [second, first] : [first, second];
}

/** From the arguments of `circle()` or `ellipse()`. Null for a form that is not understood, such as offsets from edges. */
export function toRoundShape(args: Value): { radii: Pair<ShapeRadius>; centre: Pair<Length> } | null {
  const at = args.findIndex((each) => keywordOf(each) === "at");
  const [sizes, position] = at === -1 ? [args, []] : [args.slice(0, at), args.slice(at + 1)];
  if (position.length > 2 || !isAmongOrLength(position, [...EDGE_PERCENTS.keys()])) return null;
  if (!isAmongOrLength(sizes, SIDES)) return null;
  const [x = "closest-side", y = x] = sizes.map(toScalar) as ShapeRadius[];
  return { radii: [x, y], centre: toCentre(position) };
}

// https://drafts.csswg.org/css-easing-2/
import { type Component, keywordOf, parseComponents, splitOn, type Value } from "../css/components.js";
import { toNumber } from "../style/fields/basic.js";

const CURVES: Readonly<Record<string, readonly number[]>> = {
  ease: [0.25, 0.1, 0.25, 1],
  "ease-in": [0.42, 0, 1, 1],
  "ease-out": [0, 0, 0.58, 1],
  "ease-in-out": [0.42, 0, 0.58, 1],
};
const BISECTIONS = 40;

function cubicBezier([x1, y1, x2, y2]: readonly number[], input: number): number {
  // Outside its ends the curve goes on along its tangents.
  if (input <= 0) return input * (x1 > 0 ? y1 / x1 : x2 > 0 ? y2 / x2 : 0);
  if (input >= 1) return 1 + (input - 1) * (x2 < 1 ? (1 - y2) / (1 - x2) : x1 < 1 ? (1 - y1) / (1 - x1) : 0);
  const at = (t: number, first: number, second: number): number =>
    3 * (1 - t) * t * ((1 - t) * first + t * second) + t ** 3;
  let t = 0.5;
  for (let step = 2; step < BISECTIONS && at(t, x1, x2) !== input; step++)
    t += (at(t, x1, x2) < input ? 1 : -1) / 2 ** step;
  return at(t, y1, y2);
}

function steps(count: number, position: string, input: number): number {
  const jumps = count + (position === "jump-both" ? 1 : position === "jump-none" ? -1 : 0);
  const step = Math.floor(input * count) + Number(position.endsWith("start") || position === "jump-both");
  return (input <= 1 ? Math.min(step, jumps) : step) / Math.max(1, jumps);
}

function piecewise(stops: readonly Value[], input: number): number {
  const points = stops.flatMap((stop) => {
    const output = toNumber(stop.find((each) => each.kind === "number" && each.unit === ""));
    const inputs = stop
      .filter((each) => each.kind === "number" && each.unit === "%")
      .map((each) => toNumber(each) / 100);
    return (inputs.length > 0 ? inputs : [Number.NaN]).map((at) => ({ at, output }));
  });
  const last = points.length - 1;
  if (last < 1) return input;
  if (Number.isNaN(points[0].at)) points[0].at = 0;
  if (Number.isNaN(points[last].at)) points[last].at = 1;
  for (let known = 0, index = 1; index <= last; index++) {
    if (Number.isNaN(points[index].at)) continue;
    points[index].at = Math.max(points[index].at, points[known].at);
    const gap = (points[index].at - points[known].at) / (index - known);
    for (known++; known < index; known++) points[known].at = points[known - 1].at + gap;
  }
  const start = Math.min(
    Math.max(
      0,
      points.findLastIndex(({ at }) => at <= input),
    ),
    last - 1,
  );
  const [from, to] = [points[start], points[start + 1]];
  return from.at === to.at
    ? to.output
    : from.output + ((input - from.at) / (to.at - from.at)) * (to.output - from.output);
}

/** `easing` is a valid easing function. */
export function ease(easing: string, input: number): number {
  const [first]: readonly (Component | undefined)[] = parseComponents(easing) ?? [];
  const keyword = keywordOf(first);
  if (keyword.startsWith("step-")) return steps(1, keyword, input);
  if (keyword.startsWith("ease")) return cubicBezier(CURVES[keyword], input);
  if (first?.kind !== "function") return input;
  const args = splitOn(first.args, ",");
  if (first.name === "linear") return piecewise(args, input);
  const numbers = args.map(([each]) => toNumber(each));
  return first.name === "steps" ? steps(numbers[0], keywordOf(args[1]?.[0]), input) : cubicBezier(numbers, input);
}

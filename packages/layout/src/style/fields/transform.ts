// https://drafts.csswg.org/css-transforms-2/#mathematical-description, projected on the plane.
import { type Component, keywordOf, type Value } from "../../css/components.js";
import type { TransformFunction } from "../values.js";
import { toFraction, toLength, toNumber } from "./basic.js";

const AXES: Readonly<Record<string, readonly number[]>> = { x: [1, 0, 0], y: [0, 1, 0], z: [0, 0, 1] };

function linear(a: number, b: number, c: number, d: number, e = 0, f = 0): TransformFunction & { kind: "matrix" } {
  return { kind: "matrix", matrix: [a, b, c, d, e, f] };
}

/** Exact at right angles, so that a turned box keeps whole coordinates. */
function sine(degrees: number): number {
  const value = Math.sin((degrees * Math.PI) / 180);
  return degrees % 90 === 0 ? Math.round(value) + 0 : value;
}

function rotation(axis: readonly number[], degrees: number): TransformFunction {
  const length = Math.hypot(...axis);
  if (length === 0) return linear(1, 0, 0, 1);
  const [x, y, z] = axis.map((each) => each / length);
  const [sin, cos] = [sine(degrees), sine(degrees + 90)];
  const projected = linear(
    cos + x * x * (1 - cos),
    z * sin + x * y * (1 - cos),
    x * y * (1 - cos) - z * sin,
    cos + y * y * (1 - cos),
  );
  return { ...projected, turnsOver: cos + z * z * (1 - cos) < 0 };
}

export function toTransformFunction(component: Component): TransformFunction {
  if (component.kind !== "function") return linear(1, 0, 0, 1);
  const args = component.args.filter((each) => each.kind !== "delim");
  const numbers = args.map(toFraction);
  const [, name, axis] = /^(.*?)([xyz]|3d)?$/.exec(component.name) as RegExpExecArray;
  const inPlane = <T>([first, second]: readonly T[], neutral: T, otherwise: T): [T, T] =>
    axis === "x"
      ? [first, neutral]
      : axis === "y"
        ? [neutral, first]
        : axis === "z"
          ? [neutral, neutral]
          : [first, second ?? otherwise];
  if (component.name === "matrix") return linear(...(numbers as [number, number, number, number]));
  if (component.name === "matrix3d")
    return {
      ...linear(numbers[0], numbers[1], numbers[4], numbers[5], numbers[12], numbers[13]),
      turnsOver: numbers[10] < 0,
    };
  if (name === "rotate")
    return axis === "3d" ? rotation(numbers.slice(0, 3), numbers[3]) : rotation(AXES[axis ?? "z"], numbers[0]);
  if (name === "translate") {
    const [x, y] = inPlane(args.map(toLength), 0, 0);
    return { kind: "translate", x, y };
  }
  if (name === "scale") {
    const [x, y] = inPlane(numbers, 1, numbers[0]);
    return linear(x, 0, 0, y);
  }
  const [x, y] =
    name === "skew" ? inPlane(numbers, 0, 0).map((degrees) => Math.tan((degrees * Math.PI) / 180)) : [0, 0];
  return linear(1, y, x, 1);
}

/** The `rotate` property. A turn about another axis than z leaves the box as it is. */
export function toRotation(value: Value): number {
  const [x, y, z] = value.length === 4 ? value.map((each) => toNumber(each)) : AXES[keywordOf(value[0]) || "z"];
  return x === 0 && y === 0 ? toNumber(value.at(-1)) * Math.sign(z) : 0;
}

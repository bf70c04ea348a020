// https://svgwg.org/svg2-draft/coords.html
import type { Element } from "@stillpage/html-parser";
import { IDENTITY, type Matrix, multiply, translation } from "../geometry/matrix.js";
import type { Size } from "../sizing/units.js";
import { numbersIn } from "./path-data.js";

const ALIGNMENTS: Partial<Record<string, number>> = { Min: 0, Mid: 0.5, Max: 1 };

export function transformFunction(name: string, values: readonly number[]): Matrix {
  const [first = 0, second, third] = values;
  const angle = (first * Math.PI) / 180;
  switch (name) {
    case "matrix":
      return values.length === 6 ? [first, second, third, values[3], values[4], values[5]] : IDENTITY;
    case "translate":
      return translation(first, second ?? 0);
    case "scale":
      return [first, 0, 0, second ?? first, 0, 0];
    case "rotate": {
      const turn: Matrix = [
        Math.cos(angle),
        Math.sin(angle),
        -Math.sin(angle),
        Math.cos(angle),
        second ?? 0,
        third ?? 0,
      ];
      return multiply(turn, translation(-turn[4], -turn[5]));
    }
    case "skewX":
      return [1, 0, Math.tan(angle), 1, 0, 0];
    default:
      return [1, Math.tan(angle), 0, 1, 0, 0];
  }
}

export function transformList(text: string | null): { name: string; values: number[] }[] {
  const functions = text?.matchAll(/(matrix|translate|scale|rotate|skew[XY])\s*\(([^()]*)\)/g);
  return Array.from(functions ?? [], ([, name, values]) => ({ name, values: numbersIn(values) }));
}

export function transformAttribute(element: Element): Matrix {
  return transformList(element.attribute("transform")).reduce(
    (matrix, { name, values }) => multiply(matrix, transformFunction(name, values)),
    IDENTITY,
  );
}

/** The user space that an `svg` or `symbol` of this size sets up: its size, and the way from it to the viewport. */
export function userSpaceOf(element: Element, size: Size): { size: Size; matrix: Matrix } {
  const [x, y, width, height] = numbersIn(element.attribute("viewBox"));
  if (!(width > 0 && height > 0)) return { size, matrix: IDENTITY };
  const fit = element.attribute("preserveAspectRatio") ?? "";
  const [, alignX = "Mid", alignY = "Mid"] = /x(M\w\w)Y(M\w\w)/.exec(fit) ?? [];
  const scales = [size.width / width, size.height / height];
  const uniform = fit.includes("slice") ? Math.max(...scales) : Math.min(...scales);
  const [scaleX, scaleY] = fit.includes("none") ? scales : [uniform, uniform];
  const left = (size.width - width * scaleX) * (ALIGNMENTS[alignX] ?? 0.5) - x * scaleX;
  const top = (size.height - height * scaleY) * (ALIGNMENTS[alignY] ?? 0.5) - y * scaleY;
  return { size: { width, height }, matrix: [scaleX, 0, 0, scaleY, left, top] };
}

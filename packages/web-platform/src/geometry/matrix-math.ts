// 4×4 matrices, column by column: m11, m12, m13, m14, m21…
import type { Matrix, TransformStep } from "@stillpage/layout";

export type Entries = readonly number[];

const INDICES = [0, 1, 2, 3];
const toRadians = (degrees: number): number => (degrees * Math.PI) / 180;
const entries = (at: (column: number, row: number) => number): number[] =>
  Array.from({ length: 16 }, (_, index) => at(index >> 2, index & 3));

export function fromPlane([a, b, c, d, e, f]: Entries): number[] {
  return [a, b, 0, 0, c, d, 0, 0, 0, 0, 1, 0, e, f, 0, 1];
}

export function toPlane(m: Entries): Matrix {
  return [m[0], m[1], m[4], m[5], m[12], m[13]];
}

export const identity = (): number[] => entries((column, row) => Number(column === row));

export function transformed(m: Entries, point: Entries): number[] {
  return INDICES.map(
    (row) => m[row] * point[0] + m[4 + row] * point[1] + m[8 + row] * point[2] + m[12 + row] * point[3],
  );
}

/** Applies `inner` first. */
export function product(outer: Entries, inner: Entries): number[] {
  return INDICES.flatMap((column) => transformed(outer, inner.slice(column * 4, column * 4 + 4)));
}

function cofactor(m: Entries, column: number, row: number): number {
  const [a, b, c, d, e, f, g, h, i] = m.filter((_, index) => index >> 2 !== column && (index & 3) !== row);
  return (a * (e * i - f * h) - b * (d * i - f * g) + c * (d * h - e * g)) * ((column + row) % 2 === 0 ? 1 : -1);
}

export function inverse(m: Entries): number[] | null {
  const determinant = INDICES.reduce((sum, row) => sum + m[row] * cofactor(m, 0, row), 0);
  if (determinant === 0 || !Number.isFinite(determinant)) return null;
  return entries((column, row) => cofactor(m, row, column) / determinant + 0);
}

export function translating(x = 0, y = 0, z = 0): number[] {
  return [...identity().slice(0, 12), x, y, z, 1];
}

export function scaling(x: number, y: number, z = 1): number[] {
  return entries((column, row) => (column === row ? [x, y, z, 1][row] : 0));
}

export function skewing(x: number, y = 0): number[] {
  return fromPlane([1, Math.tan(toRadians(y)), Math.tan(toRadians(x)), 1, 0, 0]);
}

/** Exact at right angles. https://drafts.csswg.org/css-transforms-2/#Rotate3dDefined */
export function rotating(axis: Entries, degrees: number): number[] {
  const length = Math.hypot(...axis);
  if (length === 0) return identity();
  const unit = axis.map((each) => each / length);
  const [sin, cos] = [Math.sin, Math.cos].map((of) =>
    degrees % 90 === 0 ? Math.round(of(toRadians(degrees))) : of(toRadians(degrees)),
  );
  return entries((column, row) => {
    if (column === 3 || row === 3) return Number(column === row);
    if (column === row) return unit[row] ** 2 + cos * (1 - unit[row] ** 2);
    return (
      unit[column] * unit[row] * (1 - cos) + unit[3 - column - row] * sin * ((column + 1) % 3 === row ? 1 : -1) + 0
    );
  });
}

/** One function of CSS's `transform`. */
export function stepMatrix({ name, args }: TransformStep): Entries {
  const [, kind, suffix] = /^(.*?)([xyz]|3d)?$/.exec(name) as RegExpExecArray;
  const along = (value: number, rest: number): number[] =>
    [..."xyz"].map((axis) => (axis === (suffix ?? "z") ? value : rest));
  const spread = (rest: number): Entries => (suffix === undefined || suffix === "3d" ? args : along(args[0], rest));
  if (name.startsWith("matrix")) return args.length === 6 ? fromPlane(args) : args;
  if (kind === "translate") return translating(...spread(0));
  if (kind === "skew") return skewing(spread(0)[0], spread(0)[1]);
  if (kind === "scale") return scaling(spread(1)[0], spread(1)[1] ?? args[0], spread(1)[2]);
  if (kind === "rotate") return suffix === "3d" ? rotating(args.slice(0, 3), args[3]) : rotating(along(1, 0), args[0]);
  return identity().with(11, -1 / Math.max(args[0], 1));
}

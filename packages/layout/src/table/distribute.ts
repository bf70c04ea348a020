import { snap } from "../sizing/units.js";

/** What a column asks for. Widths are of its cells' border boxes. */
export interface Column {
  min: number;
  max: number;
  percent: number | null;
  /** Border and padding that a fixed table adds to the percentage. */
  percentInset: number;
  /** Whether a length, and not the content, gave `max`. */
  constrained: boolean;
  /** No cell starts in it and nothing gives it a width, so it takes neither room nor spacing. */
  merged: boolean;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Splits `amount` by weight, or evenly when all weights are 0. The last share takes the rounding error. */
export function shares(amount: number, weights: readonly number[]): number[] {
  const total = sum(weights);
  const parts = weights.map((weight) => snap(total > 0 ? (amount * weight) / total : amount / weights.length));
  const last = total > 0 ? weights.findLastIndex((weight) => weight > 0) : weights.length - 1;
  if (last >= 0) parts[last] += amount - sum(parts);
  return parts;
}

/** Adds `amount` to the sizes at `indices`. */
export function grow(
  sizes: number[],
  indices: readonly number[],
  amount: number,
  weightOf: (index: number) => number,
): void {
  shares(amount, indices.map(weightOf)).forEach((share, at) => {
    sizes[indices[at]] += share;
  });
}

function indicesWhere(columns: readonly Column[], accepts: (column: Column) => boolean): number[] {
  return [...columns.keys()].filter((index) => !columns[index].merged && accepts(columns[index]));
}

function percentWidth({ min, percent, percentInset }: Column, target: number): number {
  return Math.max(min, snap(((percent ?? 0) * target) / 100) + percentInset);
}

/**
 * `stretchesLengths` lets columns with a length grow when there are no others to take the excess.
 * https://drafts.csswg.org/css-tables-3/#width-distribution-algorithm
 */
export function distributeAuto(columns: readonly Column[], target: number, stretchesLengths = true): number[] {
  const guesses = [0, 1, 2, 3].map((level) =>
    columns.map((column) => {
      if (column.merged) return 0;
      if (column.percent !== null) return level >= 1 ? percentWidth(column, target) : column.min;
      return level >= (column.constrained ? 2 : 3) ? column.max : column.min;
    }),
  );
  const enough = guesses.findIndex((guess) => sum(guess) >= target);
  if (enough === 0) return guesses[0];
  const widths = guesses[enough < 0 ? 3 : enough - 1];
  const excess = target - sum(widths);
  if (enough > 0) {
    grow(widths, [...columns.keys()], excess, (index) => guesses[enough][index] - widths[index]);
    return widths;
  }
  const auto = indicesWhere(columns, (column) => column.percent === null && !column.constrained);
  const lengths = stretchesLengths ? indicesWhere(columns, (column) => column.percent === null) : [];
  const growing = auto.length > 0 ? auto : lengths;
  if (growing.length > 0) grow(widths, growing, excess, (index) => columns[index].max);
  else
    grow(
      widths,
      indicesWhere(columns, (column) => column.percent !== null),
      excess,
      (index) => columns[index].percent ?? 0,
    );
  return widths;
}

/** Lengths are served first, then percentages, and columns without a width share the rest. */
export function distributeFixed(columns: readonly Column[], target: number): number[] {
  const widths = columns.map(() => 0);
  const lengths = indicesWhere(columns, ({ percent, constrained, max }) => percent === null && constrained && max > 0);
  const percents = indicesWhere(columns, ({ percent }) => percent !== null);
  const auto = indicesWhere(columns, ({ percent, constrained }) => percent === null && !constrained);
  const lengthTotal = sum(lengths.map((index) => columns[index].max));
  const percentTotal = sum(percents.map((index) => percentWidth(columns[index], target)));

  const forLengths = auto.length > 0 ? lengthTotal : Math.max(lengthTotal, target - percentTotal);
  grow(widths, lengths, forLengths, (index) => columns[index].max);
  const left = Math.max(0, target - sum(widths));
  grow(widths, percents, auto.length > 0 ? Math.min(left, percentTotal) : left, (index) =>
    percentWidth(columns[index], target),
  );
  grow(widths, auto.length > 0 ? auto : [...columns.keys()], Math.max(0, target - sum(widths)), () => 1);
  return widths;
}

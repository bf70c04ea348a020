// https://drafts.fxtf.org/geometry/#dommatrixinit-dictionary
import { conversionError, type IdlType, idl } from "../idl/index.js";
import { type Entries, fromPlane, identity, toPlane } from "./matrix-math.js";

export interface MatrixData {
  readonly entries: Entries;
  readonly is2D: boolean;
}

/** Each name of an entry, with its index. */
export function entryNames(): [name: string, index: number][] {
  const all = identity().map((_, index): [string, number] => [`m${(index >> 2) + 1}${(index & 3) + 1}`, index]);
  const plane = toPlane(all.map(([, index]) => index));
  return [...plane.map((index, at): [string, number] => ["abcdef"[at], index]), ...all];
}

export function liesInPlane(entries: Entries): boolean {
  return fromPlane(toPlane(entries)).every((value, index) => Object.is(value + 0, entries[index] + 0));
}

export function matrixInit(): IdlType<MatrixData> {
  const names = entryNames();
  const members = Object.fromEntries(names.map(([name]) => [name, idl.optional(idl.unrestrictedDouble)]));
  const [numbers, flag] = [idl.dictionary(members), idl.dictionary({ is2D: idl.optional(idl.boolean) })];
  const convert: IdlType<MatrixData>["convert"] = (value) => {
    const [given, { is2D }] = [numbers.convert(value), flag.convert(value)];
    const found: (number | undefined)[] = [];
    for (const [name, index] of names) {
      found[index] ??= given[name];
      if (![found[index], undefined].includes(given[name]))
        throw conversionError("Property mismatch on matrix initialization.");
    }
    const entries = identity().map((otherwise, index) => found[index] ?? otherwise);
    if (is2D && !liesInPlane(entries))
      throw conversionError("The is2D member is set to true but the input matrix is a 3d matrix.");
    return { entries, is2D: is2D ?? liesInPlane(entries) };
  };
  return { convert, arity: "optional" };
}

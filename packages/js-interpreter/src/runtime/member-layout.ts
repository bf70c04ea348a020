// Every global gives its built-ins the same properties in the same order, so their tables are made once and borrowed.
import type { Member } from "./members.js";
import { Property, type Shape } from "./shape.js";
import type { Key } from "./value.js";

type Table = ReadonlyMap<Key, Property>;

/** Fewer rows are quicker to add than to look up, and more properties of an object's own are slow to compare. */
const FEW = 8;

/** What a list of members makes of a table. It holds names and attributes, and no values. */
interface MemberLayout {
  readonly before: Table;
  readonly after: Table;
  readonly count: number;
  readonly indices: readonly number[];
}

const layouts = new WeakMap<readonly Member[], MemberLayout>();

function addRows(shape: Shape, members: readonly Member[]): number[] {
  const table = shape.ownTable();
  const indices: number[] = [];
  for (const { key, flags } of members) {
    const index = table.get(key)?.index ?? shape.count++;
    table.set(key, new Property(key, index, flags));
    indices.push(index);
  }
  return indices;
}

function isAlike(first: Table, second: Table): boolean {
  if (first === second) return true;
  if (first.size !== second.size || first.size > FEW) return false;
  for (const { key, index, flags } of first.values()) {
    const other = second.get(key);
    if (other?.index !== index || other.flags !== flags) return false;
  }
  return true;
}

/** Adds `members` to a shape that may be changed, and gives the slot of each. */
export function layOutMembers(shape: Shape, members: readonly Member[]): readonly number[] {
  const before = shape.table;
  const isFresh = members.length >= FEW && shape.count <= FEW && shape.count === before.size;
  if (!shape.isBorrowed && !isFresh) return addRows(shape, members);

  let layout = layouts.get(members);
  if (layout === undefined || !isAlike(layout.before, before)) {
    // So that the rows go into a copy, and `before` stays as it is.
    shape.isBorrowed = true;
    const indices = addRows(shape, members);
    layout = { before, after: shape.table, count: shape.count, indices };
    layouts.set(members, layout);
  }
  shape.table = layout.after;
  shape.count = layout.count;
  shape.isBorrowed = true;
  return layout.indices;
}

// Every global gives its built-ins the same properties in the same order, so their tables are made once and borrowed.

import type { Slot } from "./descriptor.js";
import type { Member } from "./members.js";
import { Property, type Shape } from "./shape.js";
import type { Key } from "./value.js";

type Table = ReadonlyMap<Key, Property>;

/** Fewer rows are quicker to add than to look up, and more properties of an object's own are slow to compare. */
const FEW = 8;

/** What a list of members makes of a table. It holds names, attributes and recipes, and nothing of any global. */
interface MemberLayout {
  readonly before: Table;
  readonly after: Table;
  readonly count: number;
  readonly indices: readonly number[];
  /** The slots to append, unless a row replaces an earlier property. */
  readonly appended: readonly Slot[] | null;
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

function fill(slots: Slot[], indices: readonly number[], members: readonly Member[]): Slot[] {
  for (let row = 0; row < indices.length; row++) slots[indices[row]] = members[row].slot;
  return slots;
}

/** Adds `members` to a shape that may be changed, and gives a copy of its object's `slots` that holds them too. */
export function layOutMembers(shape: Shape, members: readonly Member[], slots: readonly Slot[]): Slot[] {
  const { table: before, count } = shape;
  const own = slots.slice(0, count);
  const isFresh = members.length >= FEW && shape.count <= FEW && shape.count === before.size;
  if (!shape.isBorrowed && !isFresh) return fill(own, addRows(shape, members), members);

  let layout = layouts.get(members);
  if (layout === undefined || !isAlike(layout.before, before)) {
    // So that the rows go into a copy, and `before` stays as it is.
    shape.isBorrowed = true;
    const indices = addRows(shape, members);
    const appended = indices.every((index) => index >= count) ? fill(own.slice(), indices, members).slice(count) : null;
    layout = { before, after: shape.table, count: shape.count, indices, appended };
    layouts.set(members, layout);
  }
  shape.table = layout.after;
  shape.count = layout.count;
  shape.isBorrowed = true;
  const { appended, indices } = layout;
  return appended?.length === shape.count - own.length ? own.concat(appended) : fill(own, indices, members);
}

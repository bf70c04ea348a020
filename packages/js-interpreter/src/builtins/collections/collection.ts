import {
  chargeSteps,
  DONE,
  defineObject,
  type Intrinsic,
  JSObject,
  type Member,
  NativeIterator,
  nextMethod,
  requireCallable,
  type Tracer,
  toStringTag,
  type Value,
} from "../../runtime/index.js";
import type { IterationKind } from "../array/array-iterator.js";
import { createPair } from "../array/elements.js";
import { IteratorClass } from "../iterator/iterator.js";
import type { BrandedRows } from "../receiver.js";
import { ValueTable } from "./value-table.js";

const VISIT_STEPS = 4;

/** What a Map and a Set have in common. */
export abstract class Collection extends JSObject {
  constructor(
    prototype: JSObject,
    readonly table: ValueTable = new ValueTable(),
  ) {
    super(prototype);
  }

  override trace(tracer: Tracer): void {
    super.trace(tracer);
    tracer.visit(this.table);
  }
}

export abstract class CollectionIterator extends NativeIterator {
  private readonly cursor: Iterator<Value | Value[]>;

  constructor(
    prototype: JSObject,
    private readonly table: ValueTable,
    kind: IterationKind,
  ) {
    super(prototype);
    this.cursor = table.entries[kind]();
  }

  step(): Value {
    const { done, value } = this.cursor.next();
    if (done) return DONE;
    return Array.isArray(value) ? createPair(value[0], value[1]) : value;
  }

  override trace(tracer: Tracer): void {
    super.trace(tracer);
    tracer.visit(this.table);
  }
}

export function defineIteratorPrototype(
  brand: abstract new (...args: never[]) => NativeIterator,
  tag: string,
): Intrinsic {
  return defineObject(
    () => [nextMethod(brand, tag), toStringTag(tag)],
    (global) => IteratorClass.prototype.of(global),
  );
}

/** The members that `Map.prototype` and `Set.prototype` have alike. */
export function collectionMembers(rows: BrandedRows<Collection>): Member[] {
  return [
    rows.method("has", 1, ({ table }, args) => table.has(args[0])),
    rows.method("delete", 1, ({ table }, args) => table.delete(args[0])),
    rows.method("clear", 0, ({ table }) => void table.clear()),
    rows.method("forEach", 1, (collection, [callback, thisArg]): undefined => {
      const visit = requireCallable(callback);
      for (const [key, value] of collection.table.entries) {
        chargeSteps(VISIT_STEPS);
        visit.call(thisArg, [value, key, collection]);
      }
    }),
    rows.getter("size", ({ table }) => table.size),
  ];
}

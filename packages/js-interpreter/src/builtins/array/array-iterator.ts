import {
  DONE,
  defineObject,
  type Intrinsic,
  JSArray,
  type JSObject,
  lengthOf,
  NativeIterator,
  nextMethod,
  type Tracer,
  toStringTag,
  type Value,
} from "../../runtime/index.js";
import { TypedArray } from "../binary/typed-array.js";
import { IteratorClass } from "../iterator/iterator.js";
import { createPair, getElement } from "./elements.js";

export type IterationKind = "keys" | "values" | "entries";

/** https://tc39.es/ecma262/#sec-array-iterator-objects */
export class ArrayIterator extends NativeIterator {
  private index = 0;

  constructor(
    /** Null once exhausted. */
    private source: JSObject | null,
    private readonly kind: IterationKind,
  ) {
    super(ArrayIteratorPrototype.of());
  }

  step(): Value {
    const { source, index, kind } = this;
    if (source === null) return DONE;
    if (index >= (source instanceof JSArray ? source.length : currentLength(source))) {
      this.source = null;
      return DONE;
    }
    this.index = index + 1;
    if (kind === "values") return getElement(source, index);
    return kind === "keys" ? index : createPair(index, getElement(source, index));
  }

  override trace(tracer: Tracer): void {
    super.trace(tracer);
    tracer.visit(this.source);
  }
}

function currentLength(source: JSObject): number {
  return source instanceof TypedArray ? source.validate("Array Iterator.prototype.next").length : lengthOf(source);
}

export const ArrayIteratorPrototype: Intrinsic = defineObject(
  () => [nextMethod(ArrayIterator, "Array Iterator"), toStringTag("Array Iterator")],
  (global) => IteratorClass.prototype.of(global),
);

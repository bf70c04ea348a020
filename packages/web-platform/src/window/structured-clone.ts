// https://html.spec.whatwg.org/multipage/structured-data.html#safe-passing-of-structured-data
import { DomError } from "@stillpage/html-parser";
import {
  cloneValue,
  createArray,
  currentGlobal,
  type Global,
  isNullish,
  isObject,
  JSArrayBuffer,
  type JSObject,
  type Tracer,
  type Value,
} from "@stillpage/js-interpreter";
import { type IdlType, idl, type Transfer, wrap } from "../idl/index.js";
import { asWrapper, ForwardingObject } from "../idl/wrapper.js";

function refuse(message: string): never {
  throw new DomError("DataCloneError", message);
}

function copyHostObject(object: JSObject): JSObject | null {
  const wrapper = object instanceof ForwardingObject ? null : asWrapper(object);
  const copy = wrapper?.iface.spec().copy?.(wrapper.impl);
  return copy === undefined ? null : wrap(copy);
}

function prepareTransfer(object: JSObject, index: number): Transfer {
  const wrapper = asWrapper(object);
  const prepare = wrapper?.iface.spec().transfer;
  if (!wrapper || !prepare) refuse(`Value at index ${index} does not have a transferable type.`);
  return prepare(wrapper.impl) ?? refuse(`The ${wrapper.iface.name} at index ${index} cannot be transferred now.`);
}

/** A value that has been copied, with what was transferred along with it. No script holds any of it yet. */
export class Parcel {
  private constructor(
    private readonly global: Global,
    readonly value: Value,
    readonly transferred: readonly JSObject[],
  ) {}

  /** Copies within the current global, so that no getter or error on the way can lead to the receiver's. */
  static of(value: Value, transfer: readonly JSObject[] = []): Parcel {
    const transfers = new Map<JSObject, Transfer>();
    for (const [index, item] of transfer.entries()) {
      if (transfers.has(item)) refuse(`Value at index ${index} is a duplicate of an earlier one.`);
      if (!(item instanceof JSArrayBuffer)) transfers.set(item, prepareTransfer(item, index));
    }
    const cloneHostObject = (object: JSObject): JSObject | null => {
      const successor = transfers.get(object)?.successor;
      return successor === undefined ? copyHostObject(object) : wrap(successor);
    };
    const buffers = transfer.filter((item) => !transfers.has(item));
    const both = cloneValue(createArray([value, ...transfer]), {
      transfer: buffers,
      cloneHostObject,
      refuse,
    }) as JSObject;
    for (const each of transfers.values()) each.commit();
    return new Parcel(
      currentGlobal(),
      both.get(0),
      transfer.map((_, index) => both.get(index + 1) as JSObject),
    );
  }

  /** The same, in objects of the current global. Call it once. */
  open(): Parcel {
    return this.global === currentGlobal() ? this : Parcel.of(this.value, this.transferred);
  }

  trace(tracer: Tracer): void {
    tracer.visit([this.value, this.transferred]);
  }
}

/** Copies `value` into the current global. */
export function structuredClone(value: Value, transfer: readonly JSObject[] = []): Value {
  return isObject(value) || typeof value === "symbol" || transfer.length > 0 ? Parcel.of(value, transfer).value : value;
}

export function transferSequence(): IdlType<JSObject[]> {
  return idl.optional(idl.sequence(idl.object), []);
}

/** The last argument of `postMessage`: `[…]` or `{ transfer: […] }`. */
export function transferArgument(): IdlType<JSObject[]> {
  const sequence = transferSequence();
  const options = idl.dictionary({ transfer: sequence });
  const convert = (value: Value): JSObject[] =>
    isObject(value) && !isNullish(value.get(Symbol.iterator))
      ? sequence.convert(value)
      : options.convert(value).transfer;
  return idl.optional(idl.custom(convert), []);
}

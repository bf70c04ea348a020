// https://streams.spec.whatwg.org/#qs
import {
  defineFunction,
  getProperty,
  type Intrinsic,
  type JSObject,
  rangeError,
  toNumber,
  type Value,
} from "@stillpage/js-interpreter";
import { type Binding, defineInterface, type IdlType, idl, staticOperation } from "../idl/index.js";

export interface Strategy {
  readonly highWaterMark: number;
  readonly size?: JSObject;
}

export type StrategyInit = Partial<Strategy>;

export function strategyInit(): IdlType<StrategyInit> {
  return idl.dictionary({ highWaterMark: idl.optional(idl.unrestrictedDouble), size: idl.optional(idl.callback) });
}

export function strategyOf({ highWaterMark, size }: StrategyInit, defaultMark: number): Strategy {
  if (highWaterMark !== undefined && !(highWaterMark >= 0)) throw rangeError("Invalid highWaterMark");
  return { highWaterMark: highWaterMark ?? defaultMark, size };
}

export function sizeOf({ size }: Strategy, chunk: Value): number {
  return size === undefined ? 1 : toNumber(size.call(undefined, [chunk]));
}

function strategyBinding(name: string, size: Intrinsic): Binding {
  class QueuingStrategy {
    constructor(readonly highWaterMark: number) {}
  }
  return defineInterface({ name, impl: QueuingStrategy }, () => ({
    construct: staticOperation(
      [idl.dictionary({ highWaterMark: idl.unrestrictedDouble })],
      ({ highWaterMark }) => new QueuingStrategy(highWaterMark),
    ),
    attributes: { highWaterMark: (strategy) => strategy.highWaterMark, size: () => size.of() },
  }));
}

export const strategyBindings = [
  strategyBinding(
    "CountQueuingStrategy",
    defineFunction("size", 0, () => 1),
  ),
  strategyBinding(
    "ByteLengthQueuingStrategy",
    defineFunction("size", 1, (_, [chunk]) => getProperty(chunk, "byteLength")),
  ),
];

// What happens between a script's call and a binding's function: the brand check, conversions and errors.
import { DomError } from "@stillpage/html-parser";
import {
  asScriptThrow,
  captureStack,
  chargeSteps,
  createPromise,
  currentGlobal,
  type JSObject,
  ScriptThrow,
  toPromise,
  typeError,
  type Value,
} from "@stillpage/js-interpreter";
import type { Operation } from "./definition.js";
import { DomException } from "./dom-exception.js";
import type { Interface } from "./interface.js";
import { wrap } from "./to-script.js";
import { conversionError } from "./types.js";
import { currentWindow } from "./world.js";
import { asWrapper, OrdinaryWrapper, type Wrapper } from "./wrapper.js";

/** The flat cost of a DOM operation. One whose work grows with the tree charges the rest itself. */
const OPERATION_STEPS = 40;

export function receiverOf(thisValue: Value, iface: Interface): Wrapper {
  const wrapper = thisValue instanceof OrdinaryWrapper ? thisValue : asWrapper(thisValue ?? currentGlobal().object);
  if (wrapper === null || wrapper.iface.ancestry[iface.depth] !== iface) throw typeError("Illegal invocation");
  return wrapper;
}

/** The `DOMException` or `TypeError` that scripts see for `error`. */
export function domErrorValue(error: DomError, prefix = ""): JSObject {
  if (error.name === "TypeError") return currentGlobal().createError("TypeError", prefix + error.message);
  const exception = wrap(new DomException(prefix + error.message, error.name));
  captureStack(exception);
  return exception;
}

/** What to throw on from a `catch`: a `DomError` becomes a script's exception, and the rest stay as they are. */
export function translate(caught: unknown, prefix = ""): unknown {
  return caught instanceof DomError ? new ScriptThrow(domErrorValue(caught, prefix)) : caught;
}

export function withDomErrors<T>(body: () => T, prefix = ""): T {
  try {
    return body();
  } catch (caught) {
    throw translate(caught, prefix);
  }
}

/**
 * Every operation and setter counts as [CEReactions]. One that changes no element queues nothing, so a list of those
 * that do could only be wrong.
 */
export function withReactions<A, B, Result>(steps: (first: A, second: B) => Result, first: A, second: B): Result {
  return currentWindow().group.reactions.around(steps, first, second);
}

export function requiredCount({ args }: Operation<never>): number {
  return args.findLastIndex((type) => type.arity === undefined) + 1;
}

/** Converts the arguments and runs the operation. The result is still the engine's. */
export function createInvoker<Self>(
  operation: Operation<Self>,
  prefix: string,
): (self: Self, args: Value[]) => unknown {
  const types = operation.args;
  const run = operation.run as (self: Self, ...args: unknown[]) => unknown;
  const required = requiredCount(operation);
  const isShort = types.length <= 2 && !types.some((type) => type.arity === "variadic");
  const [first, second] = types;

  return (self, args) => {
    chargeSteps(OPERATION_STEPS);
    try {
      if (args.length < required) {
        throw conversionError(
          `${required} argument${required === 1 ? "" : "s"} required, but only ${args.length} present.`,
        );
      }
      if (isShort) return run(self, first?.convert(args[0]), second?.convert(args[1]));
      const converted = types.map((type, index) =>
        type.arity === "variadic" ? args.slice(index).map((value) => type.convert(value)) : type.convert(args[index]),
      );
      return run(self, ...converted);
    } catch (caught) {
      throw translate(caught, prefix);
    }
  };
}

/** https://webidl.spec.whatwg.org/#dfn-create-operation-function: an operation that returns a promise never throws. */
export function asPromise(body: () => Value): JSObject {
  try {
    return toPromise(body());
  } catch (caught) {
    const promise = createPromise();
    promise.reject(asScriptThrow(caught).value);
    return promise;
  }
}

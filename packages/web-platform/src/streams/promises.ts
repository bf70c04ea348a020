// https://webidl.spec.whatwg.org/#js-promise-manipulation
import {
  asScriptThrow,
  createPromise,
  currentGlobal,
  type JSObject,
  type JSPromise,
  nested,
  type Value,
} from "@stillpage/js-interpreter";
import { toScript } from "../idl/index.js";

/** One link of a chain of streams, which a script can make as long as it likes. */
export const LINK_STACK_BYTES = 2400;

export function typeErrorValue(message: string): JSObject {
  return currentGlobal().createError("TypeError", message);
}

export function resolved(value?: Value): JSPromise {
  const promise = createPromise();
  promise.resolve(value);
  return promise;
}

export function rejected(reason: Value): JSPromise {
  const promise = createPromise();
  promise.reject(reason);
  return promise;
}

export function refused(message: string): JSPromise {
  return rejected(typeErrorValue(message));
}

/** Rejects `promise`, or a new one if that has settled, so that it is never reported as unhandled. */
export function rejectQuietly(promise: JSPromise | null, reason: Value): JSPromise {
  const target = promise?.state === "pending" ? promise : createPromise();
  target.handled = true;
  target.reject(reason);
  return target;
}

/** Runs one of a stream's algorithms. One that is absent or gives nothing has succeeded. */
export function perform(algorithm: () => JSPromise | undefined): JSPromise {
  try {
    return nested(algorithm, LINK_STACK_BYTES) ?? resolved();
  } catch (caught) {
    return rejected(asScriptThrow(caught).value);
  }
}

/** A method of a page's source, sink or transformer, as an algorithm. */
export function scriptAlgorithm(callback: JSObject | undefined, self: Value): (...args: unknown[]) => JSPromise {
  return (...args) => resolved(callback?.call(self, args.map(toScript)));
}

/** `promise.then`, with host callbacks. `holds` shows the heap walk what they refer to. */
export function transformed(
  promise: JSPromise,
  holds: unknown,
  onFulfilled: (value: Value) => unknown,
  onRejected?: (reason: Value) => unknown,
): JSPromise {
  const result = createPromise();
  const settle = (handler: (value: Value) => unknown) => (value: Value) => {
    try {
      result.resolve(handler(value) as Value);
    } catch (caught) {
      result.reject(asScriptThrow(caught).value);
    }
  };
  promise.react(settle(onFulfilled), onRejected ? settle(onRejected) : (reason) => result.reject(reason), [
    result,
    holds,
  ]);
  return result;
}

/** A promise that settles as `promise` does, but with no value. */
export function completion(promise: JSPromise): JSPromise {
  return transformed(promise, null, () => undefined);
}

/** https://webidl.spec.whatwg.org/#waiting-for-all-promise */
export function allOf(promises: readonly JSPromise[]): JSPromise {
  if (promises.length === 0) return resolved();
  const result = createPromise();
  let left = promises.length;
  for (const promise of promises) {
    promise.react(
      () => --left === 0 && result.resolve(undefined),
      (reason) => result.reject(reason),
      result,
    );
  }
  return result;
}

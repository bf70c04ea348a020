import { asScriptThrow, createPromise, currentGlobal, type JSObject, type JSPromise } from "@stillpage/js-interpreter";
import { currentScope, toScript, withDomErrors } from "../idl/index.js";

/** A promise of what `produce` gives or throws in a later task, as when bytes are read from a stream. */
export function inLaterTask(produce: () => unknown, holds: unknown): JSObject {
  const promise = createPromise();
  settleInLaterTask(promise, produce, holds);
  return promise;
}

export function settleInLaterTask(promise: JSPromise, produce: () => unknown, holds: unknown): void {
  const global = currentGlobal();
  const settle = (): void => {
    try {
      promise.resolve(toScript(withDomErrors(produce)));
    } catch (caught) {
      promise.reject(asScriptThrow(caught).value);
    }
  };
  currentScope().queueTask(() => global.enter(settle), [promise, holds]);
}

import {
  asScriptThrow,
  createPromise,
  holding,
  type JSPromise,
  ScriptThrow,
  toPromise,
  type Value,
} from "../../runtime/index.js";

/** The body of a built-in async function: `yield` is the specification's Await. */
export type Coroutine<T> = Generator<Value, T, Value>;

/**
 * https://tc39.es/ecma262/#sec-async-functions-abstract-operations-async-function-start
 *
 * The heap walk cannot see a host generator's locals, so the body lists in `held` what it keeps.
 */
export function runCoroutine(body: Coroutine<Value>, held: unknown[]): JSPromise {
  const promise = createPromise();
  const resume = (value: Value, thrown: ScriptThrow | null): void => {
    for (let failure = thrown; ; ) {
      let next: IteratorResult<Value, Value>;
      try {
        next = holding(held, () => (failure === null ? body.next(value) : body.throw(failure)));
      } catch (caught) {
        promise.reject(asScriptThrow(caught).value);
        return;
      }
      if (next.done) {
        promise.resolve(next.value);
        return;
      }
      try {
        toPromise(next.value).react(onFulfilled, onRejected, [promise, held]);
        return;
      } catch (caught) {
        failure = asScriptThrow(caught);
      }
    }
  };
  const onFulfilled = (value: Value): void => resume(value, null);
  const onRejected = (reason: Value): void => resume(undefined, new ScriptThrow(reason));
  resume(undefined, null);
  return promise;
}

import {
  asScriptThrow,
  chargeBytes,
  chargeSteps,
  createPromise,
  holding,
  type JSPromise,
  ScriptThrow,
  type Tracer,
  toPromise,
  type Value,
} from "../../runtime/index.js";

const START_STEPS = 600;
const RESUME_STEPS = 80;
/** The host's generators and closures. */
const COROUTINE_BYTES = 2048;

/** The body of a built-in async function: `yield` is the specification's Await. */
export type Coroutine<T> = Generator<Value, T, Value>;

/**
 * https://tc39.es/ecma262/#sec-async-functions-abstract-operations-async-function-start
 *
 * The heap walk cannot see a host generator's locals, so the body lists in `held` what it keeps.
 */
export function runCoroutine(body: Coroutine<Value>, held: unknown[]): JSPromise {
  chargeSteps(START_STEPS);
  chargeBytes(COROUTINE_BYTES);
  const promise = createPromise();
  held.push({ trace: (tracer: Tracer) => tracer.bytes(COROUTINE_BYTES) });
  const resume = (value: Value, thrown: ScriptThrow | null): void => {
    chargeSteps(RESUME_STEPS);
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

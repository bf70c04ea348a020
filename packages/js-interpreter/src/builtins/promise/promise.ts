import {
  asScriptThrow,
  type BuiltinClass,
  type Capability,
  call,
  createFunction,
  createObject,
  createPromise,
  createResolvingFunctions,
  defineClass,
  describe,
  invoke,
  isCallable,
  isObject,
  type JSObject,
  JSPromise,
  method,
  newCapability,
  performThen,
  promiseResolve,
  ScriptThrow,
  speciesConstructor,
  toStringTag,
  typeError,
  type Value,
} from "../../runtime/index.js";
import { requireTarget } from "../object/object.js";
import { brandedRows, speciesGetter } from "../receiver.js";
import { combinatorMembers } from "./combinators.js";

/** https://tc39.es/ecma262/#sec-promise-executor */
function constructPromise([executor]: Value[], newTarget: JSObject): JSPromise {
  if (!isCallable(executor)) throw typeError(`Promise resolver ${describe(executor)} is not a function`);
  const promise = new JSPromise(PromiseClass.prototype.forNewTarget(newTarget));
  const capability = createResolvingFunctions(promise);
  try {
    executor.call(undefined, [capability.resolveFunction, capability.rejectFunction]);
  } catch (caught) {
    capability.reject(asScriptThrow(caught).value);
  }
  return promise;
}

/** Something to settle once. A plain promise needs no resolving functions for that. */
function newSettleable(maker: Value): JSPromise | Capability {
  return maker === PromiseClass.of() ? createPromise() : newCapability(maker);
}

function promiseOf(settleable: JSPromise | Capability): JSObject {
  return settleable instanceof JSPromise ? settleable : settleable.promise;
}

/** https://tc39.es/ecma262/#sec-promise.prototype.then */
function subscribe(promise: JSPromise, args: Value[]): JSObject {
  const derived = newSettleable(speciesConstructor(promise, PromiseClass.of()));
  performThen(promise, args[0], args[1], derived);
  return promiseOf(derived);
}

/** https://tc39.es/ecma262/#sec-promise.prototype.finally */
function subscribeFinally(thisValue: Value, [onFinally]: Value[]): Value {
  const promise = requireTarget(thisValue, "Promise.prototype.finally");
  const maker = speciesConstructor(promise, PromiseClass.of());
  if (!isCallable(onFinally)) return invoke(promise, "then", [onFinally, onFinally]);
  const handler = (passOn: (outcome: Value) => Value): JSObject => {
    const run = (_: Value, [outcome]: Value[]): Value => {
      const waited = promiseResolve(maker, onFinally.call(undefined, []));
      return invoke(waited, "then", [createFunction("", 0, () => passOn(outcome), outcome)]);
    };
    return createFunction("", 1, run, [onFinally, maker]);
  };
  const rethrow = (reason: Value): never => {
    throw new ScriptThrow(reason);
  };
  return invoke(promise, "then", [handler((value) => value), handler(rethrow)]);
}

/** https://tc39.es/ecma262/#sec-promise.reject */
function rejected(maker: Value, reason: Value): JSObject {
  const settleable = newSettleable(maker);
  settleable.reject(reason);
  return promiseOf(settleable);
}

/** https://tc39.es/ecma262/#sec-promise.try */
function attempt(maker: Value, args: Value[]): JSObject {
  if (!isObject(maker)) throw typeError("Promise.try called on non-object");
  let result: Value;
  try {
    result = call(args[0], undefined, args.slice(1));
  } catch (caught) {
    return rejected(maker, asScriptThrow(caught).value);
  }
  return promiseResolve(maker, result);
}

/** https://tc39.es/ecma262/#sec-promise.withResolvers */
function withResolvers(maker: Value): JSObject {
  const { promise, resolveFunction, rejectFunction } = newCapability(maker);
  const result = createObject();
  result.define("promise", promise);
  result.define("resolve", resolveFunction);
  result.define("reject", rejectFunction);
  return result;
}

/** https://tc39.es/ecma262/#sec-promise-objects */
export const PromiseClass: BuiltinClass = defineClass(() => ({
  name: "Promise",
  length: 1,
  call: () => {
    throw typeError("Promise constructor cannot be invoked without 'new'");
  },
  construct: constructPromise,
  statics: [
    ...combinatorMembers(),
    method("resolve", 1, (maker, args) => promiseResolve(requireTarget(maker, "PromiseResolve"), args[0])),
    method("withResolvers", 0, withResolvers),
    method("reject", 1, (maker, args) => rejected(maker, args[0])),
    method("try", 1, attempt),
    speciesGetter(),
  ],
  members: [
    brandedRows(JSPromise, "Promise").method("then", 2, subscribe),
    method("catch", 1, (thisValue, args) => invoke(thisValue, "then", [undefined, args[0]])),
    method("finally", 1, subscribeFinally),
    toStringTag("Promise"),
  ],
}));

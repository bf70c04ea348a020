import { ResumeMode } from "../compiler/opcodes.js";
import {
  Attr,
  asScriptThrow,
  createPromise,
  defineObject,
  expose,
  getMethod,
  Intrinsic,
  incompatibleReceiver,
  type Member,
  method,
  NativeFunction,
  SYMBOL_ASYNC_DISPOSE,
  toPromise,
  toStringTag,
  type Value,
} from "../runtime/index.js";
import { AsyncGenerator, Generator } from "../vm/coroutines.js";
import { dynamicFunctionBehaviour, FunctionClass } from "./function.js";
import { IteratorClass } from "./library-globals.js";

function resumptionMethods(resume: (target: Value, value: Value, mode: ResumeMode, name: string) => Value): Member[] {
  const modes = { next: ResumeMode.Next, return: ResumeMode.Return, throw: ResumeMode.Throw };
  return Object.entries(modes).map(([name, mode]) =>
    method(name, 1, (thisValue, args) => resume(thisValue, args[0], mode, name)),
  );
}

/** The prototype of one kind of function, with its constructor, which is no global's property. */
function defineFunctionKind(name: string, keyword: string, instances: (() => Intrinsic) | null): Intrinsic {
  const maker = new Intrinsic((global) => {
    const { call, construct } = dynamicFunctionBehaviour(keyword, () => prototype);
    const created = new NativeFunction(global, name, 1, call, construct);
    created.setPrototypeOf(FunctionClass.of(global));
    created.define("prototype", prototype.of(global), Attr.None);
    return created;
  });
  const prototype: Intrinsic = defineObject(
    () => [
      ...(instances === null ? [] : [expose("prototype", instances(), Attr.Configurable)]),
      expose("constructor", maker, Attr.Configurable),
      toStringTag(name),
    ],
    (global) => global.functionPrototype,
  );
  return prototype;
}

export const GeneratorFunctionPrototype: Intrinsic = defineFunctionKind(
  "GeneratorFunction",
  "function*",
  () => GeneratorPrototype,
);
export const AsyncFunctionPrototype: Intrinsic = defineFunctionKind("AsyncFunction", "async function", null);
export const AsyncGeneratorFunctionPrototype: Intrinsic = defineFunctionKind(
  "AsyncGeneratorFunction",
  "async function*",
  () => AsyncGeneratorPrototype,
);

/** https://tc39.es/ecma262/#sec-properties-of-generator-prototype */
export const GeneratorPrototype: Intrinsic = defineObject(
  () => [
    expose("constructor", GeneratorFunctionPrototype, Attr.Configurable),
    ...resumptionMethods((target, value, mode, name) => {
      if (!(target instanceof Generator)) throw incompatibleReceiver(`[Generator].prototype.${name}`, target);
      return target.resume(value, mode);
    }),
    toStringTag("Generator"),
  ],
  (global) => IteratorClass.prototype.of(global),
);

/** https://tc39.es/ecma262/#sec-%asynciteratorprototype%-%symbol.asyncdispose% */
function disposeAsyncIterator(thisValue: Value): Value {
  const promise = createPromise();
  try {
    const finish = getMethod(thisValue, "return");
    if (finish === undefined) promise.resolve(undefined);
    else
      toPromise(finish.call(thisValue, [])).react(
        () => promise.resolve(undefined),
        (reason) => promise.reject(reason),
        promise,
      );
  } catch (caught) {
    promise.reject(asScriptThrow(caught).value);
  }
  return promise;
}

/** https://tc39.es/ecma262/#sec-asynciteratorprototype */
export const AsyncIteratorPrototype: Intrinsic = defineObject(() => [
  method(Symbol.asyncIterator, 0, (thisValue) => thisValue),
  method(SYMBOL_ASYNC_DISPOSE, 0, disposeAsyncIterator),
]);

/** https://tc39.es/ecma262/#sec-properties-of-asyncgenerator-prototype */
export const AsyncGeneratorPrototype: Intrinsic = defineObject(
  () => [
    expose("constructor", AsyncGeneratorFunctionPrototype, Attr.Configurable),
    ...resumptionMethods((target, value, mode, name) => {
      if (target instanceof AsyncGenerator) return target.enqueue(value, mode);
      const promise = createPromise();
      promise.reject(incompatibleReceiver(`[AsyncGenerator].prototype.${name}`, target).value);
      return promise;
    }),
    toStringTag("AsyncGenerator"),
  ],
  (global) => AsyncIteratorPrototype.of(global),
);

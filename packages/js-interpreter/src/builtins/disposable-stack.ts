import {
  asScriptThrow,
  type BuiltinClass,
  createFunction,
  createObject,
  defineClass,
  defineFunction,
  expose,
  holding,
  JSObject,
  type NativeCall,
  referenceError,
  requireCallable,
  SYMBOL_ASYNC_DISPOSE,
  SYMBOL_DISPOSE,
  type Tracer,
  toStringTag,
  type Value,
} from "../runtime/index.js";
import { Disposer } from "../vm/disposer.js";
import { type Coroutine, runCoroutine } from "./promise/coroutine.js";
import { type BrandedRows, brandedRows } from "./receiver.js";

abstract class ResourceStack extends JSObject {
  constructor(
    prototype: JSObject,
    /** Null once disposed or moved. */
    public disposer: Disposer | null,
  ) {
    super(prototype);
  }

  /** Gives up the resources, and counts as disposed from here on. */
  take(): Disposer | null {
    const { disposer } = this;
    this.disposer = null;
    return disposer;
  }

  override trace(tracer: Tracer): void {
    super.trace(tracer);
    tracer.visit(this.disposer);
  }
}

class SyncStack extends ResourceStack {}

class AsyncStack extends ResourceStack {}

interface StackKind {
  name: string;
  brand: new (prototype: JSObject, disposer: Disposer) => ResourceStack;
  isAsync: boolean;
  dispose(rows: BrandedRows<ResourceStack>): NativeCall;
}

/** A resource whose disposal calls `callback`. No script sees it. */
function asResource(callback: Value, args: Value[], key: symbol): JSObject {
  const cleanup = requireCallable(callback);
  const resource = createObject(null);
  const dispose = (): Value => cleanup.call(undefined, args);
  resource.define(key, createFunction("", 0, dispose, [cleanup, args]));
  return resource;
}

function defineStack({ name, brand, isAsync, dispose }: StackKind): BuiltinClass {
  const stackClass: BuiltinClass = defineClass(() => {
    const rows = brandedRows(brand, name);
    const [disposeName, disposeKey] = isAsync ? ["disposeAsync", SYMBOL_ASYNC_DISPOSE] : ["dispose", SYMBOL_DISPOSE];
    const disposeFunction = defineFunction(disposeName, 0, dispose(rows));
    const open = ({ disposer }: ResourceStack, methodName: string): Disposer => {
      if (disposer !== null) return disposer;
      throw referenceError(`Cannot call ${name}.prototype.${methodName} on an already-disposed ${name}`);
    };
    return {
      name,
      length: 0,
      construct: (_, newTarget) => new brand(stackClass.prototype.forNewTarget(newTarget), new Disposer()),
      members: [
        rows.method("use", 1, (stack, [value]) => {
          open(stack, "use").add(value, isAsync);
          return value;
        }),
        rows.method("adopt", 2, (stack, [value, callback]) => {
          open(stack, "adopt").add(asResource(callback, [value], disposeKey), isAsync);
          return value;
        }),
        rows.method("defer", 1, (stack, [callback]): undefined => {
          open(stack, "defer").add(asResource(callback, [], disposeKey), isAsync);
        }),
        rows.method("move", 0, (stack) => {
          const moved = new brand(stackClass.prototype.of(), open(stack, "move"));
          stack.take();
          return moved;
        }),
        rows.getter("disposed", ({ disposer }) => disposer === null),
        expose(disposeName, disposeFunction),
        expose(disposeKey, disposeFunction),
        toStringTag(name),
      ],
    };
  });
  return stackClass;
}

/** https://tc39.es/ecma262/#sec-asyncdisposablestack.prototype.disposeAsync */
function* disposeAsync(rows: BrandedRows<ResourceStack>, thisValue: Value, held: unknown[]): Coroutine<undefined> {
  const disposer = rows.check(thisValue, "disposeAsync").take();
  held.push(disposer);
  while (disposer?.step()) {
    try {
      yield disposer.pending;
    } catch (caught) {
      disposer.fail(asScriptThrow(caught));
    }
  }
  return undefined;
}

/** https://tc39.es/ecma262/#sec-disposablestack-objects */
export const DisposableStackClass: BuiltinClass = defineStack({
  name: "DisposableStack",
  brand: SyncStack,
  isAsync: false,
  dispose: (rows) => (thisValue) => {
    const disposer = rows.check(thisValue, "dispose").take();
    if (disposer !== null) holding(disposer, () => disposer.step());
    return undefined;
  },
});

/** https://tc39.es/ecma262/#sec-asyncdisposablestack-objects */
export const AsyncDisposableStackClass: BuiltinClass = defineStack({
  name: "AsyncDisposableStack",
  brand: AsyncStack,
  isAsync: true,
  dispose: (rows) => (thisValue) => {
    const held: unknown[] = [];
    return runCoroutine(disposeAsync(rows, thisValue, held), held);
  },
});

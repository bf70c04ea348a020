import type { Global } from "../../global.js";
import {
  chargeSteps,
  createArray,
  createFunction,
  createObject,
  type Descriptor,
  ExoticObject,
  fromDescriptor,
  getMethod,
  Intrinsic,
  installMembers,
  isObject,
  type JSObject,
  type Key,
  keyToValue,
  method,
  NativeFunction,
  nested,
  type Tracer,
  toBoolean,
  typeError,
  type Value,
} from "../../runtime/index.js";
import { checkAbsence, checkDefinition, checkedDescriptor, checkedKeys, checkValue, violation } from "./invariants.js";

const TRAP_STEPS = 16;

/** An internal method, given the trap if the handler has one. */
type Operation<T> = (target: JSObject, trap: JSObject | undefined, handler: JSObject) => T;

/** https://tc39.es/ecma262/#sec-proxy-object-internal-methods-and-internal-slots */
export class JSProxy extends ExoticObject {
  /** Both are null once the proxy is revoked. */
  target: JSObject | null;
  handler: JSObject | null;
  private readonly targetIsCallable: boolean;
  private readonly targetIsConstructor: boolean;

  constructor(target: Value, handler: Value) {
    super(null);
    if (!isObject(target) || !isObject(handler)) {
      throw typeError("Cannot create proxy with a non-object as target or handler");
    }
    this.target = target;
    this.handler = handler;
    this.targetIsCallable = target.isCallable();
    this.targetIsConstructor = target.isConstructor();
  }

  override get className(): string {
    return this.targetIsCallable ? "Function" : "Object";
  }

  override isCallable(): boolean {
    return this.targetIsCallable;
  }

  override isConstructor(): boolean {
    return this.targetIsConstructor;
  }

  override isArray(): boolean {
    return this.innermostTarget("IsArray").isArray();
  }

  override functionRealm(): Global {
    const target = this.innermostTarget("GetFunctionRealm");
    return nested(() => target.functionRealm());
  }

  override getPrototypeOf(): JSObject | null {
    return this.perform("getPrototypeOf", (target, trap, handler) => {
      if (trap === undefined) return target.getPrototypeOf();
      const prototype = trap.call(handler, [target]);
      if (prototype !== null && !isObject(prototype)) {
        throw violation("getPrototypeOf", "trap returned neither object nor null");
      }
      if (target.isExtensible() || prototype === target.getPrototypeOf()) return prototype;
      throw violation(
        "getPrototypeOf",
        "proxy target is non-extensible but the trap did not return its actual prototype",
      );
    });
  }

  override setPrototypeOf(prototype: JSObject | null): boolean {
    return this.perform("setPrototypeOf", (target, trap, handler) => {
      if (trap === undefined) return target.setPrototypeOf(prototype);
      if (!toBoolean(trap.call(handler, [target, prototype]))) return false;
      if (target.isExtensible() || prototype === target.getPrototypeOf()) return true;
      throw violation(
        "setPrototypeOf",
        "trap returned truish for setting a new prototype on the non-extensible proxy target",
      );
    });
  }

  override isExtensible(): boolean {
    return this.perform("isExtensible", (target, trap, handler) => {
      if (trap === undefined) return target.isExtensible();
      const reported = toBoolean(trap.call(handler, [target]));
      if (reported === target.isExtensible()) return reported;
      throw violation(
        "isExtensible",
        `trap result does not reflect extensibility of proxy target (which is '${!reported}')`,
      );
    });
  }

  override preventExtensions(): boolean {
    return this.perform("preventExtensions", (target, trap, handler) => {
      if (trap === undefined) return target.preventExtensions();
      if (!toBoolean(trap.call(handler, [target]))) return false;
      if (!target.isExtensible()) return true;
      throw violation("preventExtensions", "trap returned truish but the proxy target is extensible");
    });
  }

  override getOwnProperty(key: Key): Descriptor | undefined {
    return this.perform("getOwnPropertyDescriptor", (target, trap, handler) => {
      if (trap === undefined) return target.getOwnProperty(key);
      return checkedDescriptor(target, key, trap.call(handler, [target, keyToValue(key)]));
    });
  }

  override defineOwnProperty(key: Key, descriptor: Descriptor): boolean {
    return this.perform("defineProperty", (target, trap, handler) => {
      if (trap === undefined) return target.defineOwnProperty(key, descriptor);
      if (!toBoolean(trap.call(handler, [target, keyToValue(key), fromDescriptor(descriptor)]))) return false;
      checkDefinition(target, key, descriptor);
      return true;
    });
  }

  override has(key: Key): boolean {
    return this.perform("has", (target, trap, handler) => {
      if (trap === undefined) return target.has(key);
      if (toBoolean(trap.call(handler, [target, keyToValue(key)]))) return true;
      checkAbsence("has", "falsish", target, key);
      return false;
    });
  }

  override getFor(key: Key, receiver: Value): Value {
    return this.perform("get", (target, trap, handler) => {
      if (trap === undefined) return target.getFor(key, receiver);
      const value = trap.call(handler, [target, keyToValue(key), receiver]);
      checkValue("get", target, key, value);
      return value;
    });
  }

  override setFor(key: Key, value: Value, receiver: Value): boolean {
    return this.perform("set", (target, trap, handler) => {
      if (trap === undefined) return target.setFor(key, value, receiver);
      if (!toBoolean(trap.call(handler, [target, keyToValue(key), value, receiver]))) return false;
      checkValue("set", target, key, value);
      return true;
    });
  }

  override delete(key: Key): boolean {
    return this.perform("deleteProperty", (target, trap, handler) => {
      if (trap === undefined) return target.delete(key);
      if (!toBoolean(trap.call(handler, [target, keyToValue(key)]))) return false;
      checkAbsence("deleteProperty", "truish", target, key);
      return true;
    });
  }

  override ownKeys(): Key[] {
    return this.perform("ownKeys", (target, trap, handler) =>
      trap === undefined ? target.ownKeys() : checkedKeys(target, trap.call(handler, [target])),
    );
  }

  override call(thisValue: Value, args: Value[]): Value {
    return this.perform("apply", (target, trap, handler) => {
      if (trap === undefined) return target.call(thisValue, args);
      return trap.call(handler, [target, thisValue, createArray(args.slice())]);
    });
  }

  override construct(args: Value[], newTarget: JSObject): JSObject {
    return this.perform("construct", (target, trap, handler) => {
      if (trap === undefined) return target.construct(args, newTarget);
      const created = trap.call(handler, [target, createArray(args.slice()), newTarget]);
      if (isObject(created)) return created;
      throw typeError("proxy [[Construct]] must return an object");
    });
  }

  override trace(tracer: Tracer): void {
    super.trace(tracer);
    tracer.visit(this.target);
    tracer.visit(this.handler);
  }

  /** The target and the handler may be proxies too, so each level is charged to the stack. */
  private perform<T>(trapName: string, operation: Operation<T>): T {
    const { target, handler } = this;
    if (target === null || handler === null) throw revoked(trapName);
    chargeSteps(TRAP_STEPS);
    return nested(() => operation(target, getMethod(handler, trapName), handler));
  }

  private innermostTarget(operation: string): JSObject {
    let { target } = this;
    for (; target instanceof JSProxy; target = target.target) chargeSteps(2);
    if (target === null) throw revoked(operation);
    return target;
  }
}

function revoked(operation: string): unknown {
  return typeError(`Cannot perform '${operation}' on a proxy that has been revoked`);
}

/** https://tc39.es/ecma262/#sec-proxy.revocable */
function revocable(_: Value, [target, handler]: Value[]): JSObject {
  const proxy = new JSProxy(target, handler);
  const revoke = (): undefined => {
    proxy.target = null;
    proxy.handler = null;
  };
  const result = createObject();
  result.define("proxy", proxy);
  result.define("revoke", createFunction("", 0, revoke, proxy));
  return result;
}

/** https://tc39.es/ecma262/#sec-proxy-constructor. It has no `prototype`, so it is no `defineClass`. */
export const ProxyConstructor: Intrinsic = new Intrinsic((global) => {
  const refuseCall = (): never => {
    throw typeError("Constructor Proxy requires 'new'");
  };
  const created = new NativeFunction(global, "Proxy", 2, refuseCall, (args) => new JSProxy(args[0], args[1]));
  return installMembers(created, [method("revocable", 2, revocable)], global);
});

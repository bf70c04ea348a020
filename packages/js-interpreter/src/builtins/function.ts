import { UnitKind } from "../compiler/scope.js";
import type { Global } from "../global.js";
import { getCached } from "../runtime/access.js";
import {
  Accessor,
  Attr,
  agent,
  type BuiltinClass,
  type ClassSpec,
  chargeBytes,
  chargeSteps,
  defineClass,
  defineFunction,
  describeQuoted,
  Intrinsic,
  isCallable,
  isNullish,
  isObject,
  JSObject,
  LazyValue,
  lineageOf,
  listFromArrayLike,
  type Member,
  method,
  NativeFunction,
  nested,
  requireCallable,
  Size,
  type Tracer,
  toBoolean,
  toInteger,
  toStringValue,
  typeError,
  type Value,
} from "../runtime/index.js";
import { shapeWith } from "../runtime/shape.js";
import { Closure } from "../vm/closure.js";
import { functionFromParts } from "../vm/evaluate.js";

/** https://tc39.es/ecma262/#sec-bound-function-exotic-objects */
export class BoundFunction extends JSObject {
  private readonly constructs: boolean;

  constructor(
    readonly target: JSObject,
    readonly boundThis: Value,
    private readonly boundArguments: Value[],
  ) {
    const prototype = target.getPrototypeOf();
    const { functionPrototype, functionShape } = agent.global;
    const shape =
      prototype === functionPrototype
        ? functionShape
        : shapeWith(lineageOf(prototype).root, ["length", "name"], Attr.Configurable);
    super(shape, [boundLength(target, boundArguments.length), boundName(target)]);
    this.constructs = target.isConstructor();
    chargeBytes(Size.List + boundArguments.length * Size.Word);
  }

  override get className(): string {
    return "Function";
  }

  override isCallable(): boolean {
    return true;
  }

  override isConstructor(): boolean {
    return this.constructs;
  }

  override functionRealm(): Global {
    return nested(() => this.target.functionRealm());
  }

  override call(_: Value, args: Value[]): Value {
    return nested(() => this.target.call(this.boundThis, this.withBoundArguments(args)));
  }

  override construct(args: Value[], newTarget: JSObject): JSObject {
    return nested(() =>
      this.target.construct(this.withBoundArguments(args), newTarget === this ? this.target : newTarget),
    );
  }

  withBoundArguments(args: Value[]): Value[] {
    chargeSteps(4 + this.boundArguments.length + args.length);
    return this.boundArguments.length === 0 ? args : this.boundArguments.concat(args);
  }

  override trace(tracer: Tracer): void {
    super.trace(tracer);
    tracer.visit([this.target, this.boundThis, this.boundArguments]);
  }
}

function boundLength(target: JSObject, boundCount: number): number {
  const length = target.hasOwn("length") ? target.get("length") : 0;
  return typeof length === "number" ? Math.max(toInteger(length) - boundCount, 0) : 0;
}

function boundName(target: JSObject): string {
  const name = target.get("name");
  return `bound ${typeof name === "string" ? name : ""}`;
}

/** https://tc39.es/ecma262/#sec-ordinaryhasinstance */
function ordinaryHasInstance(target: Value, value: Value): boolean {
  if (!(target instanceof Closure) && !isCallable(target)) return false;
  if (target instanceof BoundFunction) return nested(() => instanceOf(value, target.target));
  if (!isObject(value)) return false;
  const prototype = (target instanceof Closure ? target.builtPrototype() : null) ?? target.get("prototype");
  if (!isObject(prototype))
    throw typeError(`Function has non-object prototype '${describeQuoted(prototype)}' in instanceof check`);
  for (let link = value.getPrototypeOf(); link !== null; link = link.getPrototypeOf()) {
    chargeSteps(2);
    if (link === prototype) return true;
  }
  return false;
}

function functionHasInstance(thisValue: Value, args: Value[]): boolean {
  return ordinaryHasInstance(thisValue, args[0]);
}

/** https://tc39.es/ecma262/#sec-instanceofoperator */
export function instanceOf(value: Value, target: Value): boolean {
  if (!isObject(target)) throw typeError("Right-hand side of 'instanceof' is not an object");
  const test = getCached(target, Symbol.hasInstance);
  if (test instanceof NativeFunction && test.behaviour === functionHasInstance)
    return ordinaryHasInstance(target, value);
  if (!isNullish(test)) return toBoolean(requireCallable(test).call(target, [value]));
  if (!target.isCallable()) throw typeError("Right-hand side of 'instanceof' is not callable");
  return ordinaryHasInstance(target, value);
}

/** https://tc39.es/ecma262/#sec-function.prototype.call */
export function functionCall(thisValue: Value, args: Value[]): Value {
  chargeSteps(args.length);
  return requireCallable(thisValue).call(args[0], args.slice(1));
}

/** https://tc39.es/ecma262/#sec-function.prototype.apply */
export function functionApply(thisValue: Value, args: Value[]): Value {
  return requireCallable(thisValue).call(args[0], isNullish(args[1]) ? [] : listFromArrayLike(args[1]));
}

function functionBind(thisValue: Value, args: Value[]): Value {
  if (!isCallable(thisValue)) throw typeError("Bind must be called on a function");
  chargeSteps(16 + args.length);
  return new BoundFunction(thisValue, args[0], args.slice(1));
}

/** The text must parse as https://tc39.es/ecma262/#prod-NativeFunction, which a name such as `get $&` would not. */
function nativeSourceName(target: JSObject): string {
  const name = target instanceof NativeFunction ? target.initialName : "";
  return /^(?:[gs]et )?(?:[\w$]+|\[[\w.]+\])$/.test(name) ? name : "";
}

/** https://tc39.es/ecma262/#sec-function.prototype.tostring */
export function functionSource(target: Value): string {
  if (!isCallable(target)) throw typeError("Function.prototype.toString requires that 'this' be a Function");
  if (!(target instanceof Closure)) return `function ${nativeSourceName(target)}() { [native code] }`;
  const { source, start, end } = target.routine.code;
  return source.text.slice(start, end);
}

function isSloppyFunction(value: Value): boolean {
  const code = value instanceof Closure ? value.routine.code : null;
  return code?.kind === UnitKind.Function && !code.strict && !code.isAsync && !code.isGenerator;
}

/** As in V8, a sloppy function is spared. */
function refuseStrict(thisValue: Value): null {
  if (isSloppyFunction(thisValue)) return null;
  throw typeError(
    "'caller', 'callee', and 'arguments' properties may not be accessed on strict mode functions or the arguments objects for calls to them",
  );
}

/** https://github.com/claudepache/es-legacy-function-reflection */
function legacyCaller(thisValue: Value): Value {
  refuseStrict(thisValue);
  let { frame } = agent;
  for (; frame !== null && frame.callee !== thisValue; frame = frame.caller) chargeSteps(1);
  const caller = frame?.caller?.callee;
  return isSloppyFunction(caller) && caller?.functionRealm() === agent.global ? caller : null;
}

/** https://tc39.es/ecma262/#sec-%throwtypeerror% */
export const ThrowTypeError: Intrinsic = new Intrinsic((global) => {
  const thrower = new NativeFunction(global, "", 0, refuseStrict);
  thrower.lock(Attr.Configurable);
  return thrower;
});

function restricted(key: string, getter: Intrinsic): Member {
  const slot = new LazyValue((global) => new Accessor(getter.of(global), ThrowTypeError.of(global)));
  return { key, flags: Attr.Configurable | Attr.Accessor | Attr.Lazy, slot };
}

/** https://tc39.es/ecma262/#sec-createdynamicfunction, as the behaviour of a constructor. */
export function dynamicFunctionBehaviour(
  keyword: string,
  prototype: () => Intrinsic,
): Required<Pick<ClassSpec, "call" | "construct">> {
  const create = (args: Value[]): Closure => {
    const texts = args.map(toStringValue);
    const body = texts.pop() ?? "";
    return functionFromParts(`${keyword} anonymous(${texts.join(",")}\n) {`, { name: "anonymous", body }, 0);
  };
  return {
    call: (_, args) => create(args),
    construct: (args, newTarget) => {
      const created = create(args);
      created.setPrototypeOf(prototype().forNewTarget(newTarget));
      return created;
    },
  };
}

/** It is made before the shape that other functions have, which inherits from it. */
function createFunctionPrototype(global: Global): JSObject {
  global.functionShape = shapeWith(global.objectShape, ["length", "name"], Attr.Configurable);
  return new NativeFunction(global, "", 0, () => undefined);
}

/** https://tc39.es/ecma262/#sec-function-objects */
export const FunctionClass: BuiltinClass = defineClass(() => ({
  name: "Function",
  length: 1,
  ...dynamicFunctionBehaviour("function", () => FunctionClass.prototype),
  createPrototype: createFunctionPrototype,
  members: [
    restricted("arguments", ThrowTypeError),
    restricted("caller", defineFunction("get caller", 0, legacyCaller)),
    method("apply", 2, functionApply),
    method("bind", 1, functionBind),
    method("call", 1, functionCall),
    method("toString", 0, functionSource),
    method(Symbol.hasInstance, 1, functionHasInstance, Attr.None),
  ],
}));

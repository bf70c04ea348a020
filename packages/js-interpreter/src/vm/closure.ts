import {
  AsyncFunctionPrototype,
  AsyncGeneratorFunctionPrototype,
  AsyncGeneratorPrototype,
  GeneratorFunctionPrototype,
  GeneratorPrototype,
} from "../builtins/generator.js";
import type { FunctionCode } from "../compiler/code.js";
import { UnitKind } from "../compiler/scope.js";
import type { Global } from "../global.js";
import {
  Attr,
  allocateSlots,
  createObject,
  isObject,
  JSObject,
  LazyValue,
  lineageOf,
  PlainObject,
  type Tracer,
  typeError,
  type Value,
} from "../runtime/index.js";
import { type Shape, shapeWith } from "../runtime/shape.js";
import { execute } from "./execute.js";
import { createFrame, type Frame, type ScopeArray } from "./frame.js";
import type { Routine } from "./routine.js";

/** The slot of `prototype`, after `length` and `name`. */
const PROTOTYPE_SLOT = 2;

/** Most functions are never constructors, so their `prototype` waits until it is read. */
const LAZY_PROTOTYPE = new LazyValue((_, owner) => {
  const { code, global } = (owner as Closure).routine;
  if (code.isGenerator) return createObject((code.isAsync ? AsyncGeneratorPrototype : GeneratorPrototype).of(global));
  const prototype = createObject(global.objectPrototype);
  prototype.add("constructor", owner, Attr.Hidden);
  return prototype;
});

export function closureShapeFor({ kind, isAsync, isGenerator }: FunctionCode, global: Global): Shape {
  let shape = global.functionShape;
  if (isAsync || isGenerator) {
    const special =
      isAsync && isGenerator
        ? AsyncGeneratorFunctionPrototype
        : isAsync
          ? AsyncFunctionPrototype
          : GeneratorFunctionPrototype;
    shape = shapeWith(lineageOf(special.of(global)).root, ["length", "name"], Attr.Configurable);
  }
  const hasPrototype = isGenerator || (kind === UnitKind.Function && !isAsync);
  return hasPrototype ? shapeWith(shape, ["prototype"], Attr.Writable | Attr.Lazy) : shape;
}

/** https://tc39.es/ecma262/#sec-ecmascript-function-objects */
export class Closure extends JSObject {
  readonly routine: Routine;
  readonly scope: ScopeArray | null;
  /** Where `super` looks. */
  home: JSObject | null;
  /** For a class: what defines its fields. */
  initializer: JSObject | null;
  private cachedInstanceShape: Shape | null;

  constructor(routine: Routine, scope: ScopeArray | null) {
    const { code, closureShape } = routine;
    super(closureShape, [code.arity, code.name, closureShape.count > PROTOTYPE_SLOT ? LAZY_PROTOTYPE : undefined]);
    this.routine = routine;
    this.scope = scope;
    this.home = null;
    this.initializer = null;
    this.cachedInstanceShape = null;
  }

  override get className(): string {
    return "Function";
  }

  override isCallable(): boolean {
    return true;
  }

  override isConstructor(): boolean {
    return this.routine.isConstructor;
  }

  override functionRealm(): Global {
    return this.routine.global;
  }

  override call(thisValue: Value, args: Value[]): Value {
    return execute(this.callFrame(thisValue, args));
  }

  override construct(args: Value[], newTarget: JSObject): JSObject {
    return execute(this.constructFrame(args, newTarget)) as JSObject;
  }

  callFrame(thisValue: Value, args: Value[]): Frame {
    const { routine } = this;
    if (routine.callableFrom === null && routine.isClass) {
      throw routine.global.enter(() =>
        typeError(`Class constructor ${routine.code.name} cannot be invoked without 'new'`),
      );
    }
    return createFrame(routine, this, this.scope, thisValue, args);
  }

  constructFrame(args: Value[], newTarget: JSObject): Frame {
    const { routine } = this;
    const instance = routine.isDerived ? undefined : instantiate(instanceShapeOf(newTarget));
    return createFrame(routine, this, this.scope, instance, args, newTarget);
  }

  /** The shape of a new instance if `prototype` is what it was last time. This must be a constructor. */
  knownInstanceShape(): Shape | null {
    const shape = this.cachedInstanceShape;
    return shape !== null && shape.lineage.prototype === this.slots[PROTOTYPE_SLOT] ? shape : null;
  }

  /** A constructor's `prototype`, if it is an object that has been built. */
  builtPrototype(): JSObject | null {
    const slot = this.slots[PROTOTYPE_SLOT];
    return this.routine.constructibleFrom !== null && slot !== LAZY_PROTOTYPE && isObject(slot) ? slot : null;
  }

  rememberInstanceShape(shape: Shape): void {
    this.cachedInstanceShape = shape;
  }

  override trace(tracer: Tracer): void {
    super.trace(tracer);
    tracer.visit(this.routine);
    tracer.visit(this.scope);
    tracer.visit(this.home);
    tracer.visit(this.initializer);
  }
}

/** https://tc39.es/ecma262/#sec-getprototypefromconstructor */
function instanceShapeOf(newTarget: JSObject): Shape {
  const known = newTarget instanceof Closure ? newTarget.knownInstanceShape() : null;
  if (known !== null) return known;
  const prototype = newTarget.get("prototype");
  if (!isObject(prototype)) return newTarget.functionRealm().objectShape;
  const { root } = lineageOf(prototype);
  if (newTarget instanceof Closure) newTarget.rememberInstanceShape(root);
  return root;
}

export function instantiate(shape: Shape): JSObject {
  return new PlainObject(shape, allocateSlots(shape.lineage.slotHint));
}

import { BooleanClass } from "./builtins/boolean.js";
import { coreGlobals } from "./builtins/core-globals.js";
import { createError } from "./builtins/error.js";
import { FunctionClass } from "./builtins/function.js";
import { ArrayClass, libraryGlobals, ObjectClass, PromiseClass } from "./builtins/library-globals.js";
import { BigIntClass, NumberClass, StringClass, SymbolClass, textGlobals } from "./builtins/text-globals.js";
import type { Interpreter } from "./interpreter.js";
import {
  Attr,
  agent,
  createObject,
  type ErrorKind,
  type ErrorObject,
  installMembers,
  JSArray,
  type JSObject,
  lazy,
  lineageOf,
  once,
  type Traceable,
  type Tracer,
} from "./runtime/index.js";
import { type Shape, shapeWith } from "./runtime/shape.js";
import type { GlobalLexical } from "./vm/global-variables.js";

export interface GlobalOptions {
  /** Makes the global object, with the new global current. The standard properties are added to it afterwards. */
  createGlobalObject?: (global: Global) => JSObject;
  /** Makes the value of `globalThis` and of top-level `this`, if that is not the global object. */
  createGlobalThis?: (global: Global) => JSObject;
}

const standardGlobals = once(() => [
  ...libraryGlobals(),
  ...coreGlobals(),
  ...textGlobals(),
  lazy("globalThis", (global) => global.thisValue),
]);

/** https://tc39.es/ecma262/#sec-code-realms */
export class Global implements Traceable {
  /** The embedder's own. The heap walk enters it if it is `Traceable`. */
  hostData: unknown = undefined;
  /** Hears each name that is about to cause a `ReferenceError` by not being declared. */
  onUndeclared: ((name: string) => void) | null = null;
  readonly intrinsics = new Map<object, unknown>();
  /** The `let`, `const` and `class` declarations of scripts. */
  readonly lexicals = new Map<string, GlobalLexical>();
  // These are set by `initialize`, which needs the global to be current.
  declare object: JSObject;
  declare thisValue: JSObject;
  declare objectPrototype: JSObject;
  declare functionPrototype: JSObject;
  declare objectShape: Shape;
  /** `length`, `name`. */
  declare functionShape: Shape;
  /** `value`, `done`. */
  declare iterResultShape: Shape;
  private knownArrayShape: Shape | null = null;
  /** `stringShape` if it has been made. The dispatch loop must not make it. */
  knownStringShape: Shape | null = null;

  constructor(
    readonly interpreter: Interpreter,
    options: GlobalOptions,
  ) {
    this.enter(() => this.initialize(options));
  }

  get arrayShape(): Shape {
    this.knownArrayShape ??= lineageOf(ArrayClass.prototype.of(this)).rootFor(JSArray);
    return this.knownArrayShape;
  }

  /** Stands for primitive strings in inline caches. */
  get stringShape(): Shape {
    this.knownStringShape ??= lineageOf(StringClass.prototype.of(this)).root;
    return this.knownStringShape;
  }

  get arrayPrototype(): JSObject {
    return this.arrayShape.lineage.prototype as JSObject;
  }

  get promiseConstructor(): JSObject {
    return PromiseClass.of(this);
  }

  get promisePrototype(): JSObject {
    return PromiseClass.prototype.of(this);
  }

  /** Runs `body` with this as the current global. Outside a task, nothing limits its steps. */
  enter<T>(body: () => T): T {
    if (agent.interpreter !== this.interpreter) return this.interpreter.meter.activate(() => this.enter(body));
    const outer = agent.global;
    agent.global = this;
    try {
      return body();
    } finally {
      agent.global = outer;
    }
  }

  createError(kind: ErrorKind, message: string): ErrorObject {
    return this.enter(() => createError(kind, message));
  }

  prototypeOfPrimitive(value: string | number | boolean | bigint | symbol): JSObject {
    if (typeof value === "string") return this.stringShape.lineage.prototype as JSObject;
    if (typeof value === "number") return NumberClass.prototype.of(this);
    if (typeof value === "boolean") return BooleanClass.prototype.of(this);
    return (typeof value === "bigint" ? BigIntClass : SymbolClass).prototype.of(this);
  }

  trace(tracer: Tracer): void {
    tracer.visit([this.object, this.thisValue, this.hostData, ...this.intrinsics.values()]);
    for (const { cell } of this.lexicals.values()) tracer.visit(cell);
  }

  private initialize({ createGlobalObject, createGlobalThis }: GlobalOptions): void {
    this.objectPrototype = ObjectClass.prototype.of(this);
    this.objectShape = lineageOf(this.objectPrototype).root;
    this.iterResultShape = shapeWith(this.objectShape, ["value", "done"], Attr.All);
    this.functionPrototype = FunctionClass.prototype.of(this);
    this.functionShape = shapeWith(lineageOf(this.functionPrototype).root, ["length", "name"], Attr.Configurable);
    this.object = installMembers(createGlobalObject?.(this) ?? createObject(), standardGlobals(), this);
    this.thisValue = createGlobalThis?.(this) ?? this.object;
  }
}

import type { Global } from "../global.js";
import { agent } from "./agent.js";
import { type NativeCall, type NativeConstruct, NativeFunction } from "./function.js";
import { installMembers, lazy, type Member } from "./members.js";
import { createObject, type JSObject } from "./object.js";
import { typeError } from "./throw.js";
import { Attr, isObject } from "./value.js";

/** Something of which each global has one, made on first use. */
export class Intrinsic<T = JSObject> {
  /** @param create Runs with its global current. It must not ask for itself: use lazy members for cycles. */
  constructor(private readonly create: (global: Global) => T) {}

  of(global: Global = agent.global): T {
    return (global.intrinsics.get(this) as T | undefined) ?? this.instantiate(global);
  }

  /** https://tc39.es/ecma262/#sec-getprototypefromconstructor, with this as the default. */
  forNewTarget(newTarget: JSObject): JSObject | T {
    const prototype = newTarget.get("prototype");
    return isObject(prototype) ? prototype : this.of(newTarget.functionRealm());
  }

  private instantiate(global: Global): T {
    const created = global.enter(() => this.create(global));
    global.intrinsics.set(this, created);
    return created;
  }
}

/** Defers building a static table, so that importing a module costs nothing. */
export function once<T>(compute: () => T): () => T {
  let result: T | undefined;
  return () => {
    result ??= compute();
    return result;
  };
}

/** A namespace such as `Math`, or a prototype with no constructor. `parent` defaults to `Object.prototype`. */
export function defineObject(
  members: () => readonly Member[],
  parent?: (global: Global) => JSObject | null,
): Intrinsic {
  const table = once(members);
  return new Intrinsic((global) => installMembers(createObject(parent?.(global)), table(), global));
}

/** A function that must be recognised by identity or that appears in two places. */
export function defineFunction(name: string, length: number, behaviour: NativeCall): Intrinsic {
  return new Intrinsic((global) => new NativeFunction(global, name, length, behaviour));
}

export interface ClassSpec {
  readonly name: string;
  readonly length: number;
  /** Without it, a call with no `new` throws. */
  readonly call?: NativeCall;
  readonly construct: NativeConstruct;
  /** What both the constructor and the prototype inherit from. */
  readonly parent?: BuiltinClass;
  /** For a prototype that is exotic, has internal slots or inherits from something else. */
  readonly createPrototype?: (global: Global) => JSObject;
  readonly statics?: readonly Member[];
  readonly members?: readonly Member[];
}

/** A constructor and its prototype. Each is made when first touched, and neither forces the other. */
export class BuiltinClass extends Intrinsic {
  readonly prototype: Intrinsic;

  constructor(describe: () => ClassSpec) {
    const spec = once(describe);
    super((global) => createConstructor(spec(), this.prototype, global));
    this.prototype = new Intrinsic((global) => {
      const { createPrototype, parent, members = [] } = spec();
      const prototype = createPrototype?.(global) ?? createObject(parent?.prototype.of(global));
      installMembers(prototype, [lazy("constructor", (home) => this.of(home))], global);
      return installMembers(prototype, members, global);
    });
  }
}

function createConstructor(spec: ClassSpec, prototype: Intrinsic, global: Global): JSObject {
  const refuseCall = (): never => {
    throw typeError(`Constructor ${spec.name} requires 'new'`);
  };
  const created = new NativeFunction(global, spec.name, spec.length, spec.call ?? refuseCall, spec.construct);
  if (spec.parent !== undefined) created.setPrototypeOf(spec.parent.of(global));
  installMembers(created, [lazy("prototype", (home) => prototype.of(home), Attr.None)], global);
  return installMembers(created, spec.statics ?? [], global);
}

export function defineClass(describe: () => ClassSpec): BuiltinClass {
  return new BuiltinClass(describe);
}

/** A property whose value is an intrinsic. */
export function expose(key: string | symbol, intrinsic: Intrinsic, flags: number = Attr.Hidden): Member {
  return lazy(key, (global) => intrinsic.of(global), flags);
}

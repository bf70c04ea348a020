import { ThrowTypeError } from "../builtins/function.js";
import { ArrayValues } from "../builtins/library-globals.js";
import { ABSENT } from "../compiler/opcodes.js";
import {
  Accessor,
  Attr,
  chargeBytes,
  chargeSteps,
  type Descriptor,
  ExoticObject,
  Intrinsic,
  isAccessorDescriptor,
  JSObject,
  type Key,
  lineageOf,
  Size,
  type Slot,
  type Tracer,
  type Value,
} from "../runtime/index.js";
import { type Shape, shapeWith } from "../runtime/shape.js";
import type { Frame, ScopeArray } from "./frame.js";

class Arguments extends JSObject {
  override get className(): string {
    return "Arguments";
  }
}

/** https://tc39.es/ecma262/#sec-arguments-exotic-objects */
class MappedArguments extends ExoticObject {
  /** @param aliases For each argument, the slot of `scope` that is its parameter, or ABSENT. */
  constructor(
    shape: Shape,
    slots: Slot[],
    private readonly scope: ScopeArray,
    private readonly aliases: number[],
  ) {
    super(shape, slots);
  }

  override get className(): string {
    return "Arguments";
  }

  override intercepts(key: Key): boolean {
    return typeof key === "number";
  }

  override getFor(key: Key, receiver: Value): Value {
    const slot = this.aliasOf(key);
    return slot === ABSENT ? super.getFor(key, receiver) : this.scope[slot];
  }

  override getOwnProperty(key: Key): Descriptor | undefined {
    const descriptor = super.getOwnProperty(key);
    const slot = this.aliasOf(key);
    return slot === ABSENT ? descriptor : { ...descriptor, value: this.scope[slot] };
  }

  override defineOwnProperty(key: Key, descriptor: Descriptor): boolean {
    const slot = this.aliasOf(key);
    if (slot === ABSENT) return super.defineOwnProperty(key, descriptor);
    const freezes = descriptor.writable === false;
    if (!super.defineOwnProperty(key, freezes ? { value: this.scope[slot], ...descriptor } : descriptor)) return false;
    if ("value" in descriptor) this.scope[slot] = descriptor.value;
    if (freezes || isAccessorDescriptor(descriptor)) this.aliases[key as number] = ABSENT;
    return true;
  }

  override delete(key: Key): boolean {
    const deleted = super.delete(key);
    if (deleted && this.aliasOf(key) !== ABSENT) this.aliases[key as number] = ABSENT;
    return deleted;
  }

  override trace(tracer: Tracer): void {
    super.trace(tracer);
    tracer.visit(this.scope);
  }

  private aliasOf(key: Key): number {
    return typeof key === "number" && key < this.aliases.length ? this.aliases[key] : ABSENT;
  }
}

const Layouts = new Intrinsic((global) => {
  const layout = (family: unknown, calleeFlags: number): Shape => {
    const root = shapeWith(lineageOf(global.objectPrototype).rootFor(family), ["length"], Attr.Hidden);
    return shapeWith(shapeWith(root, ["callee"], calleeFlags), [Symbol.iterator], Attr.Hidden);
  };
  const thrower = ThrowTypeError.of(global);
  return {
    strict: layout(null, Attr.Accessor),
    sloppy: layout(null, Attr.Hidden),
    mapped: layout(MappedArguments, Attr.Hidden),
    poison: new Accessor(thrower, thrower),
    values: ArrayValues.of(global),
  };
});

/** @param aliases Null for strict code or parameters that are not simple. */
export function createArguments({ args, callee }: Frame, scope: ScopeArray, aliases: number[] | null): JSObject {
  const layouts = Layouts.of();
  const slots = [args.length, aliases === null ? layouts.poison : callee, layouts.values];
  chargeSteps(24 + args.length);
  chargeBytes(Size.List + args.length * Size.Word);
  const object =
    aliases === null || aliases.length === 0
      ? new Arguments(aliases === null ? layouts.strict : layouts.sloppy, slots)
      : new MappedArguments(layouts.mapped, slots, scope, aliases.slice(0, args.length));
  object.elements = args.slice();
  return object;
}

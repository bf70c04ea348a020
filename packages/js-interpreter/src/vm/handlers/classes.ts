import { ABSENT, MethodFlags, Op } from "../../compiler/opcodes.js";
import {
  Accessor,
  Attr,
  chargeSteps,
  createObject,
  describe,
  getProperty,
  isConstructor,
  isObject,
  type JSObject,
  referenceError,
  ScriptThrow,
  toKey,
  toObject,
  typeError,
  type Value,
} from "../../runtime/index.js";
import type { Property } from "../../runtime/shape.js";
import type { Closure } from "../closure.js";
import type { Frame } from "../frame.js";
import { callInto } from "./calls.js";
import type { Handlers } from "./index.js";
import { assign } from "./properties.js";

const THIS_UNBOUND =
  "Must call super constructor in derived class before accessing 'this' or returning from derived constructor";

function prototypeToInherit(parent: Value): JSObject | null {
  if (parent === null) return null;
  if (!isConstructor(parent)) throw typeError(`Class extends value ${describe(parent)} is not a constructor or null`);
  const prototype = parent.get("prototype");
  if (prototype === null || isObject(prototype)) return prototype;
  throw typeError(`Class extends value does not have valid prototype property ${describe(prototype)}`);
}

/** A private name is a symbol that no script holds. Its members live in the shape, past all exotic behaviour. */
function findPrivate(object: Value, name: symbol, action: "read" | "write"): Property {
  const property = isObject(object) ? object.shape.find(name) : undefined;
  if (property !== undefined) return property;
  const what = `${action} private member ${name.description} ${action === "read" ? "from" : "to"}`;
  throw typeError(`Cannot ${what} an object whose class did not declare it`);
}

function withHalf(accessor: Accessor | null, half: JSObject, flags: MethodFlags): Accessor {
  return flags === MethodFlags.Getter ? new Accessor(half, accessor?.setter) : new Accessor(accessor?.getter, half);
}

/** [[Construct]] makes these errors after the callee has left, so they belong to the caller's global. */
function callerError(frame: Frame, kind: "TypeError" | "ReferenceError", message: string): ScriptThrow {
  return new ScriptThrow((frame.caller ?? frame).routine.global.createError(kind, message));
}

export const classHandlers: Handlers = {
  [Op.NewClass](frame, register, dst, heritage) {
    const maker = frame.read<Closure>(register);
    const parent = heritage === ABSENT ? undefined : frame.regs[heritage];
    const prototype = heritage === ABSENT ? createObject() : createObject(prototypeToInherit(parent));
    maker.add("prototype", prototype, Attr.None);
    if (isObject(parent)) maker.setPrototypeOf(parent);
    maker.home = prototype;
    prototype.becomePrototype();
    prototype.add("constructor", maker, Attr.Hidden);
    frame.regs[dst] = prototype;
  },
  [Op.SetInitializer](frame, maker, initializer) {
    frame.read<Closure>(maker).initializer = frame.read(initializer);
  },
  [Op.RunInitializer](frame, object, maker, _c, _d, site) {
    // An initializer returns its receiver, so the register keeps its value.
    callInto(frame, site, frame.read<Closure>(maker).initializer, frame.regs[object], []);
  },
  [Op.CheckThis]({ regs }, value) {
    if (regs[value] === undefined) throw referenceError(THIS_UNBOUND);
  },
  [Op.CheckThisUnbound]({ regs }, value) {
    if (regs[value] !== undefined) throw referenceError("Super constructor may only be called once");
  },
  [Op.DerivedResult](frame, dst, register, receiver) {
    const { regs } = frame;
    const value = regs[register];
    if (isObject(value)) return;
    if (value !== undefined)
      throw callerError(frame, "TypeError", "Derived constructors may only return object or undefined");
    if (regs[receiver] === undefined) throw callerError(frame, "ReferenceError", THIS_UNBOUND);
    regs[dst] = regs[receiver];
  },
  [Op.GetSuperConstructor](frame, dst, active) {
    frame.regs[dst] = frame.read(active).getPrototypeOf();
  },
  [Op.GetSuperBase](frame, dst, active) {
    frame.regs[dst] = frame.read<Closure>(active).home?.getPrototypeOf();
  },
  [Op.GetSuper](frame, dst, register, operand, receiver) {
    const base = frame.regs[register];
    const key = frame.operand(operand);
    frame.regs[dst] = isObject(base) ? base.getFor(toKey(key), frame.regs[receiver]) : getProperty(base, describe(key));
  },
  [Op.SetSuper](frame, value, base, key, receiver) {
    assign(frame, toObject(frame.regs[base]), toKey(frame.operand(key)), frame.operand(value), frame.regs[receiver]);
  },

  [Op.NewPrivateName](frame, dst, description) {
    chargeSteps(16);
    frame.regs[dst] = Symbol(frame.constant(description));
  },
  [Op.GetPrivate](frame, dst, register, name, _d, site) {
    const object = frame.read(register);
    const { index, flags, key } = findPrivate(object, frame.read(name), "read");
    const slot = object.slots[index];
    if ((flags & Attr.Accessor) === 0) {
      frame.regs[dst] = slot as Value;
      return;
    }
    const { getter } = slot as Accessor;
    if (getter === undefined) throw typeError(`'${(key as symbol).description}' was defined without a getter`);
    callInto(frame, site, getter, object, []);
  },
  [Op.SetPrivate](frame, value, register, name) {
    const object = frame.read(register);
    const { index, flags, key } = findPrivate(object, frame.read(name), "write");
    if (flags & Attr.Writable) {
      object.slots[index] = frame.operand(value);
      return;
    }
    const { description } = key as symbol;
    if ((flags & Attr.Accessor) === 0) throw typeError(`Private method '${description}' is not writable`);
    const { setter } = object.slots[index] as Accessor;
    if (setter === undefined) throw typeError(`'${description}' was defined without a setter`);
    setter.call(object, [frame.operand(value)]);
  },
  [Op.HasPrivate](frame, dst, register, name) {
    const object = frame.regs[register];
    const key = frame.read<symbol>(name);
    if (!isObject(object))
      throw typeError(`Cannot use 'in' operator to search for '${key.description}' in ${describe(object)}`);
    frame.regs[dst] = object.shape.find(key) !== undefined;
  },
  [Op.DefinePrivate](frame, operand, register, name, kind) {
    const object = frame.read(register);
    const key = frame.read<symbol>(name);
    const value = frame.operand(operand);
    if (object.shape.find(key) !== undefined)
      throw typeError(`Cannot initialize ${key.description} twice on the same object`);
    if (kind === ABSENT) object.add(key, value, Attr.Private | Attr.Writable);
    else if (kind === MethodFlags.None) object.add(key, value, Attr.Private);
    else object.add(key, withHalf(null, value as JSObject, kind), Attr.Private | Attr.Accessor);
  },
  [Op.CompletePrivateAccessor](frame, half, register, name, kind) {
    const object = frame.read(register);
    const { index } = findPrivate(object, frame.read(name), "write");
    object.slots[index] = withHalf(object.slots[index] as Accessor, frame.read(half), kind);
  },
};

import { TypedArray } from "../../builtins/binary/typed-array.js";
import { Op } from "../../compiler/opcodes.js";
import { type Access, AccessKind, readAccess, writeAccess } from "../../runtime/access.js";
import {
  Attr,
  chargeBytes,
  chargeReading,
  deleteOrThrow,
  describe,
  getProperty,
  isNullish,
  isObject,
  type JSObject,
  type Key,
  MAX_FREE_KEY_LENGTH,
  PlainObject,
  refusedAssignment,
  type ScriptThrow,
  Size,
  toKey,
  toObject,
  typeError,
  type Value,
} from "../../runtime/index.js";
import type { Shape } from "../../runtime/shape.js";
import type { Frame } from "../frame.js";
import type { Instruction } from "../instruction.js";
import { callInto } from "./calls.js";
import type { Handlers } from "./index.js";

function nullishBase(base: Value, key: Value, isWrite: boolean): ScriptThrow {
  const detail = isObject(key) ? "" : ` (${isWrite ? "setting" : "reading"} '${describe(key)}')`;
  return typeError(`Cannot ${isWrite ? "set" : "read"} properties of ${String(base)}${detail}`);
}

function cachedAccess(site: Instruction, shape: Shape): Access | null {
  const access = site.access.shape === shape ? site.access : site.laterAccess;
  return access.shape === shape && access.guard.valid ? access : null;
}

/** The first entry keeps the shape that came first, until it goes stale. The second keeps the latest. */
function remember(site: Instruction, access: Access): Access {
  const first = site.access;
  if (first.shape === access.shape || !first.guard.valid || first.shape?.isRetired) {
    site.access = access;
    site.shape = access.kind === AccessKind.Own ? access.shape : null;
    site.slot = access.index;
  } else {
    site.laterAccess = access;
  }
  return access;
}

function getNamed(frame: Frame, dst: number, register: number, _name: number, _d: number, site: Instruction): void {
  const { regs } = frame;
  const base = regs[register];
  const key = site.second as string;
  const object = isObject(base) ? base : null;
  if (object === null && (typeof base !== "string" || key === "length")) {
    regs[dst] = getProperty(base, key);
    return;
  }
  const shape = object === null ? frame.routine.global.stringShape : object.shape;
  const access = cachedAccess(site, shape) ?? remember(site, readAccess(shape, object, key));
  if (access.kind === AccessKind.Inherited) {
    regs[dst] = access.slots[access.index] as Value;
  } else if (access.kind === AccessKind.OwnAccessor || access.kind === AccessKind.InheritedAccessor) {
    const { getter } = access.accessorOf(object as JSObject);
    if (getter === undefined) regs[dst] = undefined;
    else callInto(frame, site, getter, base, []);
  } else {
    regs[dst] = getProperty(base, key);
  }
}

/** The loop reads the elements of arrays. This finds other own data without converting the key. */
function ownData(base: Value, key: Value): Value {
  if (typeof key === "string") {
    if (!(base instanceof PlainObject) || key.length > MAX_FREE_KEY_LENGTH) return undefined;
    const property = base.shape.find(key);
    return property !== undefined && property.flags <= Attr.All ? (base.slots[property.index] as Value) : undefined;
  }
  if (typeof key !== "number" || key >>> 0 !== key) return undefined;
  chargeReading(base);
  if (typeof base === "string") return key < base.length ? base[key] : undefined;
  if (base instanceof TypedArray) return base.read(key);
  return isObject(base) && base.shape.family === null && key < base.elements.length ? base.elements[key] : undefined;
}

/** https://tc39.es/ecma262/#sec-putvalue */
export function assign(frame: Frame, holder: JSObject, key: Key, value: Value, receiver: Value): void {
  if (!holder.setFor(key, value, receiver) && frame.routine.code.strict) throw refusedAssignment(receiver, key);
}

export const propertyHandlers: Handlers = {
  [Op.GetNamed]: getNamed,
  [Op.GetLength]: getNamed,
  [Op.SetNamed](frame, operand, register, _name, _d, site) {
    const base = frame.regs[register];
    const key = site.second as string;
    const value = frame.operand(operand);
    if (!isObject(base)) {
      if (isNullish(base)) throw nullishBase(base, key, true);
      assign(frame, toObject(base), key, value, base);
      return;
    }
    const access = cachedAccess(site, base.shape) ?? remember(site, writeAccess(base, key));
    if (access.kind === AccessKind.Own || access.kind === AccessKind.Add) {
      chargeBytes(Size.Word);
      base.shape = access.next ?? base.shape;
      base.setSlot(access.index, value);
      return;
    }
    const setter = access.kind === AccessKind.Generic ? undefined : access.accessorOf(base).setter;
    if (setter === undefined) assign(frame, base, key, value, base);
    else setter.call(base, [value]);
  },
  [Op.GetKeyed](frame, dst, register, operand) {
    const base = frame.regs[register];
    const key = frame.operand(operand);
    if (isNullish(base)) throw nullishBase(base, key, false);
    const own = ownData(base, key);
    frame.regs[dst] = own === undefined ? getProperty(base, toKey(key)) : own;
  },
  [Op.SetKeyed](frame, value, register, operand) {
    const base = frame.regs[register];
    const key = frame.operand(operand);
    if (isNullish(base)) throw nullishBase(base, key, true);
    if (base instanceof TypedArray && typeof key === "number" && key >>> 0 === key)
      base.write(key, frame.operand(value));
    else assign(frame, toObject(base), toKey(key), frame.operand(value), base);
  },
  [Op.ToKey](frame, dst, register, object) {
    const base = frame.operand(object);
    const key = frame.regs[register];
    if (isNullish(base)) throw nullishBase(base, key, false);
    frame.regs[dst] = isObject(key) ? toKey(key) : key;
  },
  [Op.Delete](frame, dst, register, operand) {
    const object = toObject(frame.regs[register]);
    const key = toKey(frame.operand(operand));
    if (frame.routine.code.strict) deleteOrThrow(object, key);
    frame.regs[dst] = frame.routine.code.strict || object.delete(key);
  },
  [Op.In](frame, dst, key, operand) {
    const object = frame.operand(operand);
    if (!isObject(object)) {
      throw typeError(`Cannot use 'in' operator to search for '${describe(frame.regs[key])}' in ${describe(object)}`);
    }
    frame.regs[dst] = object.has(toKey(frame.regs[key]));
  },
  [Op.RequireCoercible](frame, register, firstKey) {
    const value = frame.regs[register];
    if (!isNullish(value)) return;
    const subject = frame.routine.subjectAt(frame.pc) ?? (value === null ? "object null" : "undefined");
    const key = frame.constant<string | undefined>(firstKey);
    throw typeError(
      `Cannot destructure ${key === undefined ? "" : `property '${key}' of `}'${subject}' as it is ${value}.`,
    );
  },
};

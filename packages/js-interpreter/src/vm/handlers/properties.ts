import { Op } from "../../compiler/opcodes.js";
import { type Access, AccessKind, readAccess, writeAccess } from "../../runtime/access.js";
import {
  chargeBytes,
  deleteOrThrow,
  describe,
  getProperty,
  isNullish,
  isObject,
  type JSObject,
  type Key,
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
import { callInto } from "./calls.js";
import type { Handlers } from "./index.js";

function nullishBase(base: Value, key: Value, isWrite: boolean): ScriptThrow {
  const detail = isObject(key) ? "" : ` (${isWrite ? "setting" : "reading"} '${describe(key)}')`;
  return typeError(`Cannot ${isWrite ? "set" : "read"} properties of ${String(base)}${detail}`);
}

function cachedAccess(caches: Access[], site: number, shape: Shape): Access | null {
  const access = caches[caches[site].shape === shape ? site : site + 1];
  return access.shape === shape && access.guard.valid ? access : null;
}

/** The first entry keeps the shape that came first, until it goes stale. The second keeps the latest. */
function remember(caches: Access[], site: number, access: Access): Access {
  const first = caches[site];
  caches[first.shape === access.shape || !first.guard.valid || first.shape?.unique ? site : site + 1] = access;
  return access;
}

function getNamed(frame: Frame, dst: number, register: number, name: number, site: number): void {
  const { regs, routine } = frame;
  const base = regs[register];
  const key = frame.constant(name);
  const object = isObject(base) ? base : null;
  if (object === null && (typeof base !== "string" || key === "length")) {
    regs[dst] = getProperty(base, key);
    return;
  }
  const shape = object === null ? routine.global.stringShape : object.shape;
  const access =
    cachedAccess(routine.caches, site, shape) ?? remember(routine.caches, site, readAccess(shape, object, key));
  if (access.kind === AccessKind.Inherited) {
    regs[dst] = access.slots[access.index] as Value;
  } else if (access.kind === AccessKind.OwnAccessor || access.kind === AccessKind.InheritedAccessor) {
    const { getter } = access.accessorOf(object as JSObject);
    if (getter === undefined) regs[dst] = undefined;
    else callInto(frame, dst, getter, base, []);
  } else {
    regs[dst] = getProperty(base, key);
  }
}

/** https://tc39.es/ecma262/#sec-putvalue */
export function assign(frame: Frame, holder: JSObject, key: Key, value: Value, receiver: Value): void {
  if (!holder.setFor(key, value, receiver) && frame.routine.code.strict) throw refusedAssignment(receiver, key);
}

export const propertyHandlers: Handlers = {
  [Op.GetNamed]: getNamed,
  [Op.GetLength]: getNamed,
  [Op.SetNamed](frame, operand, register, name, site) {
    const base = frame.regs[register];
    const key = frame.constant(name);
    const value = frame.operand(operand);
    if (!isObject(base)) {
      if (isNullish(base)) throw nullishBase(base, key, true);
      assign(frame, toObject(base), key, value, base);
      return;
    }
    const { caches } = frame.routine;
    const access = cachedAccess(caches, site, base.shape) ?? remember(caches, site, writeAccess(base, key));
    if (access.kind === AccessKind.Own || access.kind === AccessKind.Add) {
      chargeBytes(Size.Word);
      base.shape = access.next ?? base.shape;
      base.slots[access.index] = value;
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
    frame.regs[dst] = getProperty(base, toKey(key));
  },
  [Op.SetKeyed](frame, value, register, operand) {
    const base = frame.regs[register];
    const key = frame.operand(operand);
    if (isNullish(base)) throw nullishBase(base, key, true);
    assign(frame, toObject(base), toKey(key), frame.operand(value), base);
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

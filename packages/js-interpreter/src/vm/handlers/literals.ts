import { createRegExpLiteral } from "../../builtins/text-globals.js";
import type { TemplateStrings } from "../../compiler/calls.js";
import { MethodFlags, Op } from "../../compiler/opcodes.js";
import { Access, AccessKind } from "../../runtime/access.js";
import {
  Attr,
  allocateSlots,
  chargeBytes,
  chargeSteps,
  createArray,
  createDataPropertyOrThrow,
  type Descriptor,
  defineOrThrow,
  isNullish,
  isObject,
  type JSArray,
  type JSObject,
  type Key,
  keyToFunctionName,
  PlainObject,
  Size,
  toKey,
  toObject,
  type Value,
} from "../../runtime/index.js";
import { type Shape, shapeWith } from "../../runtime/shape.js";
import { Closure } from "../closure.js";
import { gather } from "../instruction.js";
import type { Handlers } from "./index.js";

const enum Steps {
  Allocate = 6,
  Define = 32,
}

/** https://tc39.es/ecma262/#sec-gettemplateobject */
function createTemplate({ cooked, raw }: TemplateStrings): JSObject {
  const [template, rawStrings] = [createArray(cooked.slice()), createArray(raw.slice())];
  template.add("raw", rawStrings, Attr.None);
  for (const array of [template, rawStrings]) array.lock(Attr.Writable | Attr.Configurable);
  return template;
}

/** https://tc39.es/ecma262/#sec-copydataproperties */
function copyProperties(target: JSObject, source: JSObject, excluded: Key[]): void {
  const { shape } = source;
  if (
    shape.isAllAssigned &&
    source.elements.length === 0 &&
    excluded.length === 0 &&
    target.shape === shape.lineage.root
  ) {
    chargeSteps(shape.count);
    chargeBytes(shape.count * Size.Word);
    target.shape = shape;
    target.slots = source.slots.slice();
    return;
  }
  for (const key of source.ownKeys()) {
    chargeSteps(Steps.Define + excluded.length);
    if (excluded.includes(key)) continue;
    if (source.getOwnProperty(key)?.enumerable) createDataPropertyOrThrow(target, key, source.get(key));
  }
}

function methodDescriptor(closure: Closure, flags: MethodFlags): Descriptor {
  const enumerable = (flags & MethodFlags.Enumerable) !== 0;
  if (flags & MethodFlags.Getter) return { get: closure, enumerable, configurable: true };
  if (flags & MethodFlags.Setter) return { set: closure, enumerable, configurable: true };
  return { value: closure, writable: true, enumerable, configurable: true };
}

export const literalHandlers: Handlers = {
  [Op.Closure](frame, dst, child, scope) {
    chargeSteps(Steps.Allocate * 2);
    frame.regs[dst] = new Closure(frame.routine.child(child), frame.read(scope));
  },
  [Op.NewArray]({ regs }, dst, count, _c, _d, site) {
    chargeSteps(Steps.Allocate + count);
    regs[dst] = createArray(gather(regs, site.items));
  },
  [Op.NewObject](frame, dst, keys, count, _d, site) {
    const { regs } = frame;
    site.shape ??= shapeWith(frame.routine.global.objectShape, frame.constant<string[]>(keys), Attr.All);
    const slots = allocateSlots(count === 0 ? 4 : count);
    chargeSteps(Steps.Allocate + count);
    for (let index = 0, item = site.items; item !== null; item = item.next) {
      slots[index++] = item.register < 0 ? item.value : regs[item.register];
    }
    regs[dst] = new PlainObject(site.shape, slots);
  },
  [Op.NewRegExp](frame, dst, pattern, flags) {
    frame.regs[dst] = createRegExpLiteral(frame.constant(pattern), frame.constant(flags));
  },
  [Op.GetTemplate](frame, dst, index) {
    const { routine } = frame;
    routine.templates ??= new Map();
    const template = routine.templates.get(index) ?? createTemplate(frame.constant<TemplateStrings>(index));
    routine.templates.set(index, template);
    frame.regs[dst] = template;
  },
  [Op.AppendElement](frame, array, value) {
    frame.read<JSArray>(array).append(frame.operand(value));
  },
  [Op.AppendHole](frame, register) {
    const array = frame.read<JSArray>(register);
    array.resize(array.length + 1);
  },
  [Op.DefineNamed](frame, operand, register, name, _d, site) {
    const object = frame.read(register);
    const { shape } = object;
    const value = frame.operand(operand);
    const known = site.access;
    if (known.shape === shape) {
      chargeBytes(Size.Word);
      object.shape = known.next as Shape;
      object.setSlot(known.index, value);
      return;
    }
    createDataPropertyOrThrow(object, frame.constant(name), value);
    if (shape.family === null && object.shape.parent === shape) {
      site.access = new Access(shape, AccessKind.Add, shape.count, undefined, undefined, object.shape);
    }
  },
  [Op.DefineKeyed](frame, value, object, key) {
    createDataPropertyOrThrow(frame.read(object), toKey(frame.operand(key)), frame.operand(value));
  },
  [Op.DefineMethod](frame, method, register, operand, flags) {
    const closure = frame.read<Closure>(method);
    const key = toKey(frame.operand(operand));
    const home = frame.read(register);
    closure.home = home;
    chargeSteps(Steps.Define);
    if (flags & MethodFlags.Unnamed)
      closure.define("name", `${closure.routine.code.name}${keyToFunctionName(key)}`, Attr.Configurable);
    defineOrThrow(home, key, methodDescriptor(closure, flags));
  },
  [Op.SetLiteralPrototype](frame, object, register) {
    const prototype = frame.regs[register];
    if (prototype === null || isObject(prototype)) frame.read(object).setPrototypeOf(prototype);
  },
  [Op.CopyProperties](frame, object, register, operand) {
    const source: Value = frame.regs[register];
    const excluded = frame.operand(operand) as JSArray | undefined;
    if (!isNullish(source)) copyProperties(frame.read(object), toObject(source), excluded?.elements.map(toKey) ?? []);
  },
  [Op.SetFunctionName](frame, closure, key) {
    frame.read(closure).define("name", keyToFunctionName(toKey(frame.operand(key))), Attr.Configurable);
  },
  [Op.SetHome](frame, closure, object) {
    frame.read<Closure>(closure).home = frame.read(object);
  },
};

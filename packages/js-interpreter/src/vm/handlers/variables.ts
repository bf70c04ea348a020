import { ABSENT, Op, Register } from "../../compiler/opcodes.js";
import type { OuterDeclarations } from "../../compiler/scope.js";
import { AccessKind } from "../../runtime/access.js";
import {
  Attr,
  chargeBytes,
  chargeSteps,
  createArray,
  isNullish,
  isObject,
  JSObject,
  refusedAssignment,
  Size,
  toBoolean,
  toObject,
  type Value,
} from "../../runtime/index.js";
import { createArguments } from "../arguments.js";
import type { Frame, ScopeArray } from "../frame.js";
import {
  declareGlobals,
  defineGlobalFunction,
  type GlobalLexical,
  getGlobal,
  globalAccess,
  notDefined,
  setGlobal,
  uninitialized,
} from "../global-variables.js";
import type { Handlers } from "./index.js";

/** Holds the variables that a sloppy eval adds to a function. No script can reach it. */
class VariableObject extends JSObject {}

/** What an import's slot holds: the exporter's scope, and the slot there. */
export type ImportCell = [scope: ScopeArray, slot: number];

function checked(frame: Frame, scope: ScopeArray, slot: number, name: number): ScopeArray {
  if (name !== ABSENT && !(slot in scope)) throw uninitialized(frame.constant(name));
  return scope;
}

function outerScope(frame: Frame, depth: number): ScopeArray {
  let scope = frame.read<ScopeArray>(Register.Outer);
  for (let level = 0; level < depth; level++) scope = scope[0] as unknown as ScopeArray;
  return scope;
}

function chargeList(length: number): void {
  chargeSteps(length >> 2);
  chargeBytes(Size.List + length * Size.Word);
}

/** https://tc39.es/ecma262/#sec-object-environment-records-hasbinding-n */
function isUnscopable(object: JSObject, name: string): boolean {
  const unscopables = object.get(Symbol.unscopables);
  return isObject(unscopables) && toBoolean(unscopables.get(name));
}

/** The binding was found earlier, but a script may have deleted it since. */
function stillExists(frame: Frame, object: JSObject, name: string): boolean {
  const exists = object.has(name);
  if (!exists && frame.routine.code.strict) throw notDefined(name);
  return exists;
}

export const variableHandlers: Handlers = {
  [Op.GetScoped](frame, dst, scope, slot, name) {
    frame.regs[dst] = checked(frame, frame.read(scope), slot, name)[slot];
  },
  [Op.SetScoped](frame, value, scope, slot, name) {
    checked(frame, frame.read(scope), slot, name)[slot] = frame.operand(value);
  },
  [Op.GetOuter](frame, dst, depth, slot, name) {
    frame.regs[dst] = checked(frame, outerScope(frame, depth), slot, name)[slot];
  },
  [Op.SetOuter](frame, value, depth, slot, name) {
    checked(frame, outerScope(frame, depth), slot, name)[slot] = frame.operand(value);
  },
  [Op.NewScope](frame, dst, parent, size) {
    chargeList(size);
    const scope = new Array<Value>(size);
    scope[0] = frame.regs[parent];
    frame.write(dst, scope);
  },
  [Op.CopyScope](frame, register) {
    const scope = frame.read<ScopeArray>(register);
    chargeList(scope.length);
    frame.write(register, scope.slice());
  },
  [Op.GetImport](frame, dst, cell, name) {
    const [scope, slot] = frame.read<ImportCell>(cell);
    frame.regs[dst] = checked(frame, scope, slot, name)[slot];
  },

  [Op.GetGlobal](frame, dst, name, orUndefined, _d, site) {
    const { global } = frame.routine;
    if (!site.access.guard.valid) {
      site.access = globalAccess(global, frame.constant(name));
      site.slot = 0;
    }
    const { access } = site;
    const value = getGlobal(global, frame.constant(name), access, orUndefined === 1);
    // The loop may read the slot once it is known to exist and to be initialised.
    if (site.access === access && (orUndefined === 0 || value !== undefined)) site.slot = 1;
    frame.regs[dst] = value;
  },
  [Op.SetGlobal](frame, value, name, _c, _d, site) {
    const { global, code } = frame.routine;
    const { access } = site;
    if (access.kind === AccessKind.Inherited && access.guard.valid) access.slots[access.index] = frame.operand(value);
    else site.access = setGlobal(global, frame.constant(name), frame.operand(value), code.strict) ?? access;
  },
  [Op.InitializeGlobal](frame, value, name) {
    (frame.routine.global.lexicals.get(frame.constant(name)) as GlobalLexical).cell[0] = frame.operand(value);
  },
  [Op.SetHoistedGlobal](frame, value, name) {
    const { lexicals, object } = frame.routine.global;
    if (!lexicals.has(frame.constant(name))) object.set(frame.constant(name), frame.regs[value]);
  },
  [Op.DefineGlobalFunction](frame, value, name, deletable) {
    defineGlobalFunction(frame.routine.global, frame.constant(name), frame.regs[value], deletable === 1);
  },
  [Op.DeleteGlobal](frame, dst, name) {
    const { lexicals, object } = frame.routine.global;
    frame.regs[dst] = !lexicals.has(frame.constant(name)) && object.delete(frame.constant(name));
  },
  [Op.DeclareGlobals](frame, declarations, deletable) {
    declareGlobals(frame.routine.global, frame.constant<OuterDeclarations>(declarations), deletable === 1);
  },

  [Op.NewVariableObject](frame, dst) {
    frame.regs[dst] = new VariableObject(null);
  },
  [Op.DeclareVariable](frame, register, name) {
    const object = frame.read(register);
    if (!object.hasOwn(frame.constant(name))) object.add(frame.constant(name), undefined, Attr.All);
  },
  [Op.IfHasBinding](frame, register, index, isWith, found) {
    const object = frame.read(register);
    const name = frame.constant(index);
    if (object.has(name) && !(isWith === 1 && isUnscopable(object, name))) frame.pc = found;
  },
  [Op.GetBinding](frame, dst, register, index) {
    const object = frame.read(register);
    const name = frame.constant(index);
    frame.regs[dst] = stillExists(frame, object, name) ? object.get(name) : undefined;
  },
  [Op.SetBinding](frame, value, register, index) {
    const object = frame.read(register);
    const name = frame.constant(index);
    stillExists(frame, object, name);
    if (!object.set(name, frame.operand(value)) && frame.routine.code.strict) throw refusedAssignment(object, name);
  },
  [Op.ImplicitThis]({ regs }, dst, base) {
    regs[dst] = regs[base] instanceof VariableObject ? undefined : regs[base];
  },

  [Op.CoerceThis]({ regs, routine }) {
    const receiver = regs[Register.This];
    regs[Register.This] = isNullish(receiver) ? routine.global.thisValue : toObject(receiver);
  },
  [Op.GetNewTarget](frame, dst) {
    frame.regs[dst] = frame.newTarget;
  },
  [Op.NewArguments](frame, dst, scope, aliases) {
    frame.regs[dst] = createArguments(
      frame,
      frame.read(scope),
      aliases === ABSENT ? null : frame.constant<number[]>(aliases),
    );
  },
  [Op.NewRest](frame, dst, start) {
    chargeSteps(frame.args.length);
    frame.regs[dst] = createArray(frame.args.slice(start));
  },
};

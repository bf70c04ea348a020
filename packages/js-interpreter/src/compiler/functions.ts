import type * as ast from "acorn";
import { Builder, Label, UNDEFINED } from "./builder.js";
import { emitSuperCall } from "./calls.js";
import { emitInitializer } from "./classes.js";
import type { Bytecode, FunctionCode } from "./code.js";
import { emitReturn } from "./control.js";
import { ABSENT, Op, Register, ResumeMode } from "./opcodes.js";
import { emitDefault, emitDestructuring } from "./patterns.js";
import { restoreFunction } from "./programs.js";
import {
  ACTIVE_FUNCTION,
  type Binding,
  BindingKind,
  NEW_TARGET,
  type OuterDeclarations,
  Outline,
  type Scope,
  THIS,
  Unit,
  UnitKind,
  unitOf,
} from "./scope.js";
import { emitOuterAssignment, emitReturnValue, emitStatements } from "./statements.js";
import {
  allocateStorage,
  emitClosure,
  initializeBinding,
  instantiateFunctions,
  readBinding,
  readHidden,
  scopeRegister,
} from "./variables.js";

/** Generates a function's bytecode the first time it is needed, and lets go of its tree. */
export function compile(code: FunctionCode): Bytecode {
  const unit = code.body instanceof Outline ? restoreFunction(code, code.body) : code.body;
  if (!(unit instanceof Unit)) return unit;
  const b = new Builder(unit);
  b.at(code.start);
  emitUnit(b, unit);
  code.body = b.finish();
  unit.params = [];
  unit.body = [];
  unit.elements = [];
  unit.scope.functions = null;
  return code.body;
}

function emitUnit(b: Builder, unit: Unit): void {
  const isCoroutine = unit.isAsync || unit.isGenerator || unit.kind === UnitKind.Module;
  reserveRegisters(b, unit);
  if (isCoroutine || unit.kind === UnitKind.DerivedConstructor) {
    b.epilogue = new Label();
    b.result = b.temporary();
  }
  if (!unit.isFunction && unit.kind !== UnitKind.Module) b.completion = b.temporary();
  // An async function's promise reports errors in its parameters too. A generator's caller sees them.
  const startsFirst = unit.isAsync && !unit.isGenerator && unit.isFunction;
  if (startsFirst) b.emit(Op.StartAsync, b.result);
  let guardedFrom = b.here;
  emitPrologue(b, unit);
  if (isCoroutine && !startsFirst) {
    emitFirstSuspension(b, unit);
    guardedFrom = b.here;
  }
  emitBody(b, unit);
  if (b.epilogue !== null) emitEpilogue(b, unit, b.epilogue, guardedFrom);
}

/** Parameters arrive in the first registers. Variables follow, before any temporary can have left a value there. */
function reserveRegisters(b: Builder, unit: Unit): void {
  const { scope, bodyScope } = unit;
  for (const parameter of unit.params) {
    if (parameter.type !== "RestElement") b.parameterCount++;
    const register = b.temporary();
    const target = parameterTarget(parameter);
    const binding = target.type === "Identifier" ? scope.bindings.get(target.name) : undefined;
    if (binding !== undefined && binding.slot < 0) b.assign(binding, register);
  }
  const thisBinding = scope.bindings.get(THIS);
  if (thisBinding !== undefined) b.assign(thisBinding, Register.This);
  for (const owner of new Set([scope.parent?.unit === unit ? scope.parent : scope, scope, bodyScope])) {
    for (const binding of owner.bindings.values()) if (binding.slot < 0 && binding.register < 0) b.assign(binding);
  }
  allocateStorage(b, scope.storage);
}

function parameterTarget(parameter: ast.Pattern): ast.Pattern {
  if (parameter.type === "RestElement") return parameter.argument;
  return parameter.type === "AssignmentPattern" ? parameter.left : parameter;
}

/** https://tc39.es/ecma262/#sec-functiondeclarationinstantiation */
function emitPrologue(b: Builder, unit: Unit): void {
  const { scope, bodyScope } = unit;
  const { top } = b;
  emitImplicitBindings(b, unit);
  emitVariableObject(b, scope);
  if (unit.kind === UnitKind.BaseConstructor && unit.hasInitializer) {
    const callee = b.temporary();
    b.emit(Op.GetCallee, callee);
    b.emit(Op.RunInitializer, Register.This, callee);
  }
  unit.params.forEach((parameter, index) => {
    emitParameter(b, parameter, index);
  });
  if (bodyScope !== scope) {
    b.scope = bodyScope;
    emitVariableObject(b, bodyScope);
    for (const binding of bodyScope.bindings.values()) {
      const parameter = binding.kind === BindingKind.Var ? scope.bindings.get(binding.name) : undefined;
      if (parameter !== undefined) initializeBinding(b, binding, readBinding(b, parameter));
    }
  }
  if (unit.kind === UnitKind.Module) {
    // An importer takes a hole for a dead zone.
    for (const binding of scope.bindings.values()) if (!binding.hasDeadZone) initializeBinding(b, binding, UNDEFINED);
  }
  if (unit.outer === null) instantiateFunctions(b, bodyScope);
  else emitOuterDeclarations(b, unit, unit.outer);
  b.top = top;
}

function emitImplicitBindings(b: Builder, unit: Unit): void {
  const { bindings, parent } = unit.scope;
  const provide = (binding: Binding | null | undefined, op: Op, ...operands: number[]): void => {
    if (!binding) return;
    const register = binding.slot < 0 ? binding.register : b.temporary();
    b.emit(op, register, ...operands);
    initializeBinding(b, binding, register);
  };
  const thisBinding = bindings.get(THIS);
  if (thisBinding !== undefined) {
    if (!unit.strict && unit.isFunction) b.emit(Op.CoerceThis, Register.This);
    initializeBinding(b, thisBinding, Register.This);
  }
  provide(bindings.get(NEW_TARGET), Op.GetNewTarget);
  provide(bindings.get(ACTIVE_FUNCTION), Op.GetCallee);
  if (parent?.unit === unit) for (const ownName of parent.bindings.values()) provide(ownName, Op.GetCallee);
  if (unit.argumentsBinding === null) return;
  b.keepsArguments = true;
  provide(
    unit.argumentsBinding,
    Op.NewArguments,
    scopeRegister(b),
    unit.hasSimpleParameters && !unit.strict ? b.constant(aliasedSlots(unit)) : ABSENT,
  );
}

/** For each parameter, the slot that the arguments object aliases, or ABSENT. Of two with one name, the last wins. */
function aliasedSlots({ params, scope, mapsArguments }: Unit): number[] {
  if (!mapsArguments) return [];
  const names = (params as ast.Identifier[]).map(({ name }) => name);
  const lastIndex = new Map(names.map((name, index) => [name, index]));
  return names.map((name, index) =>
    lastIndex.get(name) === index ? (scope.bindings.get(name) as Binding).slot : ABSENT,
  );
}

function emitVariableObject(b: Builder, scope: Scope): void {
  if (scope.dynamic === null) return;
  const object = b.temporary();
  b.emit(Op.NewVariableObject, object);
  initializeBinding(b, scope.dynamic, object);
}

function emitParameter(b: Builder, parameter: ast.Pattern, index: number): void {
  const register = Register.FirstParameter + index;
  const target = parameterTarget(parameter);
  if (parameter.type === "RestElement") {
    b.keepsArguments = true;
    b.emit(Op.NewRest, register, index);
  } else if (parameter.type === "AssignmentPattern") {
    emitDefault(b, parameter, register);
  }
  if (target.type !== "Identifier") {
    emitDestructuring(b, target, register, true, null);
    return;
  }
  const binding = b.scope.bindings.get(target.name) as Binding;
  initializeBinding(b, binding, binding.slot < 0 ? binding.register : register);
}

/**
 * https://tc39.es/ecma262/#sec-globaldeclarationinstantiation
 * https://tc39.es/ecma262/#sec-evaldeclarationinstantiation
 */
function emitOuterDeclarations(b: Builder, unit: Unit, outer: OuterDeclarations): void {
  const home = unit.scope.varScope();
  const deletable = Number(unit.kind !== UnitKind.Script);
  const conflict = [...outer.vars, ...outer.functions].find((name) => conflictsWithLexical(unit.scope, name));
  if (conflict !== undefined) b.throwError("SyntaxError", `Identifier '${conflict}' has already been declared`);
  const value = b.temporary();
  if (home === null) {
    b.emit(Op.DeclareGlobals, b.constant(outer), deletable);
  } else {
    for (const name of [...outer.blockFunctions, ...outer.functions, ...outer.vars]) {
      if (!home.bindings.has(name))
        b.emit(Op.DeclareVariable, readBinding(b, home.dynamic as Binding, value), b.constant(name));
    }
  }
  for (const node of unit.scope.functions ?? []) {
    emitClosure(b, unitOf(node), node, node.id.name, value);
    if (home === null) b.emit(Op.DefineGlobalFunction, value, b.constant(node.id.name), deletable);
    else emitOuterAssignment(b, node.id.name, value);
    b.top = value + 1;
  }
}

function conflictsWithLexical(evalScope: Scope, name: string): boolean {
  for (let scope = evalScope.parent; scope !== null; scope = scope.parent) {
    const binding = scope.bindings.get(name);
    // In a parameter's initialiser, variables live outside the parameters and the arguments object.
    const amongParameters = scope === scope.unit.scope && scope !== scope.unit.bodyScope;
    if (binding !== undefined && (binding.isLexical || amongParameters)) return true;
    if (scope.holdsVars) break;
  }
  return false;
}

/** A generator hands back its object, and a module its scope, before the body runs. */
function emitFirstSuspension(b: Builder, unit: Unit): void {
  const sent = b.pair();
  if (unit.isGenerator) b.emit(Op.StartGenerator, sent);
  else b.move(sent, scopeRegister(b));
  b.emit(Op.Return, sent);
  if (!unit.isGenerator && unit.isAsync) b.emit(Op.StartAsync, b.result);
}

function emitBody(b: Builder, unit: Unit): void {
  if (!Array.isArray(unit.body)) {
    emitReturnValue(b, unit.body);
    return;
  }
  if (unit.isDefaultConstructor && unit.kind === UnitKind.DerivedConstructor) {
    b.keepsArguments = true;
    emitSuperCall(b, ({ callee, receiver }, dst) => {
      b.emit(Op.NewRest, dst, 0);
      b.emit(Op.ConstructSpread, dst, callee, receiver, dst);
    });
  }
  emitInitializer(b, unit.elements);
  emitStatements(b, unit.body);
  if (unit.kind === UnitKind.Initializer) emitReturn(b, Register.This);
  else emitReturn(b, b.completion === ABSENT ? UNDEFINED : b.completion);
}

function emitEpilogue(b: Builder, unit: Unit, epilogue: Label, guardedFrom: number): void {
  const { result, here: end } = b;
  b.bind(epilogue);
  if (unit.kind === UnitKind.DerivedConstructor) b.emit(Op.DerivedResult, result, result, readHidden(b, THIS));
  else if (unit.isAsync || unit.isGenerator) b.emit(Op.Finish, result, result, ResumeMode.Next);
  b.emit(Op.Return, result);
  if (!unit.isAsync) return;
  b.handle(guardedFrom, end, result);
  b.emit(Op.Catch, result, result);
  b.emit(Op.Finish, result, result, ResumeMode.Throw);
  b.emit(Op.Return, result);
}

import type * as ast from "acorn";
import { type Builder, Label, type Operand, UNDEFINED } from "./builder.js";
import { FunctionCode } from "./code.js";
import { ABSENT, Op, Register } from "./opcodes.js";
import {
  type Binding,
  BindingKind,
  DEFAULT_EXPORT,
  type Scope,
  type Storage,
  THIS,
  type Unit,
  UnitKind,
  unitOf,
} from "./scope.js";

/** The register of the innermost scope array, which new closures capture. */
export function scopeRegister(b: Builder, from: Storage | null = b.scope.storage): number {
  let storage = from;
  while (storage !== null && storage.unit === b.unit && !storage.isAllocated) storage = storage.parent;
  return storage?.unit === b.unit ? storage.register : Register.Outer;
}

export function allocateStorage(b: Builder, storage: Storage): void {
  if (!storage.isAllocated) return;
  storage.register = b.temporary();
  b.emit(Op.NewScope, storage.register, scopeRegister(b, storage.parent), storage.size);
}

/** Gives a scope's variables their places. The caller restores `b.scope` and `b.top` to leave it. */
export function enterScope(b: Builder, scope: Scope): void {
  if (scope.storage !== b.scope.storage) allocateStorage(b, scope.storage);
  b.scope = scope;
  for (const binding of scope.bindings.values()) {
    if (binding.slot >= 0) continue;
    b.assign(binding);
    // The register may have held something else.
    if (binding.kind === BindingKind.Var && scope !== b.unit.bodyScope) b.move(binding.register, UNDEFINED);
  }
}

export function instantiateFunctions(b: Builder, scope: Scope): void {
  for (const node of scope.functions ?? []) {
    const { top } = b;
    const binding = scope.bindings.get(node.id?.name ?? DEFAULT_EXPORT) as Binding;
    const register = binding.slot < 0 ? binding.register : b.temporary();
    emitClosure(b, unitOf(node), node, node.id?.name ?? "default", register);
    initializeBinding(b, binding, register);
    b.top = top;
  }
  scope.functions = null;
}

/** @param text The range that `toString` gives. */
export function emitClosure(b: Builder, unit: Unit, text: ast.Node, name: string, dst: number): void {
  b.emit(Op.Closure, dst, b.child(new FunctionCode(unit, name, text.start, text.end)), scopeRegister(b));
}

function accessSlot(b: Builder, binding: Binding, isWrite: boolean, operand: Operand, checked: boolean): void {
  const { storage } = binding.scope;
  const name = checked ? b.constant(binding.name) : ABSENT;
  let depth = 0;
  if (storage.unit !== b.unit) {
    for (let link = b.unit.scope.storage.parent; link !== storage && link !== null; link = link.parent) {
      if (link.isAllocated) depth++;
    }
  }
  if (depth > 0) b.emit(isWrite ? Op.SetOuter : Op.GetOuter, operand, depth, binding.slot, name);
  else b.emit(isWrite ? Op.SetScoped : Op.GetScoped, operand, scopeRegister(b, storage), binding.slot, name);
}

function mayBeUninitialized(b: Builder, binding: Binding): boolean {
  return binding.scope.unit === b.unit ? !binding.initialized : binding.hasDeadZone;
}

function throwUninitialized(b: Builder, binding: Binding): void {
  b.throwError("ReferenceError", `Cannot access '${binding.name}' before initialization`);
}

/** Returns the variable's own register if it has one; otherwise `dst`, or a new temporary. */
export function readBinding(b: Builder, binding: Binding, dst: number = ABSENT): number {
  if (binding.slot < 0) {
    if (!binding.initialized) throwUninitialized(b, binding);
    return binding.register;
  }
  const register = dst === ABSENT ? b.temporary() : dst;
  if (binding.kind === BindingKind.Import) {
    const cell = b.scratch(register);
    accessSlot(b, binding, false, cell, false);
    b.emit(Op.GetImport, register, cell, b.constant(binding.name));
  } else {
    accessSlot(b, binding, false, register, mayBeUninitialized(b, binding));
  }
  return register;
}

/** Reads one of the compiler's own names, which `with` cannot shadow. */
export function readHidden(b: Builder, name: string): number {
  return readBinding(b, b.scope.lookup(name) as Binding);
}

export function initializeBinding(b: Builder, binding: Binding, value: Operand): void {
  if (binding.slot < 0) b.move(binding.register, value);
  else accessSlot(b, binding, true, value, false);
  if (binding.scope.unit === b.unit && !binding.scope.isSwitch) binding.initialized = true;
}

/** Initialises a declaration's name: a lexical one of a script is global. */
export function initializeName(b: Builder, name: string, value: Operand): void {
  const binding = b.scope.lookup(name);
  if (binding === null) b.emit(Op.InitializeGlobal, value, b.constant(name));
  else initializeBinding(b, binding, value);
}

export function readThis(b: Builder): number {
  const register = readHidden(b, THIS);
  if (b.unit.thisUnit.kind === UnitKind.DerivedConstructor) b.emit(Op.CheckThis, register);
  return register;
}

/** An identifier, resolved. */
export class Variable {
  readonly binding: Binding | null = null;
  /** The register that holds the `with` or eval object that has the name, or undefined; ABSENT if none is in scope. */
  base = ABSENT;
  private readonly dynamicScopes: Scope[] | null = null;

  constructor(
    private readonly b: Builder,
    readonly name: string,
    private readonly offset: number,
  ) {
    for (let scope: Scope | null = b.scope; scope !== null; scope = scope.parent) {
      const binding = scope.bindings.get(name);
      if (binding !== undefined) {
        this.binding = binding;
        break;
      }
      if (scope.dynamic === null) continue;
      this.dynamicScopes ??= [];
      this.dynamicScopes.push(scope);
    }
  }

  get isDynamic(): boolean {
    return this.dynamicScopes !== null;
  }

  /** The register that an assignment may write directly, or ABSENT. */
  get register(): number {
    const { binding } = this;
    if (binding === null || binding.slot >= 0 || this.isDynamic || !binding.initialized) return ABSENT;
    return binding.kind === BindingKind.Const || binding.kind === BindingKind.OwnName ? ABSENT : binding.register;
  }

  /** Searches the dynamic scopes. Call it once, before `get`, `set` or `delete`. */
  locate(): this {
    if (this.dynamicScopes === null) return this;
    const { b } = this;
    const found = new Label();
    this.base = b.temporary();
    b.at(this.offset);
    for (const scope of this.dynamicScopes) {
      readBinding(b, scope.dynamic as Binding, this.base);
      b.emit(Op.IfHasBinding, this.base, b.constant(this.name), Number(scope.isWith), found);
    }
    b.move(this.base, UNDEFINED);
    b.bind(found);
    return this;
  }

  /** As `readBinding`. */
  get(dst: number = ABSENT, orUndefined = false): number {
    const { b } = this;
    if (!this.isDynamic) return this.getStatic(dst, orUndefined);
    const register = dst === ABSENT ? b.temporary() : dst;
    this.either(
      () => b.emit(Op.GetBinding, register, this.base, b.constant(this.name)),
      () => b.move(register, this.getStatic(register, orUndefined)),
    );
    return register;
  }

  set(value: Operand): void {
    const { b } = this;
    if (!this.isDynamic) this.setStatic(value);
    else
      this.either(
        () => b.emit(Op.SetBinding, value, this.base, b.constant(this.name)),
        () => this.setStatic(value),
      );
  }

  delete(dst: number): void {
    const { b } = this;
    const deleteStatic = (): void => {
      if (this.binding === null) b.emit(Op.DeleteGlobal, dst, b.constant(this.name));
      else b.move(dst, b.literal(false));
    };
    if (this.isDynamic) this.either(() => b.emit(Op.Delete, dst, this.base, b.literal(this.name)), deleteStatic);
    else deleteStatic();
  }

  private either(onObject: () => void, otherwise: () => void): void {
    const { b } = this;
    const notFound = new Label();
    const done = new Label();
    b.jumpIf(true, notFound, Op.IfUndefined, this.base);
    onObject();
    b.emit(Op.Jump, done);
    b.bind(notFound);
    otherwise();
    b.bind(done);
  }

  private getStatic(dst: number, orUndefined: boolean): number {
    const { b, binding } = this;
    if (binding === null || mayBeUninitialized(b, binding)) b.at(this.offset);
    if (binding !== null) return readBinding(b, binding, dst);
    const register = dst === ABSENT ? b.temporary() : dst;
    b.emit(Op.GetGlobal, register, b.constant(this.name), Number(orUndefined));
    return register;
  }

  private setStatic(value: Operand): void {
    const { b, binding } = this;
    if (binding === null) {
      b.at(this.offset);
      b.emit(Op.SetGlobal, value, b.constant(this.name));
    } else if (binding.kind >= BindingKind.Const || binding.kind === BindingKind.OwnName) {
      b.at(this.offset);
      if (binding.kind === BindingKind.Const) readBinding(b, binding);
      if (binding.kind !== BindingKind.OwnName || b.unit.strict)
        b.throwError("TypeError", "Assignment to constant variable.");
    } else if (binding.slot >= 0) {
      accessSlot(b, binding, true, value, mayBeUninitialized(b, binding));
    } else if (binding.initialized) {
      b.move(binding.register, value);
    } else {
      b.at(this.offset);
      throwUninitialized(b, binding);
    }
  }
}

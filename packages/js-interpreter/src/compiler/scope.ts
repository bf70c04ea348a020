import type * as ast from "acorn";
import { lastAtMost, type Source } from "./source.js";

/** Names that no identifier can spell, for what closures capture besides variables. */
export const THIS = "%this";
export const NEW_TARGET = "%new.target";
export const ACTIVE_FUNCTION = "%function";
export const DEFAULT_EXPORT = "%default";

export const enum BindingKind {
  Var,
  Parameter,
  /** A catch parameter that is a lone identifier, which `var` may redeclare. */
  CatchParameter,
  /** The name of a function expression, inside it. */
  OwnName,
  BlockFunction,
  Let,
  Const,
  Import,
}

export class Binding {
  /** Its index in the scope's storage, or -1 when it lives in a register. */
  slot = -1;
  register = -1;
  /** Code generation has passed the initialiser, so later code of the same function needs no check. */
  initialized: boolean;
  /** Source offsets of the assignments to it. */
  writes: number[] | null = null;
  private writesSorted = false;

  constructor(
    readonly name: string,
    readonly kind: BindingKind,
    readonly scope: Scope,
  ) {
    this.initialized = !this.hasDeadZone;
  }

  get hasDeadZone(): boolean {
    return (
      this.kind >= BindingKind.Let || (this.kind === BindingKind.Parameter && !this.scope.unit.hasSimpleParameters)
    );
  }

  get isLexical(): boolean {
    return this.kind >= BindingKind.BlockFunction;
  }

  capture(): void {
    if (this.slot < 0) this.slot = this.scope.storage.size++;
  }

  isWrittenBetween(start: number, end: number): boolean {
    if (this.writes === null) return false;
    if (!this.writesSorted) this.writes.sort((a, b) => a - b);
    this.writesSorted = true;
    const last = lastAtMost(this.writes, end - 1);
    return last >= 0 && this.writes[last] >= start;
  }
}

/**
 * The array that holds captured variables at run time, with the enclosing one at index 0. Scopes that are entered at
 * most once a call share their function's. One that captures nothing is never allocated.
 */
export class Storage {
  size = 1;
  register = -1;

  constructor(
    readonly parent: Storage | null,
    readonly unit: Unit,
  ) {}

  get isAllocated(): boolean {
    return this.size > 1;
  }
}

export class Scope {
  readonly bindings = new Map<string, Binding>();
  /** Function declarations to instantiate on entry. */
  functions: ast.FunctionDeclaration[] | null = null;
  /** An object that is searched after `bindings`: that of `with`, or the variables that eval has added. */
  dynamic: Binding | null = null;
  isWith = false;
  holdsVars = false;
  /** Cases can skip an initialiser, so each use of a lexical binding is checked. */
  isSwitch = false;
  hasUsing = false;

  constructor(
    readonly parent: Scope | null,
    readonly unit: Unit,
    readonly storage: Storage,
  ) {}

  declare(name: string, kind: BindingKind): Binding {
    let binding = this.bindings.get(name);
    if (binding === undefined) {
      binding = new Binding(name, kind, this);
      this.bindings.set(name, binding);
      if (this.isSwitch) binding.capture();
    }
    return binding;
  }

  makeDynamic(): void {
    this.dynamic ??= new Binding("%object", BindingKind.Var, this);
    this.dynamic.capture();
  }

  /** Null for a global. */
  lookup(name: string): Binding | null {
    for (let scope: Scope | null = this; scope !== null; scope = scope.parent) {
      const binding = scope.bindings.get(name);
      if (binding !== undefined) return binding;
    }
    return null;
  }

  /** Where a `var` here belongs, or null for the global object. */
  varScope(): Scope | null {
    let scope: Scope | null = this;
    while (scope !== null && !scope.holdsVars) scope = scope.parent;
    return scope;
  }
}

export const enum UnitKind {
  Script,
  Module,
  IndirectEval,
  DirectEval,
  Arrow,
  Function,
  Method,
  BaseConstructor,
  DerivedConstructor,
  /** The fields and static blocks of a class, as a method. */
  Initializer,
}

export type ClassElement = ast.MethodDefinition | ast.PropertyDefinition | ast.StaticBlock;

/** The declarations of a script or a sloppy eval that land outside it. */
export class OuterDeclarations {
  readonly vars = new Set<string>();
  readonly functions = new Set<string>();
  /** Annex B: functions in blocks, which get a variable only if that causes no conflict. */
  readonly blockFunctions = new Set<string>();
  /** Whether each is constant. */
  readonly lexicals = new Map<string, boolean>();
}

/** All it takes to parse and analyse a function again. Its captures are settled, so they come out the same. */
export class Outline {
  constructor(
    readonly form: "declaration" | "expression" | "method",
    readonly kind: UnitKind,
    readonly start: number,
    readonly end: number,
    readonly parent: Scope,
    readonly ownName: string | null,
  ) {}
}

/** What analysis learns of a function, script, module or eval: all that code generation needs besides the tree. */
export class Unit {
  /** Parameters and implicit bindings. */
  readonly scope: Scope;
  /** The same as `scope`, unless parameters have expressions. */
  bodyScope: Scope;
  /** The function that supplies `this`. */
  readonly thisUnit: Unit;
  /** Dropped once compiled. */
  params: ast.Pattern[] = [];
  body: ast.Expression | (ast.Statement | ast.ModuleDeclaration)[] = [];
  elements: ClassElement[] = [];
  isAsync = false;
  isGenerator = false;
  hasSimpleParameters = true;
  isDefaultConstructor = false;
  /** For a constructor: its class has fields or private methods. */
  hasInitializer = false;
  usesSuper = false;
  argumentsBinding: Binding | null = null;
  /** `arguments` is used otherwise than by reading from it or passing it to `apply`. */
  argumentsEscapes = false;
  mapsArguments = false;
  outer: OuterDeclarations | null = null;
  /** Null for what cannot be parsed apart from its class or program. */
  outline: Outline | null = null;
  /** Host stack that generating its code takes. */
  stackBytes = 0;

  constructor(
    readonly kind: UnitKind,
    readonly source: Source,
    parent: Scope | null,
    readonly strict: boolean,
    ownName: string | null = null,
  ) {
    const storage = new Storage(parent?.storage ?? null, this);
    let enclosing = parent;
    if (ownName !== null) {
      enclosing = new Scope(parent, this, storage);
      enclosing.declare(ownName, BindingKind.OwnName);
    }
    this.scope = new Scope(enclosing, this, storage);
    this.bodyScope = this.scope;
    const inheritsThis = kind === UnitKind.Arrow || kind === UnitKind.DirectEval;
    this.thisUnit = inheritsThis && parent !== null ? parent.unit.thisUnit : this;
  }

  get isFunction(): boolean {
    return this.kind >= UnitKind.Arrow;
  }

  get isConstructor(): boolean {
    return this.kind === UnitKind.BaseConstructor || this.kind === UnitKind.DerivedConstructor;
  }
}

/** What analysis attaches to a node. */
interface Annotations {
  scope?: Scope;
  unit?: Unit;
  /** On a class. */
  instanceInitializer?: Unit;
  staticInitializer?: Unit;
  /** On a function in a block: Annex B copies it to a variable. */
  isHoisted?: boolean;
}

export function notes(node: ast.Node): Annotations {
  return node as Annotations;
}

export function scopeOf(node: ast.Node): Scope {
  return (node as Annotations).scope as Scope;
}

export function unitOf(node: ast.Node): Unit {
  return (node as Annotations).unit as Unit;
}

/** The hidden binding that keeps an element's computed key, or a private method's function. */
export function elementBindingName(element: ast.Node): string {
  return `%element${element.start}`;
}

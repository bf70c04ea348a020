import type * as ast from "acorn";
import {
  ACTIVE_FUNCTION,
  type Binding,
  BindingKind,
  NEW_TARGET,
  notes,
  type Scope,
  THIS,
  type Unit,
  UnitKind,
} from "./scope.js";
import { EarlyError } from "./source.js";

/** How a name is used, when that is not an assignment at some offset. */
export const enum Use {
  Read = -1,
  /** A read that cannot leak or change the object: `x.length`, `x[i]`, `f.apply(t, x)`. */
  Peek = -2,
}

/** Collects uses of names during the walk and binds them after it, when every declaration is known. */
export class Resolver {
  private readonly names: string[] = [];
  private readonly scopes: Scope[] = [];
  private readonly uses: number[] = [];
  private readonly evalScopes: Scope[] = [];
  private readonly blockFunctions: [ast.FunctionDeclaration, Scope][] = [];
  private readonly unitsWithArguments = new Set<Unit>();

  use(name: string, scope: Scope, use: number): void {
    this.names.push(name);
    this.scopes.push(scope);
    this.uses.push(use);
  }

  directEval(scope: Scope): void {
    const { unit } = scope;
    this.evalScopes.push(scope);
    for (const name of [THIS, NEW_TARGET, ACTIVE_FUNCTION]) this.use(name, scope, Use.Read);
    if (unit.thisUnit.kind !== UnitKind.Initializer) this.use("arguments", scope, Use.Read);
    unit.thisUnit.usesSuper = true;
    if (!unit.strict) scope.varScope()?.makeDynamic();
  }

  blockFunction(node: ast.FunctionDeclaration, block: Scope): void {
    this.blockFunctions.push([node, block]);
  }

  finish(): void {
    for (const [node, block] of this.blockFunctions) this.hoist(node, block);
    for (let index = 0; index < this.names.length; index++) {
      this.resolve(this.names[index], this.scopes[index], this.uses[index]);
    }
    const exposed = new Set<Scope>();
    for (const start of this.evalScopes) {
      for (let scope: Scope | null = start; scope !== null && !exposed.has(scope); scope = scope.parent) {
        exposed.add(scope);
        for (const binding of scope.bindings.values()) binding.capture();
      }
    }
    for (const unit of this.unitsWithArguments) decideMapping(unit, exposed.has(unit.scope));
  }

  private resolve(name: string, from: Scope, use: number): void {
    const binding = name === "arguments" ? this.findArguments(from, use) : findOrImply(name, from);
    if (binding === null) {
      if (name[0] === "#") throw new EarlyError(`Private field '${name}' must be declared in an enclosing class`, 0);
      return;
    }
    if (binding.scope.unit !== from.unit) binding.capture();
    if (use < 0) return;
    binding.writes ??= [];
    binding.writes.push(use);
  }

  private findArguments(from: Scope, use: number): Binding | null {
    const unit = from.unit.thisUnit;
    const found = from.lookup("arguments");
    if (
      !unit.isFunction ||
      (found !== null && found.scope.unit.thisUnit === unit && !isArgumentsVariable(found, unit))
    ) {
      return found;
    }
    if (unit.kind === UnitKind.Initializer) {
      throw new EarlyError("'arguments' is not allowed in class field initializer or static initialization block", 0);
    }
    const binding = unit.scope.declare("arguments", BindingKind.Var);
    if (binding.kind === BindingKind.Var) {
      unit.argumentsBinding = binding;
      unit.argumentsEscapes ||= use !== Use.Peek;
      this.unitsWithArguments.add(unit);
    }
    return from.lookup("arguments");
  }

  /** https://tc39.es/ecma262/#sec-block-level-function-declarations-web-legacy-compatibility-semantics */
  private hoist(node: ast.FunctionDeclaration, block: Scope): void {
    const { name } = node.id;
    const { unit } = block;
    for (let scope = block.parent; scope !== null; scope = scope.parent) {
      if (scope.bindings.get(name)?.isLexical) return;
      if (scope.holdsVars) break;
    }
    if (unit.outer?.lexicals.has(name) || unit.scope.bindings.get(name)?.kind === BindingKind.Parameter) return;
    if (name === "arguments" && unit.kind >= UnitKind.Function) return;
    notes(node).isHoisted = true;
    if (unit.outer !== null) unit.outer.blockFunctions.add(name);
    else unit.bodyScope.declare(name, BindingKind.Var);
    this.use(name, unit.bodyScope, node.start);
  }
}

/** Whether `binding` leaves the function's arguments object in place. */
function isArgumentsVariable(binding: Binding, unit: Unit): boolean {
  if (binding.scope.unit !== unit) return false;
  return binding.kind === BindingKind.Var || binding.kind === BindingKind.OwnName;
}

function findOrImply(name: string, from: Scope): Binding | null {
  const isImplicit = name === THIS || name === NEW_TARGET || name === ACTIVE_FUNCTION;
  return isImplicit ? from.unit.thisUnit.scope.declare(name, BindingKind.Var) : from.lookup(name);
}

/** The arguments object aliases parameters only where a script could tell. */
function decideMapping(unit: Unit, hasEval: boolean): void {
  if (unit.strict || !unit.hasSimpleParameters) return;
  const parameters = [...unit.scope.bindings.values()].filter(({ kind }) => kind === BindingKind.Parameter);
  const observable = hasEval || unit.argumentsEscapes || parameters.some(({ writes }) => writes !== null);
  if (!observable || parameters.length === 0) return;
  unit.mapsArguments = true;
  for (const parameter of parameters) parameter.capture();
}

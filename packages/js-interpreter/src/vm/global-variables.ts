import type { OuterDeclarations } from "../compiler/scope.js";
import type { Global } from "../global.js";
import { Access, AccessKind, readAccess, writeAccess } from "../runtime/access.js";
import {
  Attr,
  chargeBytes,
  currentGlobal,
  dataDescriptor,
  defineOrThrow,
  lineageOf,
  referenceError,
  refusedAssignment,
  type ScriptThrow,
  Size,
  syntaxError,
  typeError,
  type Value,
} from "../runtime/index.js";

export interface GlobalLexical {
  /** Empty until the declaration runs, and then one slot. */
  readonly cell: Value[];
  readonly isConstant: boolean;
}

export function uninitialized(name: string): ScriptThrow {
  return referenceError(`Cannot access '${name}' before initialization`);
}

export function notDefined(name: string): ScriptThrow {
  currentGlobal().onUndeclared?.(name);
  return referenceError(`${name} is not defined`);
}

/** Global names are cached as if inherited from the global object, so that one guard covers it and its prototypes. */
export function globalAccess(global: Global, name: string): Access {
  const lexical = global.lexicals.get(name);
  if (lexical !== undefined) return new Access(null, AccessKind.Inherited, 0, undefined, lexical.cell);
  return readAccess(lineageOf(global.object).root, null, name);
}

export function getGlobal(global: Global, name: string, access: Access, orUndefined: boolean): Value {
  if (access.kind === AccessKind.InheritedAccessor)
    return access.accessorOf(global.object).getter?.call(global.thisValue, []);
  const lexical = global.lexicals.get(name);
  if (lexical !== undefined) {
    if (lexical.cell.length === 0) throw uninitialized(name);
    return lexical.cell[0];
  }
  if (global.object.has(name)) return global.object.getFor(name, global.thisValue);
  if (orUndefined) return undefined;
  throw notDefined(name);
}

/** Returns how to repeat the write, if that can be cached. */
export function setGlobal(global: Global, name: string, value: Value, strict: boolean): Access | null {
  const { object, lexicals } = global;
  const lexical = lexicals.get(name);
  if (lexical !== undefined) {
    if (lexical.cell.length === 0) throw uninitialized(name);
    if (lexical.isConstant) throw typeError("Assignment to constant variable.");
    lexical.cell[0] = value;
    return globalAccess(global, name);
  }
  if (strict && !object.has(name)) throw notDefined(name);
  if (!object.setFor(name, value, object) && strict) throw refusedAssignment(object, name);
  return writeAccess(object, name).kind === AccessKind.Own ? globalAccess(global, name) : null;
}

function redeclared(name: string): ScriptThrow {
  return syntaxError(`Identifier '${name}' has already been declared`);
}

/** https://tc39.es/ecma262/#sec-globaldeclarationinstantiation, but for the values of functions. */
export function declareGlobals(
  global: Global,
  { lexicals, vars, functions, blockFunctions }: OuterDeclarations,
  deletable: boolean,
): void {
  const { object } = global;
  const canDeclareVar = (name: string): boolean => object.hasOwn(name) || object.isExtensible();
  for (const name of lexicals.keys()) {
    if (global.lexicals.has(name) || object.getOwnProperty(name)?.configurable === false) throw redeclared(name);
  }
  for (const name of [...functions, ...vars]) if (global.lexicals.has(name)) throw redeclared(name);
  for (const name of functions) {
    const existing = object.getOwnProperty(name);
    const allowed =
      existing === undefined
        ? object.isExtensible()
        : existing.configurable || (existing.writable && existing.enumerable);
    if (!allowed) throw typeError(`Cannot redefine property: ${name}`);
  }
  for (const name of vars)
    if (!canDeclareVar(name)) throw typeError(`Cannot add property ${name}, object is not extensible`);

  for (const name of [...blockFunctions, ...functions, ...vars]) {
    if (global.lexicals.has(name) || object.hasOwn(name) || !object.isExtensible()) continue;
    defineOrThrow(object, name, dataDescriptor(undefined, variableFlags(deletable)));
  }
  chargeBytes(lexicals.size * Size.Object * 2);
  for (const [name, isConstant] of lexicals) global.lexicals.set(name, { cell: [undefined].slice(1), isConstant });
  // They may shadow what a cache found on the global object.
  if (lexicals.size > 0) lineageOf(object).invalidate();
}

function variableFlags(deletable: boolean): number {
  return deletable ? Attr.All : Attr.Writable | Attr.Enumerable;
}

/** https://tc39.es/ecma262/#sec-createglobalfunctionbinding */
export function defineGlobalFunction({ object }: Global, name: string, value: Value, deletable: boolean): void {
  const isFixed = object.getOwnProperty(name)?.configurable === false;
  defineOrThrow(object, name, isFixed ? { value } : dataDescriptor(value, variableFlags(deletable)));
}

import type * as ast from "acorn";
import { analyzeFunction, analyzeProgram } from "./analyzer.js";
import { FunctionCode } from "./code.js";
import { ModuleEntries } from "./module-entries.js";
import { type ParseContext, parse, reparse } from "./parser.js";
import { type Outline, Scope, type Storage, Unit, UnitKind } from "./scope.js";
import { EarlyError, type Source, StackGauge } from "./source.js";

/** Source text that has been parsed and analysed. */
export interface Program {
  readonly code: FunctionCode;
  /** The most host stack that parsing took, so that a cached program can be charged the same. */
  readonly stackBytes: number;
  /** Set for a module. */
  readonly entries: ModuleEntries | null;
}

/** Parses a script, a module or an eval. `parent` is the scope of a direct eval. */
export function parseProgram(source: Source, kind: UnitKind, stackBytes: number, parent: Scope | null = null): Program {
  const gauge = new StackGauge(stackBytes);
  const isModule = kind === UnitKind.Module;
  const tree = parse(
    source.text,
    isModule ? "module" : "script",
    gauge,
    parent === null ? null : contextOf(parent.unit),
  );
  const unit = analyzeProgram(tree, kind, source, parent, gauge);
  source.analyzed(gauge.peak);
  const entries = isModule ? new ModuleEntries(tree.body, unit.scope) : null;
  return { code: new FunctionCode(unit, "", 0, source.text.length), stackBytes: gauge.peak, entries };
}

function contextOf({ strict, thisUnit }: Unit): ParseContext {
  return {
    strict,
    newTarget: thisUnit.isFunction,
    superProperty: thisUnit.kind >= UnitKind.Method,
    superCall: thisUnit.kind === UnitKind.DerivedConstructor,
  };
}

/**
 * Parses a function that was put together from parts. The brace must be where the caller put it, or one part has
 * reached into another.
 *
 * @param scopeCount How many objects it closes over, as `with` does. They fill one scope array from slot 1.
 */
export function parseFunction(
  source: Source,
  name: string,
  braceOffset: number,
  scopeCount: number,
  stackBytes: number,
): Program {
  const gauge = new StackGauge(stackBytes);
  const { body } = parse(source.text, "script", gauge, null);
  const node = body[0] as ast.FunctionDeclaration;
  if (node.body.start !== braceOffset) throw new EarlyError("Arg string terminates parameters early", braceOffset);
  if (body.length > 1) throw new EarlyError("Unexpected token '}'", node.end - 1);

  let { scope } = new Unit(UnitKind.Script, source, null, false);
  for (let index = 0; index < scopeCount; index++) {
    scope = new Scope(scope, scope.unit, scope.storage);
    scope.makeDynamic();
    scope.isWith = true;
  }
  const unit = analyzeFunction(node, { kind: UnitKind.Function, parent: scope, ownName: null }, false, gauge);
  source.analyzed(gauge.peak);
  const code = new FunctionCode(unit, name, 0, source.text.length);
  return { code, stackBytes: gauge.peak, entries: null };
}

/** Brings back a tree that was shed. Its caller has been charged the stack that the whole program took. */
export function restoreFunction(code: FunctionCode, outline: Outline): Unit {
  const gauge = new StackGauge(Number.POSITIVE_INFINITY);
  let { unit } = outline.parent;
  while (unit.isFunction) unit = (unit.scope.storage.parent as Storage).unit;
  const node = reparse(code, outline, unit.kind === UnitKind.Module ? "module" : "script", gauge);
  return analyzeFunction(node, outline, code.strict, gauge);
}

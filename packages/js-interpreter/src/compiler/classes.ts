import type * as ast from "acorn";
import { type Builder, UNDEFINED } from "./builder.js";
import { emitNamed, emitValue } from "./expressions.js";
import { emitDataProperty, emitMethod, emitMethodClosure, emitPropertyKey, methodFlags } from "./literals.js";
import { ABSENT, Op, Register } from "./opcodes.js";
import { type ClassElement, elementBindingName, notes, scopeOf, type Unit, unitOf } from "./scope.js";
import { emitBlock } from "./statements.js";
import { literalKey } from "./syntax.js";
import { emitClosure, enterScope, initializeName, readHidden } from "./variables.js";

/** White space and comments. Each alternative starts differently, so it is linear. */
const TRIVIA = /(?:\s|\/\/.*|\/\*[\s\S]*?\*\/)*/y;

/** https://tc39.es/ecma262/#sec-runtime-semantics-classdefinitionevaluation */
export function emitClass(b: Builder, node: ast.Class, name: string | number, dst: number): void {
  const { scope, top } = b;
  const { instanceInitializer, staticInitializer } = notes(node);
  const maker = b.temporary();
  const prototype = b.temporary();
  enterScope(b, scopeOf(node));
  const parent = node.superClass ? emitValue(b, node.superClass) : ABSENT;
  enterScope(b, scopeOf(node.body));
  for (const privateName of b.scope.bindings.keys()) {
    if (privateName[0] !== "#") continue;
    b.emit(Op.NewPrivateName, maker, b.constant(privateName));
    initializeName(b, privateName, maker);
  }
  emitClosure(b, unitOf(node), node, typeof name === "string" ? name : "", maker);
  if (typeof name !== "string") b.emit(Op.SetFunctionName, maker, name);
  b.at((node.superClass ?? node).start);
  b.emit(Op.NewClass, maker, prototype, parent);

  for (const element of node.body.body) {
    if (element.type !== "StaticBlock") emitDefinition(b, element, element.static ? maker : prototype);
  }
  if (instanceInitializer)
    b.emit(Op.SetInitializer, maker, emitInitializerClosure(b, instanceInitializer, node, prototype));
  if (node.id) initializeName(b, node.id.name, maker);
  if (staticInitializer)
    b.emit(Op.Call, prototype, emitInitializerClosure(b, staticInitializer, node, maker), maker, 0);
  b.move(dst, maker);
  b.scope = scope;
  b.top = top;
}

function emitInitializerClosure(b: Builder, unit: Unit, node: ast.Class, home: number): number {
  const closure = b.temporary();
  emitClosure(
    b,
    unit,
    node,
    unit === notes(node).staticInitializer ? "<static_initializer>" : "<instance_members_initializer>",
    closure,
  );
  b.emit(Op.SetHome, closure, home);
  return closure;
}

/** The part of an element that runs when the class is defined. */
function emitDefinition(b: Builder, element: ast.MethodDefinition | ast.PropertyDefinition, home: number): void {
  const { top } = b;
  if (element.type === "PropertyDefinition") {
    if (element.computed) initializeName(b, elementBindingName(element), emitPropertyKey(b, element));
  } else if (element.key.type === "PrivateIdentifier") {
    const closure = emitMethodClosure(b, element, methodText(b, element));
    b.emit(Op.SetHome, closure, home);
    initializeName(b, elementBindingName(element), closure);
  } else if (element.kind !== "constructor") {
    emitMethod(b, element, methodText(b, element), home);
  }
  b.top = top;
}

/** A method's source text leaves out `static`. */
function methodText(b: Builder, element: ast.MethodDefinition): ast.Node {
  if (!element.static) return element;
  const trivia = new RegExp(TRIVIA);
  trivia.lastIndex = element.start + "static".length;
  trivia.test(b.unit.source.text);
  return { type: element.type, start: trivia.lastIndex, end: element.end };
}

/** https://tc39.es/ecma262/#sec-initializeinstanceelements, as the body of a method. */
export function emitInitializer(b: Builder, elements: readonly ClassElement[]): void {
  const { top } = b;
  const halves = new Set<string>();
  for (const element of elements) {
    b.at(element.start);
    if (element.type === "StaticBlock") emitBlock(b, element);
    else if (element.key.type === "PrivateIdentifier") emitPrivateElement(b, element, `#${element.key.name}`, halves);
    else emitPublicField(b, element as ast.PropertyDefinition);
    b.top = top;
  }
}

function emitPublicField(b: Builder, field: ast.PropertyDefinition): void {
  const key = field.computed ? readHidden(b, elementBindingName(field)) : emitPropertyKey(b, field);
  emitDataProperty(b, Register.This, key, field.computed ? null : literalKey(field.key), field.value ?? null);
}

/** @param halves The accessors of which one half is already defined. */
function emitPrivateElement(
  b: Builder,
  element: ast.MethodDefinition | ast.PropertyDefinition,
  name: string,
  halves: Set<string>,
): void {
  if (element.type === "PropertyDefinition") {
    const value = element.value ? emitNamed(b, element.value, name) : UNDEFINED;
    b.emit(Op.DefinePrivate, value, Register.This, readHidden(b, name), ABSENT);
    return;
  }
  const op = halves.has(name) ? Op.CompletePrivateAccessor : Op.DefinePrivate;
  halves.add(name);
  b.emit(op, readHidden(b, elementBindingName(element)), Register.This, readHidden(b, name), methodFlags(element.kind));
}

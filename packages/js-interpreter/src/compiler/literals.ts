import type * as ast from "acorn";
import { type Builder, type Operand, UNDEFINED } from "./builder.js";
import { emitNamed, emitOperand, emitValue } from "./expressions.js";
import { MethodFlags, Op } from "./opcodes.js";
import { unitOf } from "./scope.js";
import { literalKey, printExpression } from "./syntax.js";
import { emitClosure } from "./variables.js";

/** The most values that one instruction lists. Each may take a register. */
export const MAX_LISTED = 64;

type Item = ast.Expression | ast.SpreadElement | null;

/** Evaluates expressions in order, each into an operand that the later ones leave alone. */
export function emitOperands(b: Builder, nodes: readonly ast.Expression[]): Operand[] {
  const end = nodes.length === 0 ? 0 : nodes[nodes.length - 1].end;
  return nodes.map((node) => b.preserve(emitOperand(b, node), node.end, end));
}

/** How many items at the start can be listed in one instruction. */
export function countListable(items: readonly Item[]): number {
  const stop = items.findIndex((item, index) => item === null || item.type === "SpreadElement" || index === MAX_LISTED);
  return stop < 0 ? items.length : stop;
}

export function emitArray(b: Builder, items: readonly Item[], dst: number): void {
  const count = countListable(items);
  const array = count === items.length ? dst : b.scratch(dst);
  const { top } = b;
  b.emit(Op.NewArray, array, count, ...emitOperands(b, items.slice(0, count) as ast.Expression[]));
  for (const item of items.slice(count)) {
    b.top = top;
    if (item === null) {
      b.emit(Op.AppendHole, array);
    } else if (item.type === "SpreadElement") {
      const iterable = emitValue(b, item.argument);
      b.at(item.argument.start, printExpression(item.argument));
      b.emit(Op.AppendSpread, array, iterable);
    } else {
      b.emit(Op.AppendElement, array, emitOperand(b, item));
    }
  }
  b.move(dst, array);
}

export function emitTemplate(b: Builder, { quasis, expressions }: ast.TemplateLiteral, dst: number): void {
  const result = b.scratch(dst);
  const { top } = b;
  let text = b.literal(quasis[0].value.cooked);
  expressions.forEach((expression, index) => {
    const { cooked } = quasis[index + 1].value;
    b.emit(Op.AppendString, result, text, emitOperand(b, expression));
    if (cooked !== "") b.emit(Op.Add, result, result, b.literal(cooked));
    text = result;
    b.top = top;
  });
  b.move(dst, text);
}

type Keyed = ast.Property | ast.AssignmentProperty | ast.MethodDefinition | ast.PropertyDefinition;

/** A constant, or a temporary with the converted key. */
export function emitPropertyKey(b: Builder, { key, computed }: Keyed): Operand {
  if (!computed) return b.literal(literalKey(key));
  const converted = b.temporary();
  b.emit(Op.ToKey, converted, emitValue(b, key as ast.Expression), b.literal(true));
  return converted;
}

export function methodFlags(kind: string): MethodFlags {
  return kind === "get" ? MethodFlags.Getter : kind === "set" ? MethodFlags.Setter : MethodFlags.None;
}

/** The closure of a method, getter or setter. `text` is its source range. */
export function emitMethodClosure(b: Builder, node: ast.Property | ast.MethodDefinition, text: ast.Node): number {
  const { key, kind } = node;
  const name = key.type === "PrivateIdentifier" ? `#${key.name}` : node.computed ? "" : `${literalKey(key)}`;
  const closure = b.temporary();
  emitClosure(b, unitOf(node.value), text, kind === "get" || kind === "set" ? `${kind} ${name}` : name, closure);
  return closure;
}

export function emitMethod(b: Builder, node: ast.Property | ast.MethodDefinition, text: ast.Node, home: number): void {
  const key = emitPropertyKey(b, node);
  const enumerable = node.type === "Property" ? MethodFlags.Enumerable : MethodFlags.None;
  const flags = methodFlags(node.kind) | enumerable | (node.computed ? MethodFlags.Unnamed : MethodFlags.None);
  b.emit(Op.DefineMethod, emitMethodClosure(b, node, text), home, key, flags);
}

function setsPrototype(node: ast.Property): boolean {
  return (
    !node.computed && !node.shorthand && !node.method && node.kind === "init" && literalKey(node.key) === "__proto__"
  );
}

/** The keys of the leading properties whose shape is known now. */
function leadingKeys(properties: ast.ObjectExpression["properties"]): string[] {
  const keys: string[] = [];
  for (const node of properties) {
    if (node.type !== "Property" || node.computed || node.kind !== "init" || setsPrototype(node)) break;
    const key = literalKey(node.key);
    if (typeof key === "number" || keys.length === MAX_LISTED || keys.includes(key)) break;
    if (node.method && unitOf(node.value).usesSuper) break;
    keys.push(key);
  }
  return keys;
}

export function emitObject(b: Builder, { properties, end }: ast.ObjectExpression, dst: number): void {
  const keys = leadingKeys(properties);
  const object = keys.length === properties.length ? dst : b.scratch(dst);
  const { top } = b;
  const values = keys.map((key, index) => {
    const node = properties[index] as ast.Property;
    return node.method ? emitMethodClosure(b, node, node) : b.preserve(emitNamed(b, node.value, key), node.end, end);
  });
  b.emit(Op.NewObject, object, b.constant(keys), keys.length, ...values);
  for (const node of properties.slice(keys.length)) {
    b.top = top;
    if (node.type === "SpreadElement") b.emit(Op.CopyProperties, object, emitValue(b, node.argument), UNDEFINED);
    else if (node.method || node.kind !== "init") emitMethod(b, node, node, object);
    else if (setsPrototype(node)) b.emit(Op.SetLiteralPrototype, object, emitValue(b, node.value));
    else emitDataProperty(b, object, emitPropertyKey(b, node), node.computed ? null : literalKey(node.key), node.value);
  }
  b.move(dst, object);
}

/** @param known The key, if it is not computed. */
export function emitDataProperty(
  b: Builder,
  object: number,
  key: Operand,
  known: string | number | null,
  node: ast.Expression | null,
): void {
  const value = node === null ? UNDEFINED : emitNamed(b, node, known === null ? key : `${known}`);
  if (typeof known === "string") b.emit(Op.DefineNamed, value, object, ~key);
  else b.emit(Op.DefineKeyed, value, object, key);
}

import type * as ast from "acorn";
import { type Builder, Label, UNDEFINED } from "./builder.js";
import { constantOperand, emitEffect, emitOperand, emitTypeOfOperand, emitValue } from "./expressions.js";
import { Op, TYPE_NAMES } from "./opcodes.js";
import { operandsOf } from "./syntax.js";

const COMPARISON_OPS: ReadonlyMap<string, Op> = new Map([
  ["===", Op.IfStrictEqual],
  ["!==", Op.IfStrictEqual],
  ["==", Op.IfEqual],
  ["!=", Op.IfEqual],
  ["<", Op.IfLess],
  ["<=", Op.IfLessOrEqual],
  [">", Op.IfGreater],
  [">=", Op.IfGreaterOrEqual],
]);

export function isComparison(node: ast.BinaryExpression): boolean {
  return COMPARISON_OPS.has(node.operator);
}

/** Whether an expression plainly gives true or false. */
export function isBoolean(node: ast.Expression): boolean {
  return node.type === "BinaryExpression"
    ? isComparison(node)
    : node.type === "UnaryExpression" && node.operator === "!";
}

/** Goes to `yes` or `no` by the truth of `node`. It never falls through. */
export function emitBranch(b: Builder, node: ast.Expression, yes: Label, no: Label): void {
  const { top } = b;
  if (node.type === "BinaryExpression" && isComparison(node)) {
    if (node.operator[0] === "!") emitComparison(b, node, no, yes);
    else emitComparison(b, node, yes, no);
  } else if (node.type === "UnaryExpression" && node.operator === "!") {
    emitBranch(b, node.argument, no, yes);
  } else if (node.type === "LogicalExpression" && node.operator !== "??") {
    for (const operand of operandsOf(node).slice(0, -1)) {
      const next = new Label();
      if (node.operator === "&&") emitBranch(b, operand, next, no);
      else emitBranch(b, operand, yes, next);
      b.bind(next);
    }
    emitBranch(b, node.right, yes, no);
  } else if (node.type === "SequenceExpression") {
    for (const item of node.expressions.slice(0, -1)) emitEffect(b, item);
    emitBranch(b, node.expressions[node.expressions.length - 1], yes, no);
  } else if (node.type === "Literal" && node.regex === undefined) {
    b.emit(Op.Jump, node.value ? yes : no);
  } else {
    b.emit(Op.IfTruthy, emitValue(b, node), yes, no);
  }
  b.top = top;
}

export function emitBoolean(b: Builder, node: ast.Expression, dst: number): void {
  const [yes, no, done] = [new Label(), new Label(), new Label()];
  emitBranch(b, node, yes, no);
  b.bind(yes);
  b.move(dst, b.literal(true));
  b.emit(Op.Jump, done);
  b.bind(no);
  b.move(dst, b.literal(false));
  b.bind(done);
}

/** Goes to `done` if `value` decides a logical operator. */
export function emitShortCircuit(b: Builder, operator: string, value: number, done: Label): void {
  b.jumpIf(operator === "||", done, operator === "??" ? Op.IfNullish : Op.IfTruthy, value);
}

function emitComparison(b: Builder, node: ast.BinaryExpression, yes: Label, no: Label): void {
  const op = COMPARISON_OPS.get(node.operator) as Op;
  let left = node.left as ast.Expression;
  let { right } = node;
  if (op === Op.IfStrictEqual || op === Op.IfEqual) {
    if (constantOperand(b, left) !== null) [left, right] = [right, left];
    if (emitTypeTest(b, op, left, right, yes, no)) return;
  }
  const first = b.preserve(emitValue(b, left), left.end, right.end);
  b.emit(op, first, emitOperand(b, right), yes, no);
}

/** Equality with null, undefined or the name of a type has its own instructions. */
function emitTypeTest(b: Builder, op: Op, left: ast.Expression, right: ast.Expression, yes: Label, no: Label): boolean {
  const isNull = right.type === "Literal" && right.raw === "null";
  if (isNull || constantOperand(b, right) === UNDEFINED) {
    b.emit(op === Op.IfEqual ? Op.IfLooselyNull : isNull ? Op.IfNull : Op.IfUndefined, emitValue(b, left), yes, no);
    return true;
  }
  if (left.type !== "UnaryExpression" || left.operator !== "typeof" || right.type !== "Literal") return false;
  const tag = TYPE_NAMES.indexOf(right.value as string);
  if (tag >= 0) b.emit(Op.IfTypeOf, emitTypeOfOperand(b, left.argument), tag, yes, no);
  return tag >= 0;
}

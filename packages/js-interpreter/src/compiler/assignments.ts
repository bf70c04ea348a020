import type * as ast from "acorn";
import { emitShortCircuit } from "./branches.js";
import { type Builder, Label, type Operand } from "./builder.js";
import { BINARY_OPS, emitInto, emitNamed, emitNamedInto, emitOperand, emitValue } from "./expressions.js";
import { ABSENT, Op } from "./opcodes.js";
import { emitDestructuring } from "./patterns.js";
import { emitReference, isSimpleTarget, Member, type SimpleTarget } from "./references.js";
import { printExpression } from "./syntax.js";
import { Variable } from "./variables.js";

function directRegister(reference: Variable | Member): number {
  return reference instanceof Variable ? reference.register : ABSENT;
}

/** Assigns `value` to a name or a property, and returns where the assigned value is. */
export function emitSimpleAssignment(
  b: Builder,
  target: SimpleTarget,
  value: ast.Expression,
  namesFunction = true,
): Operand {
  const reference = emitReference(b, target, value.end);
  const name = target.type === "Identifier" && namesFunction ? target.name : null;
  const register = directRegister(reference);
  if (register !== ABSENT) {
    if (name === null) emitInto(b, value, register);
    else emitNamedInto(b, value, name, register);
    return register;
  }
  const operand = name === null ? emitOperand(b, value) : emitNamed(b, value, name);
  reference.set(operand);
  return operand;
}

/** Returns where the assigned value is. */
export function emitAssignment(b: Builder, node: ast.AssignmentExpression): Operand {
  const { left, right } = node;
  if (!isSimpleTarget(left)) {
    const value = b.preserve(emitValue(b, right), left.start, left.end);
    emitDestructuring(b, left, value, false, printExpression(right));
    return value;
  }
  // A name in parentheses starts later than the assignment does, and names no function.
  if (node.operator === "=") return emitSimpleAssignment(b, left, right, left.start === node.start);

  const operator = node.operator.slice(0, -1);
  const reference = emitReference(b, left, node.end);
  if (reference instanceof Member) reference.convertKey();
  const op: Op | undefined = BINARY_OPS[operator];
  if (op === undefined) return emitLogicalAssignment(b, node, reference, operator);
  const current = b.preserve(reference.get(), right.start, right.end);
  const operand = emitOperand(b, right);
  const register = directRegister(reference);
  const result = register === ABSENT ? b.temporary() : register;
  b.emit(op, result, current, operand);
  reference.set(result);
  return result;
}

function emitLogicalAssignment(
  b: Builder,
  node: ast.AssignmentExpression,
  reference: Variable | Member,
  operator: string,
): number {
  const result = b.temporary();
  const done = new Label();
  b.move(result, reference.get(result));
  emitShortCircuit(b, operator, result, done);
  if (node.left.type === "Identifier") emitNamedInto(b, node.right, node.left.name, result);
  else emitInto(b, node.right, result);
  reference.set(result);
  b.bind(done);
  return result;
}

/** @param dst ABSENT when the value is not used. */
export function emitUpdate(b: Builder, node: ast.UpdateExpression, dst: number): void {
  const reference = emitReference(b, node.argument as SimpleTarget, node.end);
  if (reference instanceof Member) reference.convertKey();
  const delta = node.operator === "++" ? 1 : -1;
  let register = directRegister(reference);
  if (register === ABSENT) {
    register = b.temporary();
    b.move(register, reference.get(register));
  }
  let result = register;
  if (node.prefix || dst === ABSENT) {
    b.emit(Op.Increment, register, register, delta);
  } else {
    result = b.scratch(dst);
    b.emit(Op.PostIncrement, result, register, delta);
  }
  reference.set(register);
  if (dst !== ABSENT) b.move(dst, result);
}

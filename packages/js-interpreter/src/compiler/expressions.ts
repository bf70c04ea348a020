import type * as ast from "acorn";
import { emitAssignment, emitUpdate } from "./assignments.js";
import { emitBoolean, emitBranch, emitShortCircuit, isBoolean, isComparison } from "./branches.js";
import { type Builder, Label, type Operand, UNDEFINED } from "./builder.js";
import { emitCall, emitNew, emitTaggedTemplate } from "./calls.js";
import { emitClass } from "./classes.js";
import { emitAwait, emitYield } from "./coroutines.js";
import { emitArray, emitObject, emitTemplate } from "./literals.js";
import { ABSENT, Op } from "./opcodes.js";
import { emitReference, Member } from "./references.js";
import { NEW_TARGET, unitOf } from "./scope.js";
import { isAnonymousFunction, operandsOf } from "./syntax.js";
import { emitClosure, readHidden, readThis, Variable } from "./variables.js";

export const BINARY_OPS: Readonly<Record<string, Op>> = {
  "+": Op.Add,
  "-": Op.Subtract,
  "*": Op.Multiply,
  "/": Op.Divide,
  "%": Op.Remainder,
  "**": Op.Exponentiate,
  "&": Op.BitAnd,
  "|": Op.BitOr,
  "^": Op.BitXor,
  "<<": Op.ShiftLeft,
  ">>": Op.ShiftRight,
  ">>>": Op.ShiftRightUnsigned,
  in: Op.In,
  instanceof: Op.InstanceOf,
};

const UNARY_OPS: Readonly<Record<string, Op>> = { "-": Op.Negate, "+": Op.Plus, "~": Op.BitNot, "!": Op.Not };

/** The constant operand for a literal, or for what minifiers write in place of one; otherwise null. */
export function constantOperand(b: Builder, node: ast.Expression): Operand | null {
  if (node.type === "Literal") return node.regex === undefined ? b.literal(node.value as string) : null;
  if (node.type === "Identifier") {
    if (node.name !== "undefined") return null;
    const variable = new Variable(b, node.name, node.start);
    return variable.binding === null && !variable.isDynamic ? UNDEFINED : null;
  }
  if (node.type !== "UnaryExpression" || node.argument.type !== "Literal" || typeof node.argument.value !== "number")
    return null;
  if (node.operator === "void") return UNDEFINED;
  if (node.operator === "!") return b.literal(!node.argument.value);
  return node.operator === "-" ? b.literal(-node.argument.value) : null;
}

export function emitOperand(b: Builder, node: ast.Expression): Operand {
  return constantOperand(b, node) ?? emitValue(b, node);
}

/** Returns a register that holds the value: a variable's own, or a new temporary. */
export function emitValue(b: Builder, node: ast.Expression): number {
  if (node.type === "Identifier") return new Variable(b, node.name, node.start).locate().get();
  if (node.type === "ThisExpression") return readThis(b);
  if (node.type === "AssignmentExpression") return b.inRegister(emitAssignment(b, node));
  const dst = b.temporary();
  emitInto(b, node, dst);
  return dst;
}

export function emitEffect(b: Builder, node: ast.Expression): void {
  const { top } = b;
  if (node.type === "UpdateExpression") {
    emitUpdate(b, node, ABSENT);
  } else if (node.type === "AssignmentExpression") {
    emitAssignment(b, node);
  } else if (node.type === "SequenceExpression") {
    for (const item of node.expressions) emitEffect(b, item);
  } else if (node.type === "ConditionalExpression") {
    emitConditional(b, node, (branch) => emitEffect(b, branch));
  } else if (node.type === "LogicalExpression" && node.operator !== "??") {
    const [run, done] = [new Label(), new Label()];
    if (node.operator === "&&") emitBranch(b, node.left, run, done);
    else emitBranch(b, node.left, done, run);
    b.bind(run);
    emitEffect(b, node.right);
    b.bind(done);
  } else {
    emitOperand(b, node);
  }
  b.top = top;
}

/** https://tc39.es/ecma262/#sec-runtime-semantics-namedevaluation. `name` is a string, or a register with a key. */
export function emitNamedInto(b: Builder, node: ast.Expression, name: string | number, dst: number): void {
  if (!isAnonymousFunction(node)) {
    emitInto(b, node, dst);
  } else if (node.type === "ClassExpression") {
    emitClass(b, node, name, dst);
  } else {
    emitClosure(b, unitOf(node), node, typeof name === "string" ? name : "", dst);
    if (typeof name !== "string") b.emit(Op.SetFunctionName, dst, name);
  }
}

export function emitNamed(b: Builder, node: ast.Expression, name: string | number): Operand {
  if (!isAnonymousFunction(node)) return emitOperand(b, node);
  const dst = b.temporary();
  emitNamedInto(b, node, name, dst);
  return dst;
}

/** If `dst` is a variable, it is written only by the last instruction. */
export function emitInto(b: Builder, node: ast.Expression, dst: number): void {
  const { top } = b;
  const constant = constantOperand(b, node);
  if (constant === null) emitComputed(b, node, dst);
  else b.move(dst, constant);
  b.top = top;
}

function emitComputed(b: Builder, node: ast.Expression, dst: number): void {
  switch (node.type) {
    case "Identifier":
    case "MemberExpression":
      b.move(dst, emitReference(b, node, node.end).get(dst));
      break;
    case "CallExpression":
      emitCall(b, node, dst);
      break;
    case "BinaryExpression":
      if (isComparison(node)) emitBoolean(b, node, dst);
      else emitBinary(b, node, dst);
      break;
    case "LogicalExpression":
      emitLogical(b, node, dst);
      break;
    case "ConditionalExpression":
      emitConditional(b, node, (branch) => emitInto(b, branch, dst));
      break;
    case "FunctionExpression":
    case "ArrowFunctionExpression":
      emitClosure(b, unitOf(node), node, node.id?.name ?? "", dst);
      break;
    case "ObjectExpression":
      emitObject(b, node, dst);
      break;
    case "ArrayExpression":
      emitArray(b, node.elements, dst);
      break;
    case "UnaryExpression":
      emitUnary(b, node, dst);
      break;
    case "AssignmentExpression":
      b.move(dst, emitAssignment(b, node));
      break;
    case "ThisExpression":
      b.move(dst, readThis(b));
      break;
    case "UpdateExpression":
      emitUpdate(b, node, dst);
      break;
    case "NewExpression":
      emitNew(b, node, dst);
      break;
    case "SequenceExpression":
      for (const item of node.expressions.slice(0, -1)) emitEffect(b, item);
      emitInto(b, node.expressions[node.expressions.length - 1], dst);
      break;
    default:
      emitUncommon(b, node, dst);
  }
}

function emitUncommon(b: Builder, node: ast.Expression, dst: number): void {
  switch (node.type) {
    case "Literal":
      b.at(node.start);
      b.emit(Op.NewRegExp, dst, b.constant(node.regex?.pattern), b.constant(node.regex?.flags));
      break;
    case "TemplateLiteral":
      emitTemplate(b, node, dst);
      break;
    case "TaggedTemplateExpression":
      emitTaggedTemplate(b, node, dst);
      break;
    case "ChainExpression":
      emitChain(b, dst, UNDEFINED, () => emitInto(b, node.expression, dst));
      break;
    case "ClassExpression":
      emitClass(b, node, node.id?.name ?? "", dst);
      break;
    case "AwaitExpression": {
      const value = emitValue(b, node.argument);
      b.at(node.start);
      b.move(dst, emitAwait(b, value));
      break;
    }
    case "YieldExpression":
      b.move(dst, emitYield(b, node));
      break;
    case "MetaProperty":
      if (node.meta.name === "new") b.move(dst, readHidden(b, NEW_TARGET));
      else b.emit(Op.ImportMeta, dst);
      break;
    case "ImportExpression": {
      const specifier = b.preserve(emitValue(b, node.source), node.source.end, node.end);
      const options = node.options ? emitOperand(b, node.options) : UNDEFINED;
      b.at(node.start);
      b.emit(Op.Import, dst, specifier, options);
      break;
    }
    default:
      throw new Error(`The compiler has no rule for ${node.type}`);
  }
}

/** Emits an optional chain, with `fallback` in `dst` when it is cut short. */
export function emitChain(b: Builder, dst: number, fallback: Operand, body: () => void): void {
  const outer = b.chainExit;
  const [exit, done] = [new Label(), new Label()];
  b.chainExit = exit;
  body();
  b.chainExit = outer;
  b.emit(Op.Jump, done);
  b.bind(exit);
  b.move(dst, fallback);
  b.bind(done);
}

function emitConditional(b: Builder, node: ast.ConditionalExpression, emitArm: (arm: ast.Expression) => void): void {
  const [yes, no, done] = [new Label(), new Label(), new Label()];
  emitBranch(b, node.test, yes, no);
  b.bind(yes);
  emitArm(node.consequent);
  b.emit(Op.Jump, done);
  b.bind(no);
  emitArm(node.alternate);
  b.bind(done);
}

function emitLogical(b: Builder, node: ast.LogicalExpression, dst: number): void {
  const result = b.scratch(dst);
  const [decided, done] = [new Label(), new Label()];
  const isOr = node.operator === "||";
  for (const operand of operandsOf(node).slice(0, -1)) {
    if (node.operator !== "??" && isBoolean(operand)) {
      // If it decides the result, its value is known without being stored.
      const next = new Label();
      emitBranch(b, operand, isOr ? decided : next, isOr ? next : decided);
      b.bind(next);
    } else {
      emitInto(b, operand, result);
      emitShortCircuit(b, node.operator, result, done);
    }
  }
  emitInto(b, node.right, result);
  if (decided.uses.length > 0) {
    b.emit(Op.Jump, done);
    b.bind(decided);
    b.move(result, b.literal(isOr));
  }
  b.bind(done);
  b.move(dst, result);
}

function emitBinary(b: Builder, node: ast.BinaryExpression, dst: number): void {
  if (node.left.type === "PrivateIdentifier") {
    const object = emitValue(b, node.right);
    b.at(node.start);
    b.emit(Op.HasPrivate, dst, object, readHidden(b, `#${node.left.name}`));
    return;
  }
  const op = BINARY_OPS[node.operator];
  const operands = operandsOf(node);
  const partial = operands.length > 2 ? b.temporary() : dst;
  const [first, second] = operands;
  let left = b.preserve(op === Op.Add ? emitOperand(b, first) : emitValue(b, first), first.end, second.end);
  const { top } = b;
  for (let index = 1; index < operands.length; index++) {
    const right = emitOperand(b, operands[index]);
    if (op >= Op.In) b.at(first.end + 1);
    b.emit(op, index === operands.length - 1 ? dst : partial, left, right);
    left = partial;
    b.top = top;
  }
}

function emitUnary(b: Builder, node: ast.UnaryExpression, dst: number): void {
  const { argument, operator } = node;
  if (operator === "typeof") {
    b.emit(Op.TypeOf, dst, emitTypeOfOperand(b, argument));
  } else if (operator === "delete") {
    emitDelete(b, argument, dst);
  } else if (operator === "void") {
    emitEffect(b, argument);
    b.move(dst, UNDEFINED);
  } else {
    b.emit(UNARY_OPS[operator], dst, emitValue(b, argument));
  }
}

/** As `emitValue`, except that an undeclared name is undefined. */
export function emitTypeOfOperand(b: Builder, node: ast.Expression): number {
  return node.type === "Identifier"
    ? new Variable(b, node.name, node.start).locate().get(ABSENT, true)
    : emitValue(b, node);
}

function emitDelete(b: Builder, node: ast.Expression, dst: number): void {
  if (node.type === "ChainExpression") {
    emitChain(b, dst, b.literal(true), () => emitDelete(b, node.expression, dst));
  } else if (node.type === "Identifier") {
    new Variable(b, node.name, node.start).locate().delete(dst);
  } else if (node.type === "MemberExpression") {
    new Member(b, node, node.end).delete(dst);
  } else {
    emitEffect(b, node);
    b.move(dst, b.literal(true));
  }
}

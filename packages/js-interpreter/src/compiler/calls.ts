import type * as ast from "acorn";
import { type Builder, type Label, type Operand, UNDEFINED } from "./builder.js";
import { emitChain, emitValue } from "./expressions.js";
import { countListable, emitArray, emitOperands } from "./literals.js";
import { Op } from "./opcodes.js";
import { implicitThis, Member } from "./references.js";
import { ACTIVE_FUNCTION, type Binding, NEW_TARGET, THIS } from "./scope.js";
import { isDirectEval, printExpression } from "./syntax.js";
import { initializeBinding, readBinding, readHidden, scopeRegister, Variable } from "./variables.js";

/** The strings of a tagged template. Its identity is that of the site. */
export interface TemplateStrings {
  readonly cooked: (string | undefined)[];
  readonly raw: string[];
}

interface Callee {
  readonly callee: number;
  /** `this`, or the new target. */
  readonly receiver: Operand;
}

/** @param end The callee and receiver must keep their values up to this offset. */
function emitCallee(b: Builder, node: ast.Expression, end: number): Callee {
  if (node.type === "MemberExpression") {
    const member = new Member(b, node, end);
    return { callee: member.get(), receiver: member.receiver };
  }
  if (node.type === "Identifier") {
    const variable = new Variable(b, node.name, node.start).locate();
    return { callee: b.preserve(variable.get(), node.end, end), receiver: implicitThis(b, variable) };
  }
  if (node.type !== "ChainExpression")
    return { callee: b.preserve(emitValue(b, node), node.end, end), receiver: UNDEFINED };
  const callee = b.pair();
  emitChain(b, callee, UNDEFINED, () => {
    const inner = emitCallee(b, node.expression, end);
    b.move(callee, inner.callee);
    b.move(callee + 1, inner.receiver);
  });
  return { callee, receiver: callee + 1 };
}

/** Where V8 points for a call: at the method's name, or else at the start of a name, or else at the parenthesis. */
function callOffset(callee: ast.Expression | ast.Super): number {
  if (callee.type === "MemberExpression" && !callee.computed) return callee.property.start;
  return callee.type === "Identifier" || callee.type === "Super" ? callee.start : callee.end;
}

function emitInvocation(
  b: Builder,
  op: Op.Call | Op.Construct,
  node: ast.CallExpression | ast.NewExpression,
  target: Callee,
  dst: number,
): void {
  const listed = countListable(node.arguments) === node.arguments.length;
  const operands = listed ? emitOperands(b, node.arguments as ast.Expression[]) : [b.temporary()];
  if (!listed) emitArray(b, node.arguments, operands[0]);
  b.at(node.type === "NewExpression" ? node.start : callOffset(node.callee), printExpression(node.callee));
  if (listed) b.emit(op, dst, target.callee, target.receiver, operands.length, ...operands);
  else b.emit(op === Op.Call ? Op.CallSpread : Op.ConstructSpread, dst, target.callee, target.receiver, operands[0]);
}

export function emitCall(b: Builder, node: ast.CallExpression, dst: number): void {
  if (node.callee.type === "Super") {
    b.move(
      dst,
      emitSuperCall(b, (target, result) => emitInvocation(b, Op.Construct, node, target, result)),
    );
    return;
  }
  const target = emitCallee(b, node.callee, node.end);
  if (node.optional) b.jumpIf(true, b.chainExit as Label, Op.IfNullish, target.callee);
  if (!isDirectEval(node)) {
    emitInvocation(b, Op.Call, node, target, dst);
    return;
  }
  const operands = b.pair();
  b.move(operands, target.callee);
  b.move(operands + 1, target.receiver);
  emitArray(b, node.arguments, b.temporary());
  b.at(node.start, "eval");
  b.emit(Op.CallEval, dst, operands, scopeRegister(b), b.constant(b.scope));
}

export function emitNew(b: Builder, node: ast.NewExpression, dst: number): void {
  const callee = b.preserve(emitValue(b, node.callee), node.callee.end, node.end);
  emitInvocation(b, Op.Construct, node, { callee, receiver: callee }, dst);
}

/** https://tc39.es/ecma262/#sec-super-keyword-runtime-semantics-evaluation */
export function emitSuperCall(b: Builder, emitConstruct: (target: Callee, dst: number) => void): number {
  const result = b.temporary();
  const parent = b.temporary();
  const active = readHidden(b, ACTIVE_FUNCTION);
  const thisBinding = b.scope.lookup(THIS) as Binding;
  b.emit(Op.GetSuperConstructor, parent, active);
  emitConstruct({ callee: parent, receiver: readHidden(b, NEW_TARGET) }, result);
  b.emit(Op.CheckThisUnbound, readBinding(b, thisBinding));
  initializeBinding(b, thisBinding, result);
  if (b.unit.thisUnit.hasInitializer) b.emit(Op.RunInitializer, result, active);
  return result;
}

export function emitTaggedTemplate(b: Builder, { tag, quasi, end }: ast.TaggedTemplateExpression, dst: number): void {
  const { callee, receiver } = emitCallee(b, tag, end);
  const strings: TemplateStrings = {
    cooked: quasi.quasis.map(({ value }) => value.cooked ?? undefined),
    raw: quasi.quasis.map(({ value }) => value.raw),
  };
  const template = b.temporary();
  b.emit(Op.GetTemplate, template, b.constant(strings));
  if (countListable(quasi.expressions) === quasi.expressions.length) {
    const operands = emitOperands(b, quasi.expressions);
    b.at(callOffset(tag), printExpression(tag));
    b.emit(Op.Call, dst, callee, receiver, operands.length + 1, template, ...operands);
    return;
  }
  const values = b.temporary();
  b.emit(Op.NewArray, values, 1, template);
  for (const expression of quasi.expressions) {
    b.emit(Op.AppendElement, values, emitValue(b, expression));
    b.top = values + 1;
  }
  b.at(callOffset(tag), printExpression(tag));
  b.emit(Op.CallSpread, dst, callee, receiver, values);
}

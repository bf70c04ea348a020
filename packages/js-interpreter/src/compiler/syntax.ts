import type * as ast from "acorn";
import { type Key, stringKey } from "../runtime/index.js";

const MAX_PRINTED_DEPTH = 12;

export function hasUseStrict(body: readonly ast.AnyNode[]): boolean {
  for (const statement of body) {
    if (statement.type !== "ExpressionStatement" || statement.directive === undefined) return false;
    if (statement.directive === "use strict") return true;
  }
  return false;
}

export function isDirectEval(node: ast.CallExpression): boolean {
  return node.callee.type === "Identifier" && node.callee.name === "eval" && !node.optional;
}

/** https://tc39.es/ecma262/#sec-isanonymousfunctiondefinition */
export function isAnonymousFunction(
  node: ast.AnyNode,
): node is ast.FunctionExpression | ast.ArrowFunctionExpression | ast.ClassExpression {
  return (
    node.type === "ArrowFunctionExpression" ||
    ((node.type === "FunctionExpression" || node.type === "ClassExpression") && !node.id)
  );
}

/** The operands of `a + b + c` or `a || b || c` as one list, because generated code joins thousands. */
export function operandsOf(node: ast.BinaryExpression | ast.LogicalExpression): ast.Expression[] {
  const operands = [node.right];
  let left = node.left as ast.Expression;
  if (node.type === "LogicalExpression" || node.operator === "+") {
    while ((left.type === "BinaryExpression" || left.type === "LogicalExpression") && left.operator === node.operator) {
      operands.push(left.right);
      left = left.left as ast.Expression;
    }
  }
  operands.push(left);
  return operands.reverse();
}

/** The key of a property or class element that is not computed. */
export function literalKey(key: ast.Expression | ast.PrivateIdentifier): Exclude<Key, symbol> {
  return key.type === "Identifier" ? key.name : stringKey(String((key as ast.Literal).value));
}

/** An expression as V8 shows it in "… is not a function". */
export function printExpression(node: ast.AnyNode, depth = 0): string {
  if (depth > MAX_PRINTED_DEPTH) return "(intermediate value)";
  switch (node.type) {
    case "Identifier":
      return node.name;
    case "PrivateIdentifier":
      return `#${node.name}`;
    case "ThisExpression":
      return "this";
    case "Literal":
      return typeof node.value === "string" ? `"${node.value}"` : String(node.raw);
    case "ChainExpression":
      return printExpression(node.expression, depth + 1);
    case "CallExpression":
      return `${printExpression(node.callee, depth + 1)}(...)`;
    case "SequenceExpression":
      return `(${node.expressions.map((item) => printExpression(item, depth + 1)).join(" , ")})`;
    case "MemberExpression": {
      const object = printExpression(node.object, depth + 1);
      const { property } = node;
      const dot = node.optional ? "?." : ".";
      if (property.type === "Literal" && typeof property.value === "string") return object + dot + property.value;
      const name = printExpression(property, depth + 1);
      return node.computed ? `${object}${node.optional ? dot : ""}[${name}]` : object + dot + name;
    }
    default:
      return "(intermediate value)";
  }
}

import ts from "typescript";
import type { Finding, ParsedFile } from "./parsed-file.js";
import { ENGINE_GLOBALS, whyForbidden } from "./rules.js";

/** Every use of a host global that the engine must do without. */
export function* findForbiddenGlobals(file: ParsedFile): Generator<Finding> {
  for (const node of file.nodes()) {
    const message = file.isGlobalReference(node) ? judgeGlobal(node.text, node) : null;
    if (message !== null) yield { node, message };
  }
}

function judgeGlobal(name: string, reference: ts.Expression): string | null {
  const use = outermostCast(reference);
  if (name === "globalThis") {
    const member = memberRead(use);
    if (member === null) return "globalThis gives access to every global of the host";
    return judgeGlobal(member, use.parent as ts.Expression);
  }
  if (name === "Date") return readsNoClock(use) ? null : "Date, used this way, reads a real clock";
  if (name === "Math") return namesTaken(use).includes("random") ? "Math.random reads entropy" : null;
  return ENGINE_GLOBALS.has(name) ? null : `${name} ${whyForbidden(name)}`;
}

function outermostCast(expression: ts.Expression): ts.Expression {
  const { parent } = expression;
  const wraps = ts.isParenthesizedExpression(parent) || ts.isAsExpression(parent) || ts.isNonNullExpression(parent);
  return wraps ? outermostCast(parent) : expression;
}

/** The `name` of `object.name` or `object["name"]`. */
function memberRead(object: ts.Expression): string | null {
  const { parent } = object;
  if (ts.isPropertyAccessExpression(parent)) return parent.name.text;
  if (!ts.isElementAccessExpression(parent) || parent.expression !== object) return null;
  return ts.isStringLiteralLike(parent.argumentExpression) ? parent.argumentExpression.text : null;
}

/** The properties that are read from `object`, by member access or by destructuring. */
function namesTaken(object: ts.Expression): (string | null)[] {
  const { parent } = object;
  if (!ts.isVariableDeclaration(parent) || !ts.isObjectBindingPattern(parent.name)) return [memberRead(object)];
  return parent.name.elements.map((element) => (element.propertyName ?? element.name).getText());
}

/** Only the uses known to be safe pass, so an alias cannot hide `Date.now`. */
function readsNoClock(date: ts.Expression): boolean {
  const { parent } = date;
  if (ts.isNewExpression(parent) && parent.expression === date) {
    return parent.arguments?.some((argument) => !ts.isSpreadElement(argument)) ?? false;
  }
  if (ts.isBinaryExpression(parent)) return parent.operatorToken.kind === ts.SyntaxKind.InstanceOfKeyword;
  return memberRead(date) === "UTC" || memberRead(date) === "parse";
}

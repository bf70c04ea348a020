import type * as ast from "acorn";
import { emitBranch } from "./branches.js";
import { type Builder, Label } from "./builder.js";
import { emitRegion, emitTryCatch, withTarget } from "./control.js";
import { emitAwait, emitDisposing, emitGetNamed, emitIteratorClose } from "./coroutines.js";
import { emitEffect, emitValue } from "./expressions.js";
import { ABSENT, Op } from "./opcodes.js";
import { emitElement } from "./patterns.js";
import { scopeOf } from "./scope.js";
import { emitDeclaration, emitStatement } from "./statements.js";
import { printExpression } from "./syntax.js";
import { enterScope, Variable } from "./variables.js";

export type Loop =
  ast.ForStatement | ast.ForInStatement | ast.ForOfStatement | ast.WhileStatement | ast.DoWhileStatement;

/** Tests stand after the body, so that a turn takes one branch. The caller restores the scope. */
export function emitLoop(b: Builder, node: Loop, labels: readonly string[]): void {
  const exit = new Label();
  const emitBody = (): void => {
    const target = new Label();
    withTarget(b, { jump: "continue", target, labels, isDefault: true }, () => emitStatement(b, node.body));
    b.bind(target);
  };
  withTarget(b, { jump: "break", target: exit, labels, isDefault: true }, () => {
    if (node.type === "ForStatement") emitFor(b, node, emitBody);
    else if (node.type === "ForInStatement") emitForIn(b, node, emitBody, exit);
    else if (node.type === "ForOfStatement") emitForOf(b, node, emitBody, exit);
    else emitTestedLoop(b, node.test, node.type === "WhileStatement", emitBody);
  });
  b.bind(exit);
}

function emitTestedLoop(b: Builder, test: ast.Expression | null, testsFirst: boolean, emitBody: () => void): void {
  const [body, check, done] = [new Label(), new Label(), new Label()];
  if (testsFirst && test !== null) b.emit(Op.Jump, check);
  b.bind(body);
  emitBody();
  b.bind(check);
  if (test === null) b.emit(Op.Jump, body);
  else emitBranch(b, test, body, done);
  b.bind(done);
}

function emitFor(b: Builder, node: ast.ForStatement, emitBody: () => void): void {
  const { init, update } = node;
  const scope = scopeOf(node);
  const copyScope = (): void => {
    const isLet = init?.type === "VariableDeclaration" && init.kind === "let";
    if (isLet && scope.storage.isAllocated) b.emit(Op.CopyScope, scope.storage.register);
  };
  enterScope(b, scope);
  emitDisposing(b, () => {
    if (init?.type === "VariableDeclaration") emitDeclaration(b, init);
    else if (init) emitEffect(b, init);
    copyScope();
    emitTestedLoop(b, node.test ?? null, true, () => {
      emitBody();
      copyScope();
      if (update) emitEffect(b, update);
    });
  });
}

/** Evaluates the right side while the loop's own names are in their dead zone, and hands it to `start`. */
function emitHead(b: Builder, node: ast.ForInStatement | ast.ForOfStatement, start: (subject: number) => void): void {
  const { scope, top } = b;
  enterScope(b, scopeOf(node));
  const subject = emitValue(b, node.right);
  b.at(node.right.start, printExpression(node.right));
  start(subject);
  b.scope = scope;
  b.top = top;
}

function emitTurn(
  b: Builder,
  node: ast.ForInStatement | ast.ForOfStatement,
  value: number,
  emitBody: () => void,
): void {
  const { scope, top } = b;
  const { left } = node;
  const kind = left.type === "VariableDeclaration" ? left.kind : "var";
  const target = left.type === "VariableDeclaration" ? left.declarations[0].id : left;
  enterScope(b, scopeOf(node));
  emitDisposing(b, () => {
    const binding = target.type === "Identifier" ? b.scope.bindings.get(target.name) : undefined;
    const variable = target.type === "Identifier" ? new Variable(b, target.name, target.start).register : ABSENT;
    if (kind.endsWith("using")) b.emit(Op.AddResource, b.disposer, value, Number(kind === "await using"));
    if (binding !== undefined && binding.slot < 0) {
      // The loop variable takes over the register that the step writes.
      b.assign(binding, value);
      binding.initialized = true;
    } else if (variable !== ABSENT) {
      b.move(variable, value);
    } else {
      emitElement(b, target, kind !== "var", (dst) => b.move(dst, value));
    }
    emitBody();
  });
  b.scope = scope;
  b.top = top;
}

function emitForIn(b: Builder, node: ast.ForInStatement, emitBody: () => void, exit: Label): void {
  const [enumerator, key] = [b.temporary(), b.temporary()];
  const [body, step] = [new Label(), new Label()];
  if (node.left.type === "VariableDeclaration" && node.left.declarations[0].init) emitDeclaration(b, node.left);
  emitHead(b, node, (object) => b.emit(Op.ForInStart, enumerator, object));
  b.emit(Op.Jump, step);
  b.bind(body);
  emitTurn(b, node, key, emitBody);
  b.bind(step);
  b.emit(Op.ForInStep, key, enumerator, body, exit);
}

function emitForOf(b: Builder, node: ast.ForOfStatement, emitBody: () => void, exit: Label): void {
  const [iterator, value] = [b.pair(), b.temporary()];
  const [body, step] = [new Label(), new Label()];
  emitHead(b, node, (iterable) => b.emit(node.await ? Op.GetAsyncIterator : Op.GetIterator, iterator, iterable));
  b.bind(step);
  if (node.await) emitAsyncStep(b, iterator, value, exit);
  else b.emit(Op.IteratorStep, value, iterator, body, exit);
  b.bind(body);
  emitRegion(b, {
    body: () => {
      emitTurn(b, node, value, emitBody);
      // A step that throws marks the iterator as done, so a synchronous one may stand inside the region.
      b.at(node.right.start);
      if (node.await) b.emit(Op.Jump, step);
      else b.emit(Op.IteratorStep, value, iterator, body, exit);
      return false;
    },
    finalize: () => emitIteratorClose(b, iterator, node.await),
    onThrow: (exception) => {
      if (node.await)
        emitTryCatch(
          b,
          () => emitIteratorClose(b, iterator, true),
          () => {},
        );
      if (node.await) b.emit(Op.Rethrow, exception);
      else b.emit(Op.IteratorAbort, iterator, exception);
    },
  });
}

function emitAsyncStep(b: Builder, iterator: number, value: number, exit: Label): void {
  const result = b.temporary();
  b.emit(Op.IteratorNext, result, iterator);
  b.emit(Op.RequireIterResult, emitAwait(b, result, result));
  emitGetNamed(b, value, result, "done");
  b.jumpIf(true, exit, Op.IfTruthy, value);
  emitGetNamed(b, value, result, "value");
}

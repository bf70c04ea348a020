import type * as ast from "acorn";
import { emitSimpleAssignment } from "./assignments.js";
import { emitBranch } from "./branches.js";
import { type Builder, Label, UNDEFINED } from "./builder.js";
import { emitClass } from "./classes.js";
import { emitJump, emitRegion, emitReturn, emitTryCatch, withTarget } from "./control.js";
import { emitAwait, emitDisposing } from "./coroutines.js";
import { emitEffect, emitNamed, emitNamedInto, emitOperand, emitValue } from "./expressions.js";
import { emitLoop } from "./loops.js";
import { ABSENT, Op } from "./opcodes.js";
import { emitDestructuring, emitElement } from "./patterns.js";
import { type Binding, DEFAULT_EXPORT, notes, type Scope, scopeOf } from "./scope.js";
import { printExpression } from "./syntax.js";
import {
  enterScope,
  initializeBinding,
  initializeName,
  instantiateFunctions,
  readBinding,
  readHidden,
} from "./variables.js";

type Item = ast.Statement | ast.ModuleDeclaration;

/** From this many constant cases on, a table is faster than comparing. */
const MIN_TABLE_CASES = 5;

const NO_LABELS: readonly string[] = [];

export function emitStatements(b: Builder, body: readonly Item[]): void {
  emitDisposing(b, () => {
    for (const statement of body) emitStatement(b, statement);
  });
}

export function emitBlock(b: Builder, node: ast.BlockStatement | ast.StaticBlock): void {
  const { scope, top } = b;
  const own = notes(node).scope;
  if (own === undefined) {
    for (const statement of node.body) emitStatement(b, statement);
    return;
  }
  enterScope(b, own);
  instantiateFunctions(b, own);
  emitStatements(b, node.body);
  b.scope = scope;
  b.top = top;
}

export function emitStatement(b: Builder, node: Item, labels: readonly string[] = NO_LABELS): void {
  const { scope, top } = b;
  switch (node.type) {
    case "ExpressionStatement":
      if (b.completion === ABSENT) emitEffect(b, node.expression);
      else b.move(b.completion, emitOperand(b, node.expression));
      break;
    case "VariableDeclaration":
      emitDeclaration(b, node);
      break;
    case "BlockStatement":
      emitBlock(b, node);
      break;
    case "IfStatement":
      emitIf(b, node);
      break;
    case "ReturnStatement":
      emitReturnValue(b, node.argument ?? null);
      break;
    case "ForStatement":
    case "ForInStatement":
    case "ForOfStatement":
    case "WhileStatement":
    case "DoWhileStatement":
      resetCompletion(b);
      b.at(node.start);
      emitLoop(b, node, labels);
      break;
    case "BreakStatement":
    case "ContinueStatement":
      emitJump(b, node.type === "BreakStatement" ? "break" : "continue", node.label?.name);
      break;
    case "ThrowStatement": {
      const value = emitValue(b, node.argument);
      b.at(node.start);
      b.emit(Op.Throw, value);
      break;
    }
    case "SwitchStatement":
      emitSwitch(b, node);
      break;
    case "TryStatement":
      emitTry(b, node);
      break;
    default:
      emitUncommon(b, node, labels);
  }
  b.scope = scope;
  b.top = top;
}

function emitUncommon(b: Builder, node: Item, labels: readonly string[]): void {
  if (node.type === "FunctionDeclaration") {
    if (notes(node).isHoisted) emitOuterAssignment(b, node.id.name, readHidden(b, node.id.name));
  } else if (node.type === "ClassDeclaration") {
    const value = b.temporary();
    emitClass(b, node, node.id?.name ?? "default", value);
    initializeName(b, node.id?.name ?? DEFAULT_EXPORT, value);
  } else if (node.type === "LabeledStatement") {
    const target = new Label();
    const control = { jump: "break", target, labels: [node.label.name], isDefault: false } as const;
    withTarget(b, control, () => emitStatement(b, node.body, [...labels, node.label.name]));
    b.bind(target);
  } else if (node.type === "WithStatement") {
    const object = b.temporary();
    b.emit(Op.ToObject, object, emitValue(b, node.object));
    resetCompletion(b);
    enterScope(b, scopeOf(node));
    initializeBinding(b, b.scope.dynamic as Binding, object);
    emitStatement(b, node.body);
  } else if (node.type === "ExportNamedDeclaration" && node.declaration) {
    emitStatement(b, node.declaration);
  } else if (node.type === "ExportDefaultDeclaration") {
    const { declaration } = node;
    if (declaration.type.endsWith("Declaration")) emitStatement(b, declaration as ast.Statement);
    else initializeName(b, DEFAULT_EXPORT, emitNamed(b, declaration as ast.Expression, "default"));
  }
}

/** Assigns to the `var` of that name, whatever blocks and `with` statements lie between. */
export function emitOuterAssignment(b: Builder, name: string, value: number): void {
  const scope = b.scope.varScope();
  const binding = scope?.bindings.get(name);
  if (scope === null) b.emit(Op.SetHoistedGlobal, value, b.constant(name));
  else if (binding !== undefined) initializeBinding(b, binding, value);
  else b.emit(Op.SetBinding, value, readBinding(b, scope.dynamic as Binding), b.constant(name));
}

function resetCompletion(b: Builder): void {
  if (b.completion !== ABSENT) b.move(b.completion, UNDEFINED);
}

export function emitReturnValue(b: Builder, node: ast.Expression | null): void {
  if (node === null) {
    emitReturn(b, UNDEFINED);
  } else if (b.unit.isAsync && b.unit.isGenerator) {
    emitReturn(b, emitAwait(b, emitValue(b, node)));
  } else if (node.type === "ConditionalExpression") {
    const [yes, no] = [new Label(), new Label()];
    const { top } = b;
    emitBranch(b, node.test, yes, no);
    b.bind(yes);
    emitReturnValue(b, node.consequent);
    b.top = top;
    b.bind(no);
    emitReturnValue(b, node.alternate);
  } else {
    emitReturn(b, emitOperand(b, node));
  }
}

export function emitDeclaration(b: Builder, { kind, declarations }: ast.VariableDeclaration): void {
  const { top } = b;
  for (const { id, init } of declarations) {
    if (id.type !== "Identifier") {
      const source = init as ast.Expression;
      emitDestructuring(
        b,
        id,
        b.preserve(emitValue(b, source), id.start, id.end),
        kind !== "var",
        printExpression(source),
      );
    } else if (kind !== "var") {
      emitLexical(b, id.name, init ?? null, kind);
    } else if (init) {
      emitSimpleAssignment(b, id, init);
    }
    b.top = top;
  }
}

function emitLexical(b: Builder, name: string, init: ast.Expression | null, kind: string): void {
  const binding = b.scope.lookup(name);
  let value = UNDEFINED;
  if (init !== null && binding !== null && binding.slot < 0) {
    value = binding.register;
    emitNamedInto(b, init, name, value);
  } else if (init !== null) {
    value = emitNamed(b, init, name);
  }
  if (kind.endsWith("using")) b.emit(Op.AddResource, b.disposer, b.inRegister(value), Number(kind === "await using"));
  initializeName(b, name, value);
}

function emitIf(b: Builder, first: ast.IfStatement): void {
  const done = new Label();
  let node: ast.Statement | null | undefined = first;
  resetCompletion(b);
  for (; node?.type === "IfStatement"; node = node.alternate) {
    const [yes, no] = [new Label(), new Label()];
    emitBranch(b, node.test, yes, no);
    b.bind(yes);
    emitStatement(b, node.consequent);
    if (node.alternate) b.emit(Op.Jump, done);
    b.bind(no);
  }
  if (node) emitStatement(b, node);
  b.bind(done);
}

function isTableKey(test: ast.Expression | null | undefined): boolean {
  return !test || (test.type === "Literal" && (typeof test.value === "string" || typeof test.value === "number"));
}

function emitSwitch(b: Builder, node: ast.SwitchStatement): void {
  const { cases, discriminant } = node;
  const value = b.preserve(emitValue(b, discriminant), discriminant.end, node.end);
  const scope: Scope = scopeOf(node);
  const exit = new Label();
  const entries = cases.map(() => new Label());
  const fallback = entries[cases.findIndex(({ test }) => !test)] ?? exit;
  const table =
    cases.length >= MIN_TABLE_CASES && cases.every(({ test }) => isTableKey(test)) ? new Map<unknown, number>() : null;
  resetCompletion(b);
  enterScope(b, scope);
  instantiateFunctions(b, scope);
  if (table === null) {
    const { top } = b;
    cases.forEach(({ test }, index) => {
      if (test) b.jumpIf(true, entries[index], Op.IfStrictEqual, value, emitOperand(b, test));
      b.top = top;
    });
    b.emit(Op.Jump, fallback);
  } else {
    b.emit(Op.Switch, value, b.constant(table), fallback);
  }
  withTarget(b, { jump: "break", target: exit, labels: NO_LABELS, isDefault: true }, () => {
    cases.forEach(({ test, consequent }, index) => {
      b.bind(entries[index]);
      if (test?.type === "Literal" && table?.has(test.value) === false) table.set(test.value, b.here);
      for (const statement of consequent) emitStatement(b, statement);
    });
  });
  b.bind(exit);
}

function emitTry(b: Builder, { block, handler, finalizer }: ast.TryStatement): void {
  const emitGuarded = (): boolean => {
    if (handler)
      emitTryCatch(
        b,
        () => emitBlock(b, block),
        (exception) => emitCatch(b, handler, exception),
      );
    else emitBlock(b, block);
    return true;
  };
  resetCompletion(b);
  if (!finalizer) {
    emitGuarded();
    return;
  }
  emitRegion(b, {
    body: emitGuarded,
    finalize: () => {
      const saved = b.temporary();
      if (b.completion !== ABSENT) b.move(saved, b.completion);
      resetCompletion(b);
      emitBlock(b, finalizer);
      if (b.completion !== ABSENT) b.move(b.completion, saved);
    },
    onThrow: (exception, runFinalizer) => {
      runFinalizer();
      b.emit(Op.Rethrow, exception);
    },
  });
}

function emitCatch(b: Builder, clause: ast.CatchClause, exception: number): void {
  const { scope } = b;
  resetCompletion(b);
  enterScope(b, scopeOf(clause));
  if (clause.param) emitElement(b, clause.param, true, (dst) => b.emit(Op.Catch, dst, exception));
  emitBlock(b, clause.body);
  b.scope = scope;
}

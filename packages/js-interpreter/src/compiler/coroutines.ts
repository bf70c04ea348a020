import type * as ast from "acorn";
import { type Builder, Label, UNDEFINED } from "./builder.js";
import { emitRegion, emitReturn, emitTryCatch } from "./control.js";
import { emitOperand, emitValue } from "./expressions.js";
import { Op, ResumeMode } from "./opcodes.js";
import { printExpression } from "./syntax.js";

/** Returns the register with the awaited value, which is `dst` or a new temporary. */
export function emitAwait(b: Builder, value: number, dst: number = b.temporary()): number {
  b.emit(Op.Await, dst, value);
  b.emit(Op.Return, dst);
  return dst;
}

export function emitGetNamed(b: Builder, dst: number, object: number, name: string): void {
  b.emit(Op.GetNamed, dst, object, b.constant(name));
}

/** Returns the register with the value sent back. The one after it gets the `ResumeMode`. */
export function emitYield(b: Builder, node: ast.YieldExpression): number {
  const sent = b.pair();
  if (node.delegate) return emitDelegation(b, node.argument as ast.Expression, sent);
  const value = node.argument ? emitOperand(b, node.argument) : UNDEFINED;
  b.at(node.start);
  if (b.unit.isAsync) emitAwait(b, b.inRegister(value), sent);
  else b.move(sent, value);
  b.emit(Op.Return, sent);

  const [resume, returning] = [new Label(), new Label()];
  jumpOnMode(b, sent, ResumeMode.Next, resume);
  jumpOnMode(b, sent, ResumeMode.Return, returning);
  b.emit(Op.Throw, sent);
  b.bind(returning);
  if (b.unit.isAsync) emitAwait(b, sent, sent);
  emitReturn(b, sent);
  b.bind(resume);
  return sent;
}

function jumpOnMode(b: Builder, sent: number, mode: ResumeMode, target: Label, sense = true): void {
  b.jumpIf(sense, target, Op.IfStrictEqual, sent + 1, b.literal(mode));
}

/** https://tc39.es/ecma262/#sec-generator-function-definitions-runtime-semantics-evaluation, for `yield*`. */
function emitDelegation(b: Builder, argument: ast.Expression, sent: number): number {
  const { isAsync } = b.unit;
  const iterator = b.pair();
  const result = b.temporary();
  const [loop, missing, finished, returning, done] = [new Label(), new Label(), new Label(), new Label(), new Label()];
  const iterable = emitValue(b, argument);
  b.at(argument.start, printExpression(argument));
  b.emit(Op.GetDelegate, iterator, iterable, Number(isAsync));
  b.move(sent, UNDEFINED);
  b.move(sent + 1, b.literal(ResumeMode.Next));

  b.bind(loop);
  b.emit(Op.Delegate, result, iterator, sent, missing);
  if (isAsync) emitAwait(b, result, result);
  b.emit(Op.RequireIterResult, result);
  emitGetNamed(b, sent, result, "done");
  b.jumpIf(true, finished, Op.IfTruthy, sent);
  if (isAsync) emitGetNamed(b, sent, result, "value");
  else b.emit(Op.PassResult, sent, result);
  b.emit(Op.Return, sent);
  if (isAsync) emitAwaitReturnedValue(b, sent, loop);
  b.emit(Op.Jump, loop);

  b.bind(missing);
  const noThrowMethod = new Label();
  jumpOnMode(b, sent, ResumeMode.Throw, noThrowMethod);
  if (isAsync) emitAwait(b, sent, sent);
  b.emit(Op.Jump, returning);
  b.bind(noThrowMethod);
  emitIteratorClose(b, iterator, isAsync);
  b.throwError("TypeError", "The iterator does not provide a 'throw' method");

  b.bind(finished);
  emitGetNamed(b, sent, result, "value");
  jumpOnMode(b, sent, ResumeMode.Return, done, false);
  b.bind(returning);
  emitReturn(b, sent);
  b.bind(done);
  return sent;
}

/** https://tc39.es/ecma262/#sec-asyncgeneratorunwrapyieldresumption */
function emitAwaitReturnedValue(b: Builder, sent: number, otherwise: Label): void {
  jumpOnMode(b, sent, ResumeMode.Return, otherwise, false);
  const value = b.temporary();
  emitTryCatch(
    b,
    () => b.move(sent, emitAwait(b, sent, value)),
    (exception) => {
      b.emit(Op.Catch, sent, exception);
      b.move(sent + 1, b.literal(ResumeMode.Throw));
    },
  );
}

/** https://tc39.es/ecma262/#sec-asynciteratorclose, after a completion that is not a throw. */
export function emitIteratorClose(b: Builder, iterator: number, isAsync: boolean): void {
  if (!isAsync) {
    b.emit(Op.IteratorClose, iterator);
    return;
  }
  const result = b.temporary();
  const done = new Label();
  b.emit(Op.IteratorReturn, result, iterator, done);
  b.emit(Op.RequireIterResult, emitAwait(b, result, result));
  b.bind(done);
}

/** https://tc39.es/ecma262/#sec-disposeresources, around `body` if the current scope has `using`. */
export function emitDisposing(b: Builder, body: () => void): void {
  if (!b.scope.hasUsing) {
    body();
    return;
  }
  const outer = b.disposer;
  const disposer = b.temporary();
  b.emit(Op.NewDisposer, disposer);
  emitRegion(b, {
    body: () => {
      b.disposer = disposer;
      body();
      b.disposer = outer;
      return true;
    },
    finalize: () => {
      const pending = b.temporary();
      const [loop, done] = [b.bind(new Label()), new Label()];
      b.emit(Op.DisposerStep, pending, disposer, done);
      emitTryCatch(
        b,
        () => emitAwait(b, pending, pending),
        (exception) => b.emit(Op.DisposerFailed, disposer, exception),
      );
      b.emit(Op.Jump, loop);
      b.bind(done);
    },
    onThrow: (exception, runFinalizer) => {
      b.emit(Op.DisposerFailed, disposer, exception);
      runFinalizer();
    },
  });
}

import { type Builder, Label, type Operand } from "./builder.js";
import { Op } from "./opcodes.js";

/** A statement that `break` or `continue` can name. */
interface JumpTarget {
  readonly jump: "break" | "continue";
  readonly target: Label;
  readonly labels: readonly string[];
  /** A jump with no label stops here. */
  readonly isDefault: boolean;
}

/** Code that must run whenever control leaves a region. It is a subroutine, placed outside the region's handler. */
interface Finalizer {
  readonly jump: null;
  readonly entry: Label;
  readonly address: number;
  /** Keeps a return value while the finalizer runs. */
  readonly pending: number;
}

export type Control = JumpTarget | Finalizer;

export function withTarget(b: Builder, target: JumpTarget, body: () => void): void {
  b.controls.push(target);
  body();
  b.controls.pop();
}

export function emitJump(b: Builder, jump: "break" | "continue", label: string | undefined): void {
  for (let index = b.controls.length - 1; index >= 0; index--) {
    const control = b.controls[index];
    if (control.jump === null) {
      b.emit(Op.EnterFinalizer, control.address, control.entry);
    } else if (control.jump === jump && (label === undefined ? control.isDefault : control.labels.includes(label))) {
      b.emit(Op.Jump, control.target);
      return;
    }
  }
}

export function emitReturn(b: Builder, value: Operand): void {
  let result = value;
  for (let index = b.controls.length - 1; index >= 0; index--) {
    const control = b.controls[index];
    if (control.jump !== null) continue;
    if (result >= 0) {
      b.move(control.pending, result);
      result = control.pending;
    }
    b.emit(Op.EnterFinalizer, control.address, control.entry);
  }
  if (b.epilogue === null) {
    b.emit(Op.Return, result);
  } else {
    b.move(b.result, result);
    b.emit(Op.Jump, b.epilogue);
  }
}

export interface Region {
  /** Returns false if control never reaches its end. */
  body(): boolean;
  finalize(): void;
  /** Must throw. `runFinalizer` emits a call of `finalize`. */
  onThrow(exception: number, runFinalizer: () => void): void;
}

/** Emits a region whose finalizer runs on every way out: its end, a jump, a return and, if asked, a throw. */
export function emitRegion(b: Builder, region: Region): void {
  const finalizer: Finalizer = { jump: null, entry: new Label(), address: b.temporary(), pending: b.temporary() };
  const runFinalizer = (): void => b.emit(Op.EnterFinalizer, finalizer.address, finalizer.entry);
  const { top, here: start } = b;
  const after = new Label();
  b.controls.push(finalizer);
  const completes = region.body();
  b.controls.pop();
  b.top = top;
  const end = b.here;
  if (completes) {
    runFinalizer();
    b.emit(Op.Jump, after);
  }
  b.handle(start, end, finalizer.pending);
  region.onThrow(finalizer.pending, runFinalizer);
  if (finalizer.entry.uses.length > 0) {
    b.bind(finalizer.entry);
    region.finalize();
    b.emit(Op.LeaveFinalizer, finalizer.address);
  }
  b.bind(after);
}

/** Emits `body`, and `recover` for when it throws. Both continue after. */
export function emitTryCatch(b: Builder, body: () => void, recover: (exception: number) => void): void {
  const { top, here: start } = b;
  const after = new Label();
  body();
  const end = b.here;
  b.emit(Op.Jump, after);
  b.top = top;
  const exception = b.temporary();
  b.handle(start, end, exception);
  recover(exception);
  b.bind(after);
  b.top = top;
}

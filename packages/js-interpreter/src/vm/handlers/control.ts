import { AsyncGeneratorPrototype, GeneratorPrototype } from "../../builtins/generator.js";
import { Op, ResumeMode } from "../../compiler/opcodes.js";
import {
  chargeSteps,
  type ErrorKind,
  type JSObject,
  ScriptThrow,
  scriptError,
  toPromise,
  type Value,
} from "../../runtime/index.js";
import { AsyncCall, AsyncGenerator, AwaitReaction, Generator } from "../coroutines.js";
import { Disposer } from "../disposer.js";
import { unwind } from "../execute.js";
import type { Coroutine } from "../frame.js";
import type { Handlers } from "./index.js";

const THROW_STEPS = 16;

/** Goes straight to a script's handler if there is one, since a host throw is slow. */
function raise(thrown: ScriptThrow): void {
  chargeSteps(THROW_STEPS);
  if (!unwind(thrown)) throw thrown;
}

export const controlHandlers: Handlers = {
  [Op.Throw]({ regs }, value) {
    raise(new ScriptThrow(regs[value]));
  },
  [Op.Rethrow](frame, exception) {
    raise(frame.read(exception));
  },
  [Op.Catch](frame, dst, exception) {
    frame.regs[dst] = frame.read<ScriptThrow>(exception).value;
  },
  [Op.ThrowError](frame, kind, message) {
    raise(scriptError(frame.constant<ErrorKind>(kind), frame.constant(message)));
  },
  [Op.Switch](frame, register, table, fallback) {
    frame.pc = frame.constant<Map<Value, number>>(table).get(frame.regs[register]) ?? fallback;
    chargeSteps(frame.read<string>(register).length >> 4);
  },
  [Op.EnterFinalizer](frame, address, finalizer) {
    frame.regs[address] = frame.pc;
    frame.pc = finalizer;
  },
  [Op.LeaveFinalizer](frame, address) {
    frame.pc = frame.read<number>(address);
  },

  [Op.StartGenerator](frame, dst) {
    const { isAsync } = frame.routine.code;
    const prototype = (isAsync ? AsyncGeneratorPrototype : GeneratorPrototype).forNewTarget(frame.callee as JSObject);
    const generator = isAsync ? new AsyncGenerator(prototype, frame) : new Generator(prototype, frame);
    frame.coroutine = generator;
    frame.regs[dst] = generator;
  },
  [Op.StartAsync](frame) {
    frame.coroutine = new AsyncCall(frame);
  },
  [Op.Await](frame, dst, value) {
    const coroutine = frame.coroutine as Coroutine;
    toPromise(frame.regs[value]).subscribe(new AwaitReaction(coroutine));
    frame.regs[dst] = coroutine.awaiting();
  },
  [Op.PassResult](frame, dst, result) {
    (frame.coroutine as Generator).passesResult = true;
    frame.regs[dst] = frame.regs[result];
  },
  [Op.Finish](frame, dst, value, mode) {
    frame.regs[dst] = (frame.coroutine as Coroutine).finished(frame.regs[value], mode === ResumeMode.Throw);
  },

  [Op.NewDisposer](frame, dst) {
    frame.write(dst, new Disposer());
  },
  [Op.AddResource](frame, disposer, value, isAsync) {
    frame.read<Disposer>(disposer).add(frame.regs[value], isAsync === 1);
  },
  [Op.DisposerFailed](frame, disposer, exception) {
    frame.read<Disposer>(disposer).fail(frame.read(exception));
  },
  [Op.DisposerStep](frame, dst, register, done) {
    const disposer = frame.read<Disposer>(register);
    if (disposer.step()) frame.regs[dst] = disposer.pending;
    else frame.pc = done;
  },
};

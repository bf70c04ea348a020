import { ArrayIteratorPrototype, ArrayValues } from "../../builtins/library-globals.js";
import { Op, ResumeMode } from "../../compiler/opcodes.js";
import { AccessKind, getCached, readAccess } from "../../runtime/access.js";
import {
  call,
  chargeSteps,
  createArray,
  getAsyncIterator,
  getIterator,
  getMethod,
  getProperty,
  Intrinsic,
  type IteratorRecord,
  isCallable,
  isNativeNext,
  isNullish,
  JSArray,
  notIterable,
  requireIterResult,
  type ScriptThrow,
  toObject,
  typeError,
  type Value,
} from "../../runtime/index.js";
import { Enumerator } from "../enumerator.js";
import type { Frame } from "../frame.js";
import type { Handlers } from "./index.js";

/** The index of an array that has been iterated to its end. */
const EXHAUSTED = -1;

const ArrayIteration = new Intrinsic((global) => ({
  values: ArrayValues.of(global),
  prototype: ArrayIteratorPrototype.of(global),
}));

/** Whether stepping an index does what the array iterator would. */
function iteratesPlainly(method: Value): boolean {
  const { values, prototype } = ArrayIteration.of();
  chargeSteps(16);
  if (method !== values) return false;
  const next = readAccess(prototype.shape, prototype, "next");
  const finish = readAccess(prototype.shape, prototype, "return");
  const lacksReturn = finish.kind === AccessKind.Inherited && finish.slots[finish.index] === undefined;
  return (
    lacksReturn && next.kind === AccessKind.Own && isNativeNext(prototype.slots[next.index] as Value, "Array Iterator")
  );
}

function iteratorMethod(frame: Frame, iterable: Value): Value {
  const method =
    iterable instanceof JSArray
      ? getCached(iterable, Symbol.iterator)
      : isNullish(iterable)
        ? undefined
        : getProperty(iterable, Symbol.iterator);
  if (isCallable(method)) return method;
  const subject = frame.routine.subjectAt(frame.pc);
  throw subject === null ? notIterable(iterable) : typeError(`${subject} is not iterable`);
}

/** An iterator's two registers hold either an array and an index, or a record. */
function recordIn(frame: Frame, iterator: number): IteratorRecord | null {
  const source = frame.read<IteratorRecord | JSArray>(iterator);
  return source instanceof JSArray || source.done ? null : source;
}

/** Puts the next value in `dst` and returns true, or puts undefined there. */
function step(frame: Frame, dst: number, iterator: number): boolean {
  const { regs } = frame;
  const source = frame.read<IteratorRecord | JSArray>(iterator);
  if (source instanceof JSArray) {
    const index = regs[iterator + 1] as number;
    const hasMore = index !== EXHAUSTED && index < source.length;
    regs[iterator + 1] = hasMore ? index + 1 : EXHAUSTED;
    regs[dst] = hasMore ? source.get(index) : undefined;
    return hasMore;
  }
  const value = source.done ? undefined : source.step();
  regs[dst] = source.done ? undefined : value;
  return !source.done;
}

export const iterationHandlers: Handlers = {
  [Op.GetIterator](frame, iterator, register) {
    const iterable = frame.regs[register];
    const method = iteratorMethod(frame, iterable);
    frame.write(
      iterator,
      iterable instanceof JSArray && iteratesPlainly(method) ? iterable : getIterator(iterable, method),
    );
    frame.regs[iterator + 1] = 0;
  },
  [Op.GetAsyncIterator](frame, iterator, iterable) {
    frame.write(iterator, getAsyncIterator(frame.regs[iterable]));
  },
  [Op.GetDelegate](frame, iterator, register, isAsync) {
    const iterable = frame.regs[register];
    frame.write(
      iterator,
      isAsync === 1 ? getAsyncIterator(iterable) : getIterator(iterable, iteratorMethod(frame, iterable)),
    );
  },
  [Op.IteratorStep](frame, dst, iterator, more, done) {
    frame.pc = step(frame, dst, iterator) ? more : done;
  },
  [Op.IteratorSkip](frame, iterator, scratch) {
    if (frame.regs[iterator] instanceof JSArray) step(frame, scratch, iterator);
    else recordIn(frame, iterator)?.step(false);
  },
  [Op.IteratorRest](frame, dst, iterator, scratch) {
    const rest = createArray();
    frame.regs[dst] = rest;
    while (step(frame, scratch, iterator)) {
      chargeSteps(4);
      rest.append(frame.regs[scratch]);
    }
  },
  [Op.IteratorClose](frame, iterator) {
    recordIn(frame, iterator)?.close();
  },
  [Op.IteratorAbort](frame, iterator, exception) {
    const thrown = frame.read<ScriptThrow>(exception);
    throw recordIn(frame, iterator)?.closeAfter(thrown) ?? thrown;
  },
  [Op.AppendSpread](frame, register, source) {
    const array = frame.read<JSArray>(register);
    const iterable = frame.regs[source];
    const method = iteratorMethod(frame, iterable);
    if (iterable instanceof JSArray && iterable.isDense() && iteratesPlainly(method)) {
      chargeSteps(iterable.length * 2);
      for (const value of iterable.elements) array.append(value);
      return;
    }
    const record = getIterator(iterable, method);
    for (let value = record.step(); !record.done; value = record.step()) array.append(value);
  },

  [Op.IteratorNext](frame, dst, register) {
    const { next, iterator } = frame.read<IteratorRecord>(register);
    frame.regs[dst] = call(next, iterator);
  },
  [Op.IteratorReturn](frame, dst, register, missing) {
    const { iterator } = frame.read<IteratorRecord>(register);
    const finish = getMethod(iterator, "return");
    if (finish === undefined) frame.pc = missing;
    else frame.regs[dst] = finish.call(iterator, []);
  },
  [Op.Delegate](frame, dst, register, sent, missing) {
    const { next, iterator } = frame.read<IteratorRecord>(register);
    const mode = frame.read<ResumeMode>(sent + 1);
    const method =
      mode === ResumeMode.Next ? next : getMethod(iterator, mode === ResumeMode.Throw ? "throw" : "return");
    if (method === undefined && mode !== ResumeMode.Next) frame.pc = missing;
    else frame.regs[dst] = call(method, iterator, [frame.regs[sent]]);
  },
  [Op.RequireIterResult]({ regs }, value) {
    requireIterResult(regs[value]);
  },

  [Op.ForInStart](frame, dst, register) {
    const value = frame.regs[register];
    frame.write(dst, isNullish(value) ? null : new Enumerator(toObject(value)));
  },
  [Op.ForInStep](frame, dst, enumerator, more, done) {
    const key = frame.read<Enumerator | null>(enumerator)?.next();
    frame.regs[dst] = key;
    frame.pc = key === undefined ? done : more;
  },
};

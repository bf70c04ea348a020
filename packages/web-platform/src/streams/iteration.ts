// https://streams.spec.whatwg.org/#rs-asynciterator and #rs-from
import {
  AsyncIteratorPrototype,
  Attr,
  call,
  createIterResult,
  createPromise,
  defineObject,
  getAsyncIterator,
  getMethod,
  isObject,
  JSObject,
  type JSPromise,
  type Member,
  method,
  type Tracer,
  toStringTag,
  typeError,
  type Value,
} from "@stillpage/js-interpreter";
import { DefaultController } from "./controller.js";
import { refused, resolved, transformed } from "./promises.js";
import { DefaultReader, type ReadableStream } from "./readable.js";

/** https://webidl.spec.whatwg.org/#js-asynchronous-iterator-prototype-object */
class StreamIterator extends JSObject {
  private ongoing: JSPromise | null = null;
  private isFinished = false;

  constructor(
    private readonly reader: DefaultReader,
    private readonly preventsCancel: boolean,
  ) {
    super(iteratorPrototype.of());
  }

  next(): JSPromise {
    return this.inTurn(() => (this.isFinished ? resolved(createIterResult(undefined, true)) : this.read()));
  }

  return(value: Value): JSPromise {
    const stop = (): JSPromise => {
      const result = this.isFinished || this.preventsCancel ? resolved() : this.reader.cancel(value);
      this.isFinished = true;
      this.reader.release();
      return result;
    };
    return transformed(this.inTurn(stop, value), value, () => createIterResult(value, true));
  }

  override trace(tracer: Tracer): void {
    super.trace(tracer);
    tracer.visit([this.reader, this.ongoing]);
  }

  private inTurn(step: () => JSPromise, holds?: Value): JSPromise {
    this.ongoing = this.ongoing?.state === "pending" ? transformed(this.ongoing, [this, holds], step, step) : step();
    return this.ongoing;
  }

  private read(): JSPromise {
    const arrived = createPromise();
    let chunk: Value;
    const end = (): void => {
      this.isFinished = true;
      this.reader.release();
    };
    const holds: Value[] = [this, arrived];
    this.reader.read({
      chunk: (value) => {
        chunk = value;
        holds.push(value);
        arrived.resolve(false);
      },
      close: () => {
        end();
        arrived.resolve(true);
      },
      error: (reason) => {
        end();
        arrived.reject(reason);
      },
      holds,
    });
    return transformed(arrived, holds, (isDone) => createIterResult(chunk, isDone === true));
  }
}

function iteratorMethod(name: "next" | "return"): Member {
  const run = (self: Value, [value]: Value[]): Value =>
    self instanceof StreamIterator ? self[name](value) : refused("Illegal invocation");
  return method(name, name === "next" ? 0 : 1, run, Attr.All);
}

const iteratorPrototype = defineObject(
  () => [iteratorMethod("next"), iteratorMethod("return"), toStringTag("ReadableStream AsyncIterator")],
  (global) => AsyncIteratorPrototype.of(global),
);

export function iterateStream(stream: ReadableStream, preventsCancel: boolean): JSObject {
  return new StreamIterator(new DefaultReader(stream), preventsCancel);
}

function requireResult(result: Value): JSObject {
  if (!isObject(result)) throw typeError("The iterator's result is not an object");
  return result;
}

export function streamFrom(iterable: Value): ReadableStream {
  const record = getAsyncIterator(iterable);
  const { iterator, next } = record;
  return new DefaultController({ highWaterMark: 0 }).start({
    pull: (controller) =>
      transformed(resolved(requireResult(call(next, iterator))), controller, (step) => {
        const result = requireResult(step);
        if (result.get("done")) controller.close();
        else controller.enqueue(result.get("value"));
      }),
    cancel: (reason) => {
      const finish = getMethod(iterator, "return");
      return finish && transformed(resolved(finish.call(iterator, [reason])), null, (step) => void requireResult(step));
    },
    holds: record,
  }).stream;
}

// https://streams.spec.whatwg.org/#rs-model: the stream and its readers.
import {
  createIterResult,
  createPromise,
  type JSPromise,
  nested,
  type Tracer,
  typeError,
  type Value,
} from "@stillpage/js-interpreter";
import type { ReadableController } from "./controller.js";
import {
  completion,
  LINK_STACK_BYTES,
  refused,
  rejected,
  rejectQuietly,
  resolved,
  typeErrorValue,
} from "./promises.js";
import { Queue } from "./queue.js";

/** https://streams.spec.whatwg.org/#read-request. A read into a view gets that view back on `close`. */
export interface ReadRequest {
  chunk(value: Value): void;
  close(view?: Value): void;
  error(reason: Value): void;
  readonly holds: unknown;
}

export class ReadableStream {
  state: "readable" | "closed" | "errored" = "readable";
  storedError: Value;
  reader: Reader | null = null;
  isDisturbed = false;
  /** A controller sets this when it is made. */
  declare controller: ReadableController;

  get isLocked(): boolean {
    return this.reader !== null;
  }

  get waitingReads(): number {
    return this.reader?.requests.length ?? 0;
  }

  /** https://streams.spec.whatwg.org/#readable-stream-cancel */
  cancel(reason: Value): JSPromise {
    this.isDisturbed = true;
    if (this.state === "closed") return resolved();
    if (this.state === "errored") return rejected(this.storedError);
    this.close();
    for (const request of this.reader?.requests.drain() ?? []) request.close();
    return completion(this.controller.cancel(reason));
  }

  close(): void {
    const { reader } = this;
    this.state = "closed";
    reader?.closed.resolve(undefined);
    if (!(reader instanceof DefaultReader)) return;
    for (const request of reader.requests.drain()) nested(() => request.close(), LINK_STACK_BYTES);
  }

  error(reason: Value): void {
    this.state = "errored";
    this.storedError = reason;
    if (this.reader === null) return;
    rejectQuietly(this.reader.closed, reason);
    for (const request of this.reader.requests.drain()) request.error(reason);
  }

  fulfil(chunk: Value, isDone = false): void {
    const request = this.reader?.requests.shift();
    if (isDone) request?.close(chunk);
    else request?.chunk(chunk);
  }

  trace(tracer: Tracer): void {
    tracer.visit([this.storedError, this.reader, this.controller]);
  }
}

/** https://streams.spec.whatwg.org/#generic-reader-mixin */
export abstract class Reader {
  readonly requests = new Queue<ReadRequest>();
  closed = createPromise();
  /** Null once the lock is released. */
  stream: ReadableStream | null;

  constructor(stream: ReadableStream) {
    if (stream.isLocked) throw typeError("The stream is already locked to a reader");
    this.stream = stream;
    stream.reader = this;
    if (stream.state === "closed") this.closed.resolve(undefined);
    if (stream.state === "errored") rejectQuietly(this.closed, stream.storedError);
  }

  cancel(reason: Value): JSPromise {
    return this.stream?.cancel(reason) ?? refused(RELEASED);
  }

  release(): void {
    const { stream } = this;
    if (stream === null) return;
    const error = typeErrorValue(RELEASED);
    this.closed = rejectQuietly(this.closed, error);
    stream.controller.readerReleased();
    stream.reader = null;
    this.stream = null;
    for (const request of this.requests.drain()) request.error(error);
  }

  trace(tracer: Tracer): void {
    tracer.visit([this.requests, this.closed, this.stream]);
  }

  /** The stream to read from; or null, and then `request` has had its error. */
  protected begin(request: ReadRequest): ReadableStream | null {
    const { stream } = this;
    if (stream !== null) stream.isDisturbed = true;
    if (stream !== null && stream.state !== "errored") return stream;
    request.error(stream === null ? typeErrorValue(RELEASED) : stream.storedError);
    return null;
  }
}

const RELEASED = "The reader has been released";

export class DefaultReader extends Reader {
  read(request: ReadRequest): void {
    const stream = this.begin(request);
    if (stream?.state === "closed") request.close();
    else stream?.controller.read(request);
  }
}

/** What a reader's `read` gives to a script. */
export function promisedRead(read: (request: ReadRequest) => void): JSPromise {
  const promise = createPromise();
  read({
    chunk: (value) => promise.resolve(createIterResult(value, false)),
    close: (view) => promise.resolve(createIterResult(view, true)),
    error: (reason) => promise.reject(reason),
    holds: promise,
  });
  return promise;
}

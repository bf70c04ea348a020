// https://streams.spec.whatwg.org/#ws-model
import {
  asScriptThrow,
  createPromise,
  type JSPromise,
  type Tracer,
  typeError,
  type Value,
} from "@stillpage/js-interpreter";
import { AbortSignal } from "../events/index.js";
import { perform, refused, rejected, rejectQuietly, resolved, typeErrorValue } from "./promises.js";
import { ChunkQueue, Queue } from "./queue.js";
import { type Strategy, sizeOf } from "./strategy.js";

/** An underlying sink, a page's or our own. `holds` shows the heap walk what its algorithms refer to. */
export interface Sink {
  start(controller: WritableController): Value;
  write(chunk: Value, controller: WritableController): JSPromise;
  close(): JSPromise;
  abort(reason: Value): JSPromise;
  readonly holds: unknown;
}

interface AbortRequest {
  readonly promise: JSPromise;
  readonly reason: Value;
  readonly wasErroring: boolean;
}

const RELEASED = "The writer has been released";

/** What a sink sees of its stream. */
export class WritableController {
  readonly signal = new AbortSignal();

  constructor(readonly stream: WritableStream) {}

  trace(tracer: Tracer): void {
    tracer.visit([this.signal, this.stream]);
  }
}

export class WritableStream {
  state: "writable" | "closed" | "erroring" | "errored" = "writable";
  storedError: Value;
  writer: Writer | null = null;
  hasBackpressure: boolean;
  private readonly controller = new WritableController(this);
  private readonly chunks = new ChunkQueue();
  /** The promise of each chunk that waits. */
  private readonly writes = new Queue<{ holds: JSPromise }>();
  private closeRequest: JSPromise | null = null;
  private abortRequest: AbortRequest | null = null;
  /** The promise of the write or the close that the sink is working on. */
  private inFlight: JSPromise | null = null;
  private isStarted = false;
  private sink: Sink | null;

  constructor(
    sink: Sink,
    private readonly strategy: Strategy,
  ) {
    this.sink = sink;
    this.hasBackpressure = strategy.highWaterMark <= 0;
    const started = (next: (value: Value) => void) => (value: Value) => {
      this.isStarted = true;
      next(value);
    };
    resolved(sink.start(this.controller)).react(
      started(() => this.advance()),
      started((reason) => this.dealWithRejection(reason)),
      this,
    );
  }

  get isLocked(): boolean {
    return this.writer !== null;
  }

  get isClosing(): boolean {
    return this.closeRequest !== null;
  }

  get hasEnded(): boolean {
    return this.state === "closed" || this.state === "errored";
  }

  get desiredSize(): number | null {
    if (this.state === "writable") return this.strategy.highWaterMark - this.chunks.totalSize;
    return this.state === "closed" ? 0 : null;
  }

  /** https://streams.spec.whatwg.org/#writable-stream-abort */
  abort(reason: Value): JSPromise {
    if (!this.hasEnded) this.controller.signal.abort(reason);
    // A listener on the signal may have ended it.
    if (this.hasEnded) return resolved();
    if (this.abortRequest !== null) return this.abortRequest.promise;
    const promise = createPromise();
    this.abortRequest = { promise, reason, wasErroring: this.state === "erroring" };
    this.error(reason);
    return promise;
  }

  close(): JSPromise {
    if (this.hasEnded || this.isClosing) return refused("The stream is closed, closing or errored");
    const promise = createPromise();
    this.closeRequest = promise;
    if (this.hasBackpressure && this.state === "writable") this.writer?.ready.resolve(undefined);
    this.advance();
    return promise;
  }

  /** https://streams.spec.whatwg.org/#writable-stream-default-writer-write */
  write(chunk: Value, writer: Writer): JSPromise {
    let size = 1;
    this.guarded(() => {
      if (this.sink !== null) size = sizeOf(this.strategy, chunk);
    });
    if (this.writer !== writer) return refused(RELEASED);
    if (this.state !== "errored" && (this.isClosing || this.hasEnded))
      return refused("The stream is closed or closing");
    if (this.state !== "writable") return rejected(this.storedError);
    const promise = createPromise();
    this.writes.push({ holds: promise });
    if (this.guarded(() => this.chunks.enqueue(chunk, size))) this.updateAndAdvance();
    return promise;
  }

  /** https://streams.spec.whatwg.org/#writable-stream-start-erroring, unless it is too late for that. */
  error(reason: Value): void {
    if (this.state !== "writable") return;
    this.state = "erroring";
    this.storedError = reason;
    if (this.writer !== null) this.writer.ready = rejectQuietly(this.writer.ready, reason);
    if (this.inFlight === null && this.isStarted) this.finishErroring();
  }

  trace(tracer: Tracer): void {
    const { abortRequest, strategy } = this;
    tracer.visit([this.storedError, this.writer, this.controller, this.chunks, this.writes, this.closeRequest]);
    tracer.visit([abortRequest?.promise, abortRequest?.reason, this.inFlight, this.sink?.holds, strategy.size]);
  }

  /** False if `step` threw, which errors the stream. */
  private guarded(step: () => void): boolean {
    try {
      step();
      return true;
    } catch (caught) {
      this.error(asScriptThrow(caught).value);
      return false;
    }
  }

  private updateAndAdvance(): void {
    const { writer } = this;
    const isFull = (this.desiredSize ?? 0) <= 0;
    if (!this.isClosing && this.state === "writable" && isFull !== this.hasBackpressure) {
      this.hasBackpressure = isFull;
      if (isFull && writer !== null) writer.ready = createPromise();
      else writer?.ready.resolve(undefined);
    }
    this.advance();
  }

  private advance(): void {
    if (!this.isStarted || this.inFlight !== null || this.hasEnded) return;
    if (this.state === "erroring") this.finishErroring();
    else if (this.chunks.length > 0) this.processWrite();
    else if (this.closeRequest !== null) this.processClose(this.closeRequest);
  }

  private processWrite(): void {
    const promise = this.writes.shift()?.holds as JSPromise;
    this.inFlight = promise;
    perform(() => this.sink?.write(this.chunks.first?.holds, this.controller)).react(
      () => {
        promise.resolve(undefined);
        this.inFlight = null;
        this.chunks.dequeue();
        this.updateAndAdvance();
      },
      (reason) => {
        promise.reject(reason);
        this.inFlight = null;
        this.dealWithRejection(reason);
      },
      this,
    );
  }

  private processClose(promise: JSPromise): void {
    this.inFlight = promise;
    const result = perform(() => this.sink?.close());
    this.sink = null;
    const settle = (outcome: "resolve" | "reject", value: Value): void => {
      promise[outcome](value);
      this.abortRequest?.promise[outcome](value);
      this.inFlight = this.closeRequest = this.abortRequest = null;
    };
    result.react(
      () => {
        settle("resolve", undefined);
        this.storedError = undefined;
        this.state = "closed";
        this.writer?.closed.resolve(undefined);
      },
      (reason) => {
        settle("reject", reason);
        this.dealWithRejection(reason);
      },
      this,
    );
  }

  private dealWithRejection(reason: Value): void {
    if (this.state === "writable") this.error(reason);
    else this.finishErroring();
  }

  /** https://streams.spec.whatwg.org/#writable-stream-finish-erroring */
  private finishErroring(): void {
    const { abortRequest, storedError, sink } = this;
    this.state = "errored";
    this.abortRequest = this.sink = null;
    this.chunks.reset();
    for (const { holds } of this.writes.drain()) holds.reject(storedError);
    const end = (settleAbort: (value: Value) => void) => (value?: Value) => {
      settleAbort(value);
      this.closeRequest?.reject(storedError);
      this.closeRequest = null;
      if (this.writer !== null) rejectQuietly(this.writer.closed, storedError);
    };
    const fail = end((reason) => abortRequest?.promise.reject(reason));
    if (abortRequest === null || abortRequest.wasErroring) {
      fail(storedError);
      return;
    }
    const succeed = end(() => abortRequest.promise.resolve(undefined));
    perform(() => sink?.abort(abortRequest.reason)).react(succeed, fail, [this, abortRequest.promise]);
  }
}

/** https://streams.spec.whatwg.org/#default-writer-class */
export class Writer {
  ready = createPromise();
  closed = createPromise();
  /** Null once the lock is released. */
  stream: WritableStream | null;

  constructor(stream: WritableStream) {
    if (stream.isLocked) throw typeError("The stream is already locked to a writer");
    this.stream = stream;
    stream.writer = this;
    const { state, storedError } = stream;
    if (state === "erroring" || state === "errored") rejectQuietly(this.ready, storedError);
    else if (state === "closed" || stream.isClosing || !stream.hasBackpressure) this.ready.resolve(undefined);
    if (state === "closed") this.closed.resolve(undefined);
    if (state === "errored") rejectQuietly(this.closed, storedError);
  }

  /** Throws once the lock is released. */
  get ownStream(): WritableStream {
    if (this.stream === null) throw typeError(RELEASED);
    return this.stream;
  }

  release(): void {
    if (this.stream === null) return;
    const error = typeErrorValue(RELEASED);
    this.ready = rejectQuietly(this.ready, error);
    this.closed = rejectQuietly(this.closed, error);
    this.stream.writer = null;
    this.stream = null;
  }

  trace(tracer: Tracer): void {
    tracer.visit([this.ready, this.closed, this.stream]);
  }
}

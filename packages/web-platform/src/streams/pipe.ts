// https://streams.spec.whatwg.org/#readable-stream-pipe-to
import { createPromise, type JSPromise, type Tracer, typeError, type Value } from "@stillpage/js-interpreter";
import type { AbortSignal } from "../events/index.js";
import { currentScope } from "../idl/index.js";
import { allOf, rejected, resolved, typeErrorValue } from "./promises.js";
import { DefaultReader, type ReadableStream } from "./readable.js";
import { type WritableStream, Writer } from "./writable.js";

export interface PipeOptions {
  readonly preventAbort?: boolean;
  readonly preventCancel?: boolean;
  readonly preventClose?: boolean;
  readonly signal?: AbortSignal;
}

/** Null is success. */
type Outcome = { readonly error: Value } | null;

const ignore = (): void => {};

class Pipe {
  readonly done = createPromise();
  private readonly reader: DefaultReader;
  private readonly writer: Writer;
  /** Settles when the last chunk that was read has been written. */
  private lastWrite: JSPromise = resolved();
  private isShuttingDown = false;
  private stopFollowing: (() => void) | undefined;

  constructor(
    private readonly source: ReadableStream,
    private readonly destination: WritableStream,
    private readonly options: PipeOptions,
  ) {
    this.reader = new DefaultReader(source);
    this.writer = new Writer(destination);
    source.isDisturbed = true;
    if (options.signal?.aborted) {
      this.abort(options.signal.reason);
      return;
    }
    this.stopFollowing = options.signal?.onAbort(() => this.abort(options.signal?.reason), this);
    this.watch();
    this.step();
  }

  trace(tracer: Tracer): void {
    tracer.visit([this.done, this.reader, this.writer, this.lastWrite, this.options.signal]);
  }

  /** In the order in which the specification ranks them, for streams that have already ended. */
  private watch(): void {
    const { source, destination } = this;
    if (source.state === "errored") this.sourceFailed(source.storedError);
    if (destination.state === "errored") this.destinationFailed(destination.storedError);
    if (source.state === "closed") this.sourceClosed();
    if (destination.isClosing || destination.state === "closed")
      this.destinationFailed(typeErrorValue("The destination closed before all the data could be piped to it"));
    this.reader.closed.react(
      () => this.sourceClosed(),
      (error) => this.sourceFailed(error),
      this,
    );
    this.writer.closed.react(ignore, (error) => this.destinationFailed(error), this);
  }

  private step(): void {
    if (!this.isShuttingDown) this.writer.ready.react(() => this.read(), ignore, this);
  }

  private read(): void {
    if (this.isShuttingDown) return;
    const chunk = (value: Value): void => {
      const written = createPromise();
      this.lastWrite = written;
      // Not at once: a source's `enqueue` must not call the sink.
      currentScope().queueMicrotask(() => this.write(value, written), [this, value]);
    };
    this.reader.read({ chunk, close: ignore, error: ignore, holds: this });
  }

  private write(chunk: Value, written: JSPromise): void {
    const settle = (): void => written.resolve(undefined);
    this.destination.write(chunk, this.writer).react(settle, settle, written);
    this.step();
  }

  private sourceFailed(error: Value): void {
    this.shutDown({ error }, this.options.preventAbort ? null : () => this.destination.abort(error));
  }

  private destinationFailed(error: Value): void {
    this.shutDown({ error }, this.options.preventCancel ? null : () => this.source.cancel(error));
  }

  private sourceClosed(): void {
    const { destination } = this;
    const close = (): JSPromise => {
      if (destination.isClosing || destination.state === "closed") return resolved();
      return destination.state === "errored" ? rejected(destination.storedError) : destination.close();
    };
    this.shutDown(null, this.options.preventClose ? null : close);
  }

  private abort(error: Value): void {
    const { source, destination, options } = this;
    this.shutDown({ error }, () =>
      allOf([
        ...(options.preventAbort || destination.state !== "writable" ? [] : [destination.abort(error)]),
        ...(options.preventCancel || source.state !== "readable" ? [] : [source.cancel(error)]),
      ]),
    );
  }

  private shutDown(outcome: Outcome, action: (() => JSPromise) | null): void {
    if (this.isShuttingDown) return;
    this.isShuttingDown = true;
    const holds = [this, outcome?.error];
    const act = (): void => {
      if (action === null) this.finish(outcome);
      else
        action().react(
          () => this.finish(outcome),
          (error) => this.finish({ error }),
          holds,
        );
    };
    const afterWrites = (): void => {
      const { lastWrite } = this;
      lastWrite.react(() => (lastWrite === this.lastWrite ? act() : afterWrites()), ignore, holds);
    };
    if (this.destination.state === "writable" && !this.destination.isClosing) afterWrites();
    else act();
  }

  private finish(outcome: Outcome): void {
    this.writer.release();
    this.reader.release();
    this.stopFollowing?.();
    if (outcome === null) this.done.resolve(undefined);
    else this.done.reject(outcome.error);
  }
}

export function pipe(source: ReadableStream, destination: WritableStream, options: PipeOptions): JSPromise {
  if (source.isLocked || destination.isLocked) throw typeError("A stream that is locked cannot be piped");
  return new Pipe(source, destination, options).done;
}

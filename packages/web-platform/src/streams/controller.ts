// https://streams.spec.whatwg.org/#rs-default-controller-class, and what it shares with the controller of bytes.
import { asScriptThrow, type JSPromise, type Tracer, type Value } from "@stillpage/js-interpreter";
import { perform, resolved } from "./promises.js";
import { ChunkQueue } from "./queue.js";
import { ReadableStream, type ReadRequest } from "./readable.js";
import { type Strategy, sizeOf } from "./strategy.js";

/** An underlying source, a page's or our own. `holds` shows the heap walk what its algorithms refer to. */
export interface Source<Controller> {
  start?(controller: Controller): Value;
  pull?(controller: Controller): JSPromise | undefined;
  cancel?(reason: Value): JSPromise | undefined;
  readonly holds: unknown;
}

export abstract class ReadableController {
  readonly stream = new ReadableStream();
  protected isClosing = false;
  private isStarted = false;
  private isPulling = false;
  private pullsAgain = false;
  private source: Source<this> | null = null;

  constructor(protected readonly strategy: Strategy) {
    this.stream.controller = this;
  }

  protected abstract get queuedSize(): number;
  protected abstract resetQueue(): void;
  abstract read(request: ReadRequest): void;
  abstract enqueue(chunk: Value): void;
  abstract close(): void;

  get desiredSize(): number | null {
    const { state } = this.stream;
    if (state === "readable") return this.strategy.highWaterMark - this.queuedSize;
    return state === "closed" ? 0 : null;
  }

  /** Whether it can still enqueue or close. */
  get isOpen(): boolean {
    return !this.isClosing && this.stream.state === "readable";
  }

  get wantsChunks(): boolean {
    return this.isOpen && this.isStarted && (this.stream.waitingReads > 0 || (this.desiredSize ?? 0) > 0);
  }

  start(source: Source<this>): this {
    this.source = source;
    const started = (): void => {
      this.isStarted = true;
      this.pullIfNeeded();
    };
    resolved(source.start?.(this)).react(started, (reason) => this.error(reason), this);
    return this;
  }

  error(reason: Value): void {
    if (this.stream.state !== "readable") return;
    this.resetQueue();
    this.source = null;
    this.stream.error(reason);
  }

  cancel(reason: Value): JSPromise {
    this.resetQueue();
    const result = perform(() => this.source?.cancel?.(reason));
    this.source = null;
    return result;
  }

  readerReleased(): void {}

  trace(tracer: Tracer): void {
    tracer.visit([this.stream, this.source?.holds, this.strategy.size]);
  }

  protected closeStream(): void {
    this.source = null;
    this.stream.close();
  }

  /** After a read from the queue. */
  protected afterDequeue(isEmpty: boolean): void {
    if (this.isClosing && isEmpty) this.closeStream();
    else this.pullIfNeeded();
  }

  protected pullIfNeeded(): void {
    if (!this.wantsChunks) return;
    this.pullsAgain = this.isPulling;
    if (this.isPulling) return;
    this.isPulling = true;
    const pulled = (): void => {
      this.isPulling = false;
      if (this.pullsAgain) this.pullIfNeeded();
    };
    perform(() => this.source?.pull?.(this)).react(pulled, (reason) => this.error(reason), this);
  }
}

export class DefaultController extends ReadableController {
  private readonly queue = new ChunkQueue();

  protected get queuedSize(): number {
    return this.queue.totalSize;
  }

  read(request: ReadRequest): void {
    if (this.queue.length === 0) {
      this.stream.reader?.requests.push(request);
      this.pullIfNeeded();
      return;
    }
    const chunk = this.queue.dequeue();
    this.afterDequeue(this.queue.length === 0);
    request.chunk(chunk);
  }

  enqueue(chunk: Value): void {
    if (!this.isOpen) return;
    if (this.stream.waitingReads > 0) {
      this.stream.fulfil(chunk);
    } else {
      try {
        this.queue.enqueue(chunk, sizeOf(this.strategy, chunk));
      } catch (caught) {
        this.error(asScriptThrow(caught).value);
        throw caught;
      }
    }
    this.pullIfNeeded();
  }

  close(): void {
    if (!this.isOpen) return;
    this.isClosing = true;
    if (this.queue.length === 0) this.closeStream();
  }

  override trace(tracer: Tracer): void {
    super.trace(tracer);
    tracer.visit(this.queue);
  }

  protected resetQueue(): void {
    this.queue.reset();
  }
}

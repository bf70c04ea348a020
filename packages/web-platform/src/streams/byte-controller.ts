// https://streams.spec.whatwg.org/#rbs-controller-class
import {
  ArrayBufferClass,
  asScriptThrow,
  construct,
  createArrayBuffer,
  type ElementType,
  type JSArrayBuffer,
  rangeError,
  type ScriptThrow,
  type Tracer,
  TypedArray,
  typeError,
  UINT8,
  type Value,
} from "@stillpage/js-interpreter";
import { chargeCopy } from "../encoding/text.js";
import { ReadableController } from "./controller.js";
import { Queue } from "./queue.js";
import { DefaultReader, type ReadableStream, Reader, type ReadRequest } from "./readable.js";
import { createView, moveBuffer, toView, type View } from "./views.js";

/** A part of the buffer in `holds`. */
interface Span {
  holds: JSArrayBuffer;
  offset: number;
  length: number;
}

/** https://streams.spec.whatwg.org/#pull-into-descriptor */
interface PullInto extends Span {
  readonly bufferSize: number;
  filled: number;
  readonly minimum: number;
  readonly type: ElementType | null;
  isOrphaned: boolean;
}

const partialElement = ({ filled, type }: PullInto): number => filled % (type?.size ?? 1);

export class ByobRequest {
  /** Both are null once it has been answered. */
  constructor(
    public controller: ByteController | null,
    public view: View | null,
  ) {}

  trace(tracer: Tracer): void {
    tracer.visit([this.controller, this.view]);
  }
}

export class ByobReader extends Reader {
  private readonly controller: ByteController;

  constructor(stream: ReadableStream) {
    if (!(stream.controller instanceof ByteController)) throw typeError("A BYOB reader needs a byte stream");
    super(stream);
    this.controller = stream.controller;
  }

  read(view: View, minimum: number, request: ReadRequest): void {
    if (this.begin(request) !== null) this.controller.readInto(view, minimum, request);
  }
}

export class ByteController extends ReadableController {
  protected queuedSize = 0;
  private readonly queue = new Queue<Span>();
  private readonly pullIntos = new Queue<PullInto>();
  private request: ByobRequest | null = null;

  constructor(
    highWaterMark = 0,
    private readonly autoAllocateSize?: number,
  ) {
    super({ highWaterMark });
  }

  get byobRequest(): ByobRequest | null {
    const { first } = this.pullIntos;
    if (this.request === null && first !== undefined) {
      const view = createView(UINT8, first.holds, first.offset + first.filled, first.length - first.filled);
      this.request = new ByobRequest(this, view);
    }
    return this.request;
  }

  read(request: ReadRequest): void {
    if (this.queuedSize > 0) {
      this.readFromQueue(request);
      return;
    }
    const length = this.autoAllocateSize;
    if (length !== undefined) {
      try {
        const holds = construct(ArrayBufferClass.of(), [length]) as JSArrayBuffer;
        this.pullIntos.push({
          holds,
          offset: 0,
          length,
          bufferSize: length,
          filled: 0,
          minimum: 1,
          type: UINT8,
          isOrphaned: false,
        });
      } catch (caught) {
        request.error(asScriptThrow(caught).value);
        return;
      }
    }
    this.stream.reader?.requests.push(request);
    this.pullIfNeeded();
  }

  /** https://streams.spec.whatwg.org/#readable-byte-stream-controller-pull-into */
  readInto(view: View, elements: number, request: ReadRequest): void {
    const type = view instanceof TypedArray ? view.type : null;
    const { buffer, offset, length } = view.range;
    const minimum = elements * (type?.size ?? 1);
    const bufferSize = buffer.bytes.length;
    const target = {
      holds: moveBuffer(buffer),
      offset,
      length,
      bufferSize,
      filled: 0,
      minimum,
      type,
      isOrphaned: false,
    };
    const isFirst = this.pullIntos.length === 0;
    if (isFirst && this.stream.state === "closed") {
      request.close(filledView(target));
    } else if (isFirst && this.queuedSize > 0 && this.fill(target)) {
      this.afterDequeue(this.queuedSize === 0);
      request.chunk(filledView(target));
    } else if (isFirst && this.isClosing) {
      request.error(this.failOnPartialRead().value);
    } else {
      this.pullIntos.push(target);
      this.stream.reader?.requests.push(request);
      if (isFirst) this.pullIfNeeded();
    }
  }

  /** https://streams.spec.whatwg.org/#readable-byte-stream-controller-enqueue */
  enqueue(chunk: Value): void {
    if (!this.isOpen) return;
    const { buffer, offset, length } = toView(chunk).range;
    const span = { holds: moveBuffer(buffer), offset, length };
    const { first } = this.pullIntos;
    if (first !== undefined) {
      first.holds = moveBuffer(first.holds);
      this.invalidateRequest();
      if (first.isOrphaned) this.requeueOrphan(first);
    }
    const { stream } = this;
    if (stream.reader instanceof DefaultReader) {
      while (stream.waitingReads > 0 && this.queuedSize > 0) this.readFromQueue(stream.reader.requests.shift());
    }
    if (stream.reader instanceof DefaultReader && stream.waitingReads > 0) {
      this.pullIntos.shift();
      stream.fulfil(createView(UINT8, span.holds, offset, length));
    } else {
      this.push(span);
      if (stream.reader instanceof ByobReader) this.commit(this.takeFilled());
    }
    this.pullIfNeeded();
  }

  close(): void {
    if (!this.isOpen) return;
    const { first } = this.pullIntos;
    if (this.queuedSize > 0) this.isClosing = true;
    else if (first !== undefined && partialElement(first) !== 0) throw this.failOnPartialRead();
    else this.closeStream();
  }

  /** Closes, and gives back the view of a read that is waiting. For our own sources. */
  finish(): void {
    this.close();
    if (this.stream.state === "closed" && this.pullIntos.length > 0) this.respond(0);
  }

  /** https://streams.spec.whatwg.org/#readable-byte-stream-controller-respond, and -respond-with-new-view */
  respond(written: number, view?: View): void {
    const first = this.pullIntos.first as PullInto;
    const buffer = view?.range.buffer ?? first.holds;
    const isClosed = this.stream.state === "closed";
    if (buffer.isDetached) throw typeError("The view's buffer is detached");
    if (isClosed !== (written === 0)) throw typeError("A response must be empty if and only if the stream is closed");
    if (view && (view.range.offset !== first.offset + first.filled || buffer.bytes.length !== first.bufferSize))
      throw rangeError("The view does not match the request");
    if (first.filled + written > first.length) throw rangeError("The response is longer than the request");
    first.holds = moveBuffer(buffer);
    this.invalidateRequest();
    first.filled += written;
    if (isClosed) this.respondWhenClosed(first);
    else this.respondWhenReadable(first);
    this.pullIfNeeded();
  }

  override readerReleased(): void {
    const [first] = this.pullIntos.drain();
    if (first === undefined) return;
    first.isOrphaned = true;
    this.pullIntos.push(first);
  }

  override trace(tracer: Tracer): void {
    super.trace(tracer);
    tracer.visit([this.queue, this.pullIntos, this.request]);
  }

  protected resetQueue(): void {
    this.invalidateRequest();
    this.pullIntos.drain();
    this.queue.drain();
    this.queuedSize = 0;
  }

  private respondWhenClosed(first: PullInto): void {
    if (first.isOrphaned) this.pullIntos.shift();
    if (!(this.stream.reader instanceof ByobReader)) return;
    this.commit(Array.from({ length: this.stream.waitingReads }, () => this.pullIntos.shift() as PullInto));
  }

  private respondWhenReadable(first: PullInto): void {
    if (first.isOrphaned) {
      this.requeueOrphan(first);
      this.commit(this.takeFilled());
    } else if (first.filled >= first.minimum) {
      this.pullIntos.shift();
      const extra = partialElement(first);
      first.filled -= extra;
      this.pushCopy(first, first.filled, extra);
      this.commit([first, ...this.takeFilled()]);
    }
  }

  private failOnPartialRead(): ScriptThrow {
    const failure = typeError("The stream closed with too few bytes to fill the view");
    this.error(failure.value);
    return failure;
  }

  private invalidateRequest(): void {
    if (this.request === null) return;
    this.request.controller = null;
    this.request.view = null;
    this.request = null;
  }

  private push(span: Span): void {
    this.queue.push(span);
    this.queuedSize += span.length;
  }

  private pushCopy({ holds, offset }: Span, from: number, length: number): void {
    if (length === 0) return;
    this.push({
      holds: createArrayBuffer(holds.bytes.subarray(offset + from, offset + from + length)),
      offset: 0,
      length,
    });
  }

  /** Keeps what was written for a reader that has since been released. */
  private requeueOrphan(orphan: PullInto): void {
    this.pushCopy(orphan, 0, orphan.filled);
    this.pullIntos.shift();
  }

  private readFromQueue(request: ReadRequest | undefined): void {
    const { holds, offset, length } = this.queue.shift() as Span;
    this.queuedSize -= length;
    this.afterDequeue(this.queuedSize === 0);
    request?.chunk(createView(UINT8, holds, offset, length));
  }

  /** Moves queued bytes into `target`, and says whether it now has enough. */
  private fill(target: PullInto): boolean {
    const reachable = Math.min(target.filled + this.queuedSize, target.length);
    const aligned = reachable - (reachable % (target.type?.size ?? 1));
    const isReady = aligned >= target.minimum;
    for (const goal = isReady ? aligned : reachable; target.filled < goal; ) {
      const head = this.queue.first as Span;
      const count = Math.min(goal - target.filled, head.length);
      chargeCopy(count);
      target.holds.bytes.set(
        head.holds.bytes.subarray(head.offset, head.offset + count),
        target.offset + target.filled,
      );
      head.offset += count;
      head.length -= count;
      if (head.length === 0) this.queue.shift();
      this.queuedSize -= count;
      target.filled += count;
    }
    return isReady;
  }

  private takeFilled(): PullInto[] {
    const filled: PullInto[] = [];
    for (let next = this.pullIntos.first; next && this.queuedSize > 0 && this.fill(next); next = this.pullIntos.first)
      filled.push(this.pullIntos.shift() as PullInto);
    return filled;
  }

  /** Only after all the bookkeeping, because resolving a read can run a script. */
  private commit(targets: readonly PullInto[]): void {
    for (const target of targets) this.stream.fulfil(filledView(target), this.stream.state === "closed");
  }
}

function filledView({ type, holds, offset, filled }: PullInto): View {
  return createView(type, moveBuffer(holds), offset, filled);
}

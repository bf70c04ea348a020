// https://streams.spec.whatwg.org/#readable-stream-tee
import {
  bytesOf,
  createArray,
  createPromise,
  createUint8Array,
  type JSPromise,
  type Tracer,
  type Value,
} from "@stillpage/js-interpreter";
import { currentScope } from "../idl/index.js";
import { ByobReader, ByteController } from "./byte-controller.js";
import { DefaultController, type ReadableController } from "./controller.js";
import { DefaultReader, type ReadableStream, type Reader, type ReadRequest } from "./readable.js";
import { toView, type View } from "./views.js";

interface Branch {
  readonly controller: ReadableController;
  isCancelled: boolean;
  reason: Value;
  readsAgain: boolean;
}

class Tee {
  readonly branches: Branch[];
  private reader: Reader;
  private isReading = false;
  private readonly cancelled = createPromise();

  constructor(private readonly stream: ReadableStream) {
    this.reader = new DefaultReader(stream);
    const isOfBytes = stream.controller instanceof ByteController;
    this.branches = [0, 1].map(() => {
      const controller: ReadableController = isOfBytes
        ? new ByteController()
        : new DefaultController({ highWaterMark: 1 });
      const branch: Branch = { controller, isCancelled: false, reason: undefined, readsAgain: false };
      controller.start({ pull: () => this.pull(branch), cancel: (reason) => this.cancel(branch, reason), holds: this });
      return branch;
    });
    this.forwardErrors();
  }

  trace(tracer: Tracer): void {
    tracer.visit([this.stream, this.cancelled, ...this.branches.flatMap((each) => [each.controller, each.reason])]);
  }

  private forwardErrors(): void {
    const { reader } = this;
    const forward = (reason: Value): void => {
      if (this.reader !== reader) return;
      for (const { controller } of this.branches) controller.error(reason);
      this.end();
    };
    reader.closed.react(() => {}, forward, this);
  }

  private readerOf<T extends Reader>(Kind: new (stream: ReadableStream) => T): T {
    if (this.reader instanceof Kind) return this.reader;
    this.reader.release();
    const reader = new Kind(this.stream);
    this.reader = reader;
    this.forwardErrors();
    return reader;
  }

  private pull(branch: Branch): undefined {
    branch.readsAgain = this.isReading;
    if (this.isReading) return;
    this.isReading = true;
    const view = branch.controller instanceof ByteController ? branch.controller.byobRequest?.view : null;
    const filling = view ? branch : null;
    const request: ReadRequest = {
      // A microtask later, so that an error of the stream reaches the branches first.
      chunk: (chunk) => currentScope().queueMicrotask(() => this.distribute(chunk, filling), [this, chunk]),
      close: (empty) => this.close(empty, filling),
      error: () => {
        this.isReading = false;
      },
      holds: this,
    };
    if (view) this.readerOf(ByobReader).read(view, 1, request);
    else this.readerOf(DefaultReader).read(request);
  }

  /** `filling` is the branch whose own view was read into. */
  private distribute(chunk: Value, filling: Branch | null): void {
    const open = this.branches.filter((branch) => !branch.isCancelled);
    const keeper = filling ?? open[0];
    const chunks = open.map((branch) =>
      branch !== keeper && branch.controller instanceof ByteController
        ? createUint8Array(bytesOf(chunk) as Uint8Array)
        : chunk,
    );
    for (const branch of this.branches) branch.readsAgain = false;
    if (filling !== null && !filling.isCancelled) respondWith(filling, toView(chunk));
    for (const [index, branch] of open.entries()) if (branch !== filling) branch.controller.enqueue(chunks[index]);
    this.isReading = false;
    const next = this.branches.find((branch) => branch.readsAgain);
    if (next !== undefined) this.pull(next);
  }

  private close(empty: Value, filling: Branch | null): void {
    this.isReading = false;
    const open = this.branches.filter((branch) => !branch.isCancelled);
    for (const { controller } of open) controller.close();
    for (const branch of open) {
      if (branch === filling && empty !== undefined) respondWith(branch, toView(empty));
      else if (branch !== filling && branch.controller instanceof ByteController) branch.controller.finish();
    }
    this.end();
  }

  private end(): void {
    if (!this.branches.every((branch) => branch.isCancelled)) this.cancelled.resolve(undefined);
  }

  private cancel(branch: Branch, reason: Value): JSPromise {
    branch.isCancelled = true;
    branch.reason = reason;
    if (this.branches.every((each) => each.isCancelled))
      this.cancelled.resolve(this.stream.cancel(createArray(this.branches.map((each) => each.reason))));
    return this.cancelled;
  }
}

function respondWith({ controller }: Branch, view: View): void {
  if (controller instanceof ByteController && controller.byobRequest !== null)
    controller.respond(view.range.length, view);
}

export function tee(stream: ReadableStream): ReadableStream[] {
  return new Tee(stream).branches.map(({ controller }) => controller.stream);
}

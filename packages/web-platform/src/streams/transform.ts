// https://streams.spec.whatwg.org/#ts-model
import {
  asScriptThrow,
  createPromise,
  type JSPromise,
  ScriptThrow,
  type Tracer,
  typeError,
  type Value,
} from "@stillpage/js-interpreter";
import { DefaultController } from "./controller.js";
import { perform, transformed, typeErrorValue } from "./promises.js";
import type { ReadableStream } from "./readable.js";
import type { Strategy } from "./strategy.js";
import { WritableStream } from "./writable.js";

/** A page's or our own. `holds` shows the heap walk what its algorithms refer to. */
export interface Transformer {
  start?(controller: TransformController): Value;
  transform(chunk: Value, controller: TransformController): JSPromise | undefined;
  flush?(controller: TransformController): JSPromise | undefined;
  cancel?(reason: Value): JSPromise | undefined;
  readonly holds: unknown;
}

/** The two sides, and all that joins them. */
export class TransformController {
  readonly writable: WritableStream;
  readonly output: DefaultController;
  private hasBackpressure = true;
  private pressureChange = createPromise();
  private finished: JSPromise | null = null;
  private transformer: Transformer | null;

  constructor(transformer: Transformer, writableStrategy: Strategy, readableStrategy: Strategy) {
    const started = createPromise();
    this.transformer = transformer;
    this.writable = new WritableStream(
      {
        start: () => started,
        write: (chunk) => this.write(chunk),
        close: () =>
          this.endOutput(
            () => this.transformer?.flush?.(this),
            () => this.output.close(),
          ),
        abort: (reason) =>
          this.endOutput(
            () => this.transformer?.cancel?.(reason),
            () => this.output.error(reason),
          ),
        holds: this,
      },
      writableStrategy,
    );
    this.output = new DefaultController(readableStrategy);
    this.output.start({
      start: () => started,
      pull: () => this.setBackpressure(false),
      cancel: (reason) => this.cancel(reason),
      holds: this,
    });
    started.resolve(transformer.start?.(this));
  }

  get readable(): ReadableStream {
    return this.output.stream;
  }

  enqueue(chunk: Value): void {
    if (!this.output.isOpen) throw typeError("The readable side is closed or errored");
    try {
      this.output.enqueue(chunk);
    } catch (caught) {
      this.errorInput(asScriptThrow(caught).value);
      throw new ScriptThrow(this.readable.storedError);
    }
    if (!this.output.wantsChunks) this.setBackpressure(true);
  }

  error(reason: Value): void {
    this.output.error(reason);
    this.errorInput(reason);
  }

  terminate(): void {
    this.output.close();
    this.errorInput(typeErrorValue("The transform stream has been terminated"));
  }

  trace(tracer: Tracer): void {
    tracer.visit([this.writable, this.output, this.pressureChange, this.finished, this.transformer?.holds]);
  }

  private setBackpressure(isOn: boolean): JSPromise {
    if (isOn !== this.hasBackpressure) {
      this.pressureChange.resolve(undefined);
      this.pressureChange = createPromise();
      this.hasBackpressure = isOn;
    }
    return this.pressureChange;
  }

  private errorInput(reason: Value): void {
    this.transformer = null;
    this.writable.error(reason);
    this.setBackpressure(false);
  }

  private write(chunk: Value): JSPromise {
    const transform = (): JSPromise => {
      // The readable side is being cancelled, and the writable side will be errored when that is done.
      if (this.transformer === null && this.finished !== null)
        return transformed(this.finished, this, checked, checked);
      const fail = (reason: Value): never => {
        this.error(reason);
        throw new ScriptThrow(reason);
      };
      return transformed(
        perform(() => this.transformer?.transform(chunk, this)),
        this,
        () => undefined,
        fail,
      );
    };
    const checked = (): undefined => {
      if (this.writable.state === "erroring") throw new ScriptThrow(this.writable.storedError);
    };
    return this.hasBackpressure ? transformed(this.pressureChange, this, () => checked() ?? transform()) : transform();
  }

  private endOutput(algorithm: () => JSPromise | undefined, end: () => void): JSPromise {
    return this.finish(this.readable, algorithm, end, (reason) => this.output.error(reason));
  }

  private cancel(reason: Value): JSPromise {
    const fail = (error: Value): void => this.errorInput(error);
    return this.finish(
      this.writable,
      () => this.transformer?.cancel?.(reason),
      () => fail(reason),
      fail,
    );
  }

  /** One side has ended: runs the transformer's last algorithm, and then ends the other side. */
  private finish(
    other: ReadableStream | WritableStream,
    algorithm: () => JSPromise | undefined,
    end: () => void,
    fail: (reason: Value) => void,
  ): JSPromise {
    if (this.finished !== null) return this.finished;
    const finished = createPromise();
    this.finished = finished;
    const result = perform(algorithm);
    this.transformer = null;
    result.react(
      () => {
        if (other.state === "errored") return finished.reject(other.storedError);
        end();
        finished.resolve(undefined);
      },
      (reason) => {
        fail(reason);
        finished.reject(reason);
      },
      this,
    );
    return finished;
  }
}

export class TransformStream {
  readonly controller: TransformController;

  constructor(
    transformer: Transformer,
    writableStrategy: Strategy = { highWaterMark: 1 },
    readableStrategy: Strategy = { highWaterMark: 0 },
  ) {
    this.controller = new TransformController(transformer, writableStrategy, readableStrategy);
  }

  trace(tracer: Tracer): void {
    tracer.visit(this.controller);
  }
}

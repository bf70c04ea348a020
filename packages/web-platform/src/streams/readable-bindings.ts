// https://streams.spec.whatwg.org/#rs-class
import { lazy, rangeError, TypedArray, typeError, type Value } from "@stillpage/js-interpreter";
import type { AbortSignal } from "../events/index.js";
import {
  conversionError,
  defineInterface,
  definePartial,
  type IdlType,
  idl,
  operation,
  promiseOperation,
  staticOperation,
  toScript,
} from "../idl/index.js";
import { ByobReader, ByobRequest, ByteController } from "./byte-controller.js";
import { DefaultController, type ReadableController, type Source } from "./controller.js";
import { iterateStream, streamFrom } from "./iteration.js";
import { pipe } from "./pipe.js";
import { refused, scriptAlgorithm } from "./promises.js";
import { DefaultReader, promisedRead, ReadableStream, type Reader } from "./readable.js";
import { type StrategyInit, strategyInit, strategyOf } from "./strategy.js";
import { tee } from "./tee.js";
import { toView, type View } from "./views.js";
import type { WritableStream } from "./writable.js";

/** [EnforceRange] unsigned long long */
function count(): IdlType<number> {
  return idl.custom((value) => {
    const number = Math.trunc(idl.double.convert(value));
    if (number < 0 || number > Number.MAX_SAFE_INTEGER) throw conversionError("The value is out of range.");
    return number;
  });
}

function createStream(given: Value, init: StrategyInit): ReadableStream {
  const callback = idl.optional(idl.callback);
  const { start, pull, cancel, type, autoAllocateChunkSize } = idl
    .dictionary({
      start: callback,
      pull: callback,
      cancel: callback,
      type: idl.optional(idl.enumeration("bytes")),
      autoAllocateChunkSize: idl.optional(count()),
    })
    .convert(given);
  const source: Source<ReadableController> = {
    start: (controller) => start?.call(given, [toScript(controller)]),
    pull: scriptAlgorithm(pull, given),
    cancel: scriptAlgorithm(cancel, given),
    holds: [given, pull, cancel],
  };
  if (type === undefined) return new DefaultController(strategyOf(init, 1)).start(source).stream;
  if (init.size !== undefined) throw rangeError("The strategy of a byte stream cannot have a size function");
  const { highWaterMark } = strategyOf(init, 0);
  if (autoAllocateChunkSize === 0) throw typeError("autoAllocateChunkSize cannot be 0");
  return new ByteController(highWaterMark, autoAllocateChunkSize).start(source).stream;
}

function nonEmpty(view: View): View {
  if (view.range.length === 0) throw typeError("The view is empty or detached");
  return view;
}

function readInto(reader: ByobReader, view: View, { min }: { min: number }): Value {
  nonEmpty(view);
  const { length } = view instanceof TypedArray ? view : view.range;
  if (min === 0) throw typeError("min cannot be 0");
  if (min > length) throw rangeError("min cannot be more than the length of the view");
  return promisedRead((request) => reader.read(view, min, request));
}

function whileOpen<T extends ReadableController>(controller: T): T {
  if (!controller.isOpen) throw typeError("The stream is closed, closing or errored");
  return controller;
}

function controllerOf({ controller }: ByobRequest): ByteController {
  if (controller === null) throw typeError("The request has already been answered");
  return controller;
}

const readable = (): IdlType<ReadableStream> => idl.implementing("ReadableStream");
const anyValue = (): IdlType<Value> => idl.optional(idl.any);

export const readableBindings = [
  defineInterface({ name: "ReadableStream", impl: ReadableStream }, () => {
    const flag = idl.optional(idl.boolean, false);
    const signal = idl.optional(idl.implementing<AbortSignal>("AbortSignal"));
    const options = idl.dictionary({ preventAbort: flag, preventCancel: flag, preventClose: flag, signal });
    const writable = idl.implementing<WritableStream>("WritableStream");
    return {
      construct: staticOperation([idl.optional(idl.object), strategyInit()], createStream),
      statics: { from: staticOperation([idl.any], streamFrom) },
      attributes: { locked: (stream) => stream.isLocked },
      operations: {
        cancel: promiseOperation([anyValue()], (stream, reason) =>
          stream.isLocked ? refused("A stream that is locked cannot be cancelled") : stream.cancel(reason),
        ),
        getReader: operation([idl.dictionary({ mode: idl.optional(idl.enumeration("byob")) })], (stream, { mode }) =>
          mode === undefined ? new DefaultReader(stream) : new ByobReader(stream),
        ),
        pipeThrough: operation([idl.dictionary({ readable: readable(), writable }), options], (stream, pair, given) => {
          pipe(stream, pair.writable, given).handled = true;
          return pair.readable;
        }),
        pipeTo: promiseOperation([writable, options], pipe),
        tee: operation([], tee),
        values: operation([idl.dictionary({ preventCancel: flag })], (stream, { preventCancel }) =>
          iterateStream(stream, preventCancel),
        ),
      },
      members: [lazy(Symbol.asyncIterator, (_, prototype) => prototype.get("values"))],
    };
  }),
  defineInterface({ name: "ReadableStreamDefaultReader", impl: DefaultReader }, () => ({
    construct: staticOperation([readable()], (stream) => new DefaultReader(stream)),
    operations: { read: promiseOperation([], (reader) => promisedRead((request) => reader.read(request))) },
  })),
  defineInterface({ name: "ReadableStreamBYOBReader", impl: ByobReader }, () => ({
    construct: staticOperation([readable()], (stream) => new ByobReader(stream)),
    operations: {
      read: promiseOperation([idl.custom(toView), idl.dictionary({ min: idl.optional(count(), 1) })], readInto),
    },
  })),
  definePartial<Reader>(["ReadableStreamDefaultReader", "ReadableStreamBYOBReader"], () => ({
    attributes: { closed: (reader) => reader.closed },
    operations: {
      cancel: promiseOperation([anyValue()], (reader, reason) => reader.cancel(reason)),
      releaseLock: operation([], (reader) => reader.release()),
    },
  })),
  defineInterface({ name: "ReadableStreamDefaultController", impl: DefaultController }, () => ({
    operations: { enqueue: operation([anyValue()], (controller, chunk) => whileOpen(controller).enqueue(chunk)) },
  })),
  defineInterface({ name: "ReadableByteStreamController", impl: ByteController }, () => ({
    attributes: { byobRequest: (controller) => controller.byobRequest },
    operations: {
      enqueue: operation([idl.custom(toView)], (controller, view) => whileOpen(controller).enqueue(nonEmpty(view))),
    },
  })),
  definePartial<ReadableController>(["ReadableStreamDefaultController", "ReadableByteStreamController"], () => ({
    attributes: { desiredSize: (controller) => controller.desiredSize },
    operations: {
      close: operation([], (controller) => whileOpen(controller).close()),
      error: operation([anyValue()], (controller, reason) => controller.error(reason)),
    },
  })),
  defineInterface({ name: "ReadableStreamBYOBRequest", impl: ByobRequest }, () => ({
    attributes: { view: (request) => request.view },
    operations: {
      respond: operation([count()], (request, written) => controllerOf(request).respond(written)),
      respondWithNewView: operation([idl.custom(toView)], (request, view) =>
        controllerOf(request).respond(view.range.length, view),
      ),
    },
  })),
];

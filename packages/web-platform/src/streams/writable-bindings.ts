// https://streams.spec.whatwg.org/#ws-class and #ts-class
import { rangeError, type Value } from "@stillpage/js-interpreter";
import {
  defineInterface,
  definePartial,
  type IdlType,
  idl,
  operation,
  promiseOperation,
  staticOperation,
  toScript,
} from "../idl/index.js";
import { refused, scriptAlgorithm } from "./promises.js";
import { type StrategyInit, strategyInit, strategyOf } from "./strategy.js";
import { TransformController, type Transformer, TransformStream } from "./transform.js";
import { type Sink, WritableController, WritableStream, Writer } from "./writable.js";

const anyValue = (): IdlType<Value> => idl.optional(idl.any);
const LOCKED = "The stream is locked to a writer";

function createWritable(given: Value, init: StrategyInit): WritableStream {
  const callback = idl.optional(idl.callback);
  const { start, write, close, abort, type } = idl
    .dictionary({ start: callback, write: callback, close: callback, abort: callback, type: anyValue() })
    .convert(given);
  if (type !== undefined) throw rangeError("A writable stream cannot have a type");
  const sink: Sink = {
    start: (controller) => start?.call(given, [toScript(controller)]),
    write: scriptAlgorithm(write, given),
    close: scriptAlgorithm(close, given),
    abort: scriptAlgorithm(abort, given),
    holds: [given, write, close, abort],
  };
  return new WritableStream(sink, strategyOf(init, 1));
}

function createTransform(given: Value, writable: StrategyInit, readable: StrategyInit): TransformStream {
  const callback = idl.optional(idl.callback);
  const types = { readableType: anyValue(), writableType: anyValue() };
  const { start, transform, flush, cancel, readableType, writableType } = idl
    .dictionary({ start: callback, transform: callback, flush: callback, cancel: callback, ...types })
    .convert(given);
  if (readableType !== undefined || writableType !== undefined)
    throw rangeError("A transform stream cannot have a type");
  const transformer: Transformer = {
    start: (controller) => start?.call(given, [toScript(controller)]),
    transform: transform ? scriptAlgorithm(transform, given) : (chunk, controller) => void controller.enqueue(chunk),
    flush: scriptAlgorithm(flush, given),
    cancel: scriptAlgorithm(cancel, given),
    holds: [given, transform, flush, cancel],
  };
  return new TransformStream(transformer, strategyOf(writable, 1), strategyOf(readable, 0));
}

export const writableBindings = [
  defineInterface({ name: "WritableStream", impl: WritableStream }, () => ({
    construct: staticOperation([idl.optional(idl.object), strategyInit()], createWritable),
    attributes: { locked: (stream) => stream.isLocked },
    operations: {
      abort: promiseOperation([anyValue()], (stream, reason) =>
        stream.isLocked ? refused(LOCKED) : stream.abort(reason),
      ),
      close: promiseOperation([], (stream) => (stream.isLocked ? refused(LOCKED) : stream.close())),
      getWriter: operation([], (stream) => new Writer(stream)),
    },
  })),
  defineInterface({ name: "WritableStreamDefaultWriter", impl: Writer }, () => ({
    construct: staticOperation([idl.implementing<WritableStream>("WritableStream")], (stream) => new Writer(stream)),
    attributes: {
      closed: (writer) => writer.closed,
      ready: (writer) => writer.ready,
      desiredSize: (writer) => writer.ownStream.desiredSize,
    },
    operations: {
      abort: promiseOperation([anyValue()], (writer, reason) => writer.ownStream.abort(reason)),
      close: promiseOperation([], (writer) => writer.ownStream.close()),
      write: promiseOperation([anyValue()], (writer, chunk) => writer.ownStream.write(chunk, writer)),
      releaseLock: operation([], (writer) => writer.release()),
    },
  })),
  defineInterface({ name: "WritableStreamDefaultController", impl: WritableController }, () => ({
    attributes: { signal: (controller) => controller.signal },
    operations: { error: operation([anyValue()], ({ stream }, reason) => stream.error(reason)) },
  })),
  defineInterface({ name: "TransformStream", impl: TransformStream }, () => ({
    construct: staticOperation([idl.optional(idl.object), strategyInit(), strategyInit()], createTransform),
  })),
  definePartial<TransformStream>(["TransformStream", "TextDecoderStream", "TextEncoderStream"], () => ({
    attributes: {
      readable: ({ controller }) => controller.readable,
      writable: ({ controller }) => controller.writable,
    },
  })),
  defineInterface({ name: "TransformStreamDefaultController", impl: TransformController }, () => ({
    attributes: { desiredSize: ({ output }) => output.desiredSize },
    operations: {
      enqueue: operation([anyValue()], (controller, chunk) => controller.enqueue(chunk)),
      error: operation([anyValue()], (controller, reason) => controller.error(reason)),
      terminate: operation([], (controller) => controller.terminate()),
    },
  })),
];

// https://encoding.spec.whatwg.org/#interface-textdecoderstream and #interface-textencoderstream
import { createUint8Array, type Value } from "@stillpage/js-interpreter";
import { defineInterface, idl, staticOperation, withDomErrors } from "../idl/index.js";
import { type TransformController, TransformStream } from "../streams/transform.js";
import { type Decoder, decoderArguments, decoderAttributes, decoderFor } from "./decoder.js";
import { bufferSource, encodeUtf8 } from "./text.js";

/** Enqueues what `convert` gives for each chunk, and what `finish` gives at the end, unless that is undefined. */
abstract class Converter extends TransformStream {
  constructor(convert: (chunk: Value) => Value, finish: () => Value) {
    const enqueue = (controller: TransformController, produce: () => Value): undefined => {
      const output = withDomErrors(produce);
      if (output !== undefined) controller.enqueue(output);
    };
    super({
      transform: (chunk, controller) => enqueue(controller, () => convert(chunk)),
      flush: (controller) => enqueue(controller, finish),
      holds: null,
    });
  }
}

class DecoderStream extends Converter {
  constructor(readonly decoder: Decoder) {
    const source = bufferSource();
    super(
      (chunk) => decoder.decode(source.convert(chunk), true) || undefined,
      () => decoder.decode(undefined, false) || undefined,
    );
  }
}

class EncoderStream extends Converter {
  constructor() {
    /** A leading surrogate whose other half may begin the next chunk. */
    let pending = "";
    const encode = (text: string): Value => (text === "" ? undefined : createUint8Array(encodeUtf8(text)));
    const convert = (chunk: Value): Value => {
      const text = pending + idl.DOMString.convert(chunk);
      pending = /[\ud800-\udbff]/.test(text.slice(-1)) ? text.slice(-1) : "";
      return encode(text.slice(0, text.length - pending.length));
    };
    super(convert, () => encode(pending));
  }
}

export const encodingStreamBindings = [
  defineInterface({ name: "TextDecoderStream", impl: DecoderStream }, () => ({
    construct: staticOperation(decoderArguments(), (label, options) => new DecoderStream(decoderFor(label, options))),
    attributes: decoderAttributes((stream: DecoderStream) => stream.decoder),
  })),
  defineInterface({ name: "TextEncoderStream", impl: EncoderStream }, () => ({
    construct: staticOperation([], () => new EncoderStream()),
    attributes: { encoding: () => "utf-8" },
  })),
];

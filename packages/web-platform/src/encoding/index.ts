// https://encoding.spec.whatwg.org/#api and https://html.spec.whatwg.org/multipage/webappapis.html#atob
import { DomError } from "@stillpage/html-parser";
import { chargeSteps, createUint8Array, TypedArray, type Value } from "@stillpage/js-interpreter";
import {
  conversionError,
  defineInterface,
  definePartial,
  GLOBAL_SCOPES,
  idl,
  operation,
  staticOperation,
} from "../idl/index.js";
import { decodeBase64, encodeBase64 } from "../network/base64.js";
import { Decoder, decoderArguments, decoderAttributes, decoderFor } from "./decoder.js";
import { encodingStreamBindings } from "./streams.js";
import { bufferSource, byteString, chargeDecoding, encodeUtf8 } from "./text.js";

class Encoder {}

function uint8Bytes(value: Value): Uint8Array {
  if (value instanceof TypedArray && value.view instanceof Uint8Array) return value.bytes;
  throw conversionError("The provided value is not of type 'Uint8Array'.");
}

function encodeInto(text: string, destination: Uint8Array): object {
  const { read, written } = new TextEncoder().encodeInto(text, destination);
  return { read, written };
}

function toBase64(text: string): string {
  if (/[\u0100-\uffff]/.test(text)) {
    throw new DomError(
      "InvalidCharacterError",
      "The string to be encoded contains characters outside of the Latin1 range.",
    );
  }
  chargeSteps(text.length * 2);
  chargeDecoding(text.length * 2);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return encodeBase64(bytes);
}

function fromBase64(text: string): string {
  chargeSteps(text.length);
  const bytes = decodeBase64(text);
  if (bytes === null) throw new DomError("InvalidCharacterError", "The string to be decoded is not correctly encoded.");
  return byteString(bytes);
}

export const encodingBindings = [
  ...encodingStreamBindings,
  defineInterface({ name: "TextEncoder", impl: Encoder }, () => ({
    construct: staticOperation([], () => new Encoder()),
    attributes: { encoding: () => "utf-8" },
    operations: {
      encode: operation([idl.optional(idl.DOMString, "")], (_, text) => createUint8Array(encodeUtf8(text))),
      encodeInto: operation([idl.DOMString, idl.custom(uint8Bytes)], (_, text, bytes) => encodeInto(text, bytes)),
    },
  })),
  defineInterface({ name: "TextDecoder", impl: Decoder }, () => {
    const flag = idl.optional(idl.boolean, false);
    return {
      construct: staticOperation(decoderArguments(), decoderFor),
      attributes: decoderAttributes((decoder: Decoder) => decoder),
      operations: {
        decode: operation(
          [idl.optional(bufferSource()), idl.dictionary({ stream: flag })],
          (decoder, bytes, { stream }) => decoder.decode(bytes, stream),
        ),
      },
    };
  }),
  definePartial(GLOBAL_SCOPES, () => ({
    operations: {
      btoa: operation([idl.DOMString], (_, text) => toBase64(text)),
      atob: operation([idl.DOMString], (_, text) => fromBase64(text)),
    },
  })),
];

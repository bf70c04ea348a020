// https://encoding.spec.whatwg.org/#api and https://html.spec.whatwg.org/multipage/webappapis.html#atob
import { asciiLowercase, createDecoder, DomError, encodingName, type StreamDecoder } from "@stillpage/html-parser";
import { chargeSteps, createUint8Array, rangeError, TypedArray, type Value } from "@stillpage/js-interpreter";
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
import { bufferSource, byteString, chargeDecoding, encodeUtf8 } from "./text.js";

class Encoder {}

class Decoder {
  private stream: StreamDecoder | null = null;

  constructor(
    readonly encoding: string,
    readonly options: { readonly fatal: boolean; readonly ignoreBOM: boolean },
  ) {}

  decode(bytes: Uint8Array | undefined, isPartial: boolean): string {
    chargeDecoding(bytes?.length ?? 0);
    this.stream ??= createDecoder(this.encoding, this.options);
    try {
      return this.stream.decode(bytes, { stream: isPartial });
    } catch (caught) {
      if (caught instanceof TypeError) throw conversionError("The encoded data was not valid.");
      throw caught;
    }
  }
}

function decoderFor(label: string, options: Decoder["options"]): Decoder {
  const name = encodingName(label);
  if (name !== null && name !== "replacement") return new Decoder(asciiLowercase(name), options);
  throw rangeError(`Failed to construct 'TextDecoder': The encoding label provided ('${label}') is invalid.`);
}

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
    const options = idl.dictionary({ fatal: flag, ignoreBOM: flag });
    return {
      construct: staticOperation([idl.optional(idl.DOMString, "utf-8"), options], decoderFor),
      attributes: {
        encoding: (decoder) => decoder.encoding,
        fatal: (decoder) => decoder.options.fatal,
        ignoreBOM: (decoder) => decoder.options.ignoreBOM,
      },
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

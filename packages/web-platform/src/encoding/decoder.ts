// https://encoding.spec.whatwg.org/#textdecodercommon
import { asciiLowercase, createDecoder, encodingName, type StreamDecoder } from "@stillpage/html-parser";
import { rangeError } from "@stillpage/js-interpreter";
import { conversionError, type Getter, type IdlType, idl } from "../idl/index.js";
import { chargeDecoding } from "./text.js";

export class Decoder {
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

export function decoderFor(label: string, options: Decoder["options"]): Decoder {
  const name = encodingName(label);
  if (name !== null && name !== "replacement") return new Decoder(asciiLowercase(name), options);
  throw rangeError(`The encoding label provided ('${label}') is invalid.`);
}

export function decoderArguments(): readonly [IdlType<string>, IdlType<Decoder["options"]>] {
  const flag = idl.optional(idl.boolean, false);
  return [idl.optional(idl.DOMString, "utf-8"), idl.dictionary({ fatal: flag, ignoreBOM: flag })];
}

export function decoderAttributes<Self>(decoderOf: (self: Self) => Decoder): Record<string, Getter<Self>> {
  return {
    encoding: (self) => decoderOf(self).encoding,
    fatal: (self) => decoderOf(self).options.fatal,
    ignoreBOM: (self) => decoderOf(self).options.ignoreBOM,
  };
}

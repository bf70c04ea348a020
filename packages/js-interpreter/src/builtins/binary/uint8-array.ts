import {
  chargeSteps,
  chargeString,
  createObject,
  describe,
  incompatibleReceiver,
  isObject,
  type JSObject,
  type Member,
  method,
  syntaxError,
  toBoolean,
  typeError,
  type Value,
} from "../../runtime/index.js";
import { allocateBytes } from "./buffer.js";
import { UINT8 } from "./element-type.js";
import { type Alphabet, Base64Decoder, type Decoded, decodeHex, encodeBase64, encodeHex } from "./text-codecs.js";
import { TypedArray } from "./typed-array.js";
import { createUint8Array } from "./typed-array-creation.js";

const STEPS_PER_CHARACTER = 4;

/** Reads a decoder's options, which may run a script, and gives the decoder. */
type Format = (text: string, options: Value) => (output: Uint8Array) => Decoded;

function readOption(options: Value, name: string): Value {
  if (options === undefined) return undefined;
  if (!isObject(options)) throw typeError("The options must be an object");
  return options.get(name);
}

/** One of `choices`, of which the first is the default. */
function readChoice<const T extends string>(options: Value, name: string, choices: readonly T[]): T {
  const given = readOption(options, name);
  const choice = given === undefined ? choices[0] : choices.find((allowed) => allowed === given);
  if (choice === undefined) throw typeError(`Invalid option ${name}: ${describe(given)}`);
  return choice;
}

function readAlphabet(options: Value): Alphabet {
  return readChoice(options, "alphabet", ["base64", "base64url"]);
}

const FORMATS: Record<string, Format> = {
  Base64(text, options) {
    const alphabet = readAlphabet(options);
    const lastChunk = readChoice(options, "lastChunkHandling", ["loose", "strict", "stop-before-partial"]);
    return (output) => new Base64Decoder(text, output, lastChunk).decode(alphabet);
  },
  Hex: (text) => (output) => decodeHex(text, output),
};

function decode(formatName: string, [text, options]: Value[], outputFor: (length: number) => Uint8Array): Decoded {
  if (typeof text !== "string") throw typeError("The input must be a string");
  const decodeInto = FORMATS[formatName](text, options);
  chargeSteps(text.length * STEPS_PER_CHARACTER);
  const decoded = decodeInto(outputFor(text.length));
  if (!decoded.isValid) throw syntaxError(`The input is not valid ${formatName.toLowerCase()}`);
  return decoded;
}

/** `behaviour` asks for the bytes only after it has read its options, which may detach them. */
function onBytes(name: string, length: number, behaviour: (bytes: () => Uint8Array, args: Value[]) => Value): Member {
  const fullName = `Uint8Array.prototype.${name}`;
  return method(name, length, (array, args) => {
    if (!(array instanceof TypedArray) || array.type !== UINT8) throw incompatibleReceiver(fullName, array);
    return behaviour(() => array.validate(fullName).bytes, args);
  });
}

function progressOf({ read, written }: Decoded): JSObject {
  const result = createObject();
  result.define("read", read);
  result.define("written", written);
  return result;
}

function charged(bytes: Uint8Array): Uint8Array {
  chargeString(bytes.length * 2);
  chargeSteps(bytes.length * 2);
  return bytes;
}

/** https://tc39.es/ecma262/#sec-additional-properties-of-the-uint8array-constructor */
export function uint8ArrayStatics(): Member[] {
  return Object.keys(FORMATS).map((formatName) =>
    method(`from${formatName}`, 1, (_, args) => {
      let output: Uint8Array = new Uint8Array(0);
      const { written } = decode(formatName, args, (length) => {
        output = allocateBytes(length);
        return output;
      });
      return createUint8Array(output.subarray(0, written));
    }),
  );
}

/** https://tc39.es/ecma262/#sec-additional-properties-of-the-uint8array-prototype-object */
export function uint8ArrayMembers(): Member[] {
  return [
    onBytes("toBase64", 0, (bytes, [options]) => {
      const alphabet = readAlphabet(options);
      const omitPadding = toBoolean(readOption(options, "omitPadding"));
      return encodeBase64(charged(bytes()), alphabet, omitPadding);
    }),
    onBytes("toHex", 0, (bytes) => encodeHex(charged(bytes()))),
    ...Object.keys(FORMATS).map((formatName) =>
      onBytes(`setFrom${formatName}`, 1, (bytes, args) => progressOf(decode(formatName, args, bytes))),
    ),
  ];
}

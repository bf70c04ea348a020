// https://w3c.github.io/webcrypto/#crypto-interface. The bytes come from the Realm's seed, so that a run replays.
import { DomError } from "@stillpage/html-parser";
import { chargeSteps, TypedArray, type Value } from "@stillpage/js-interpreter";
import type { Entropy } from "../group/entropy.js";
import {
  conversionError,
  defineInterface,
  definePartial,
  GLOBAL_SCOPES,
  idl,
  operation,
  sameObject,
} from "../idl/index.js";
import type { GlobalScope } from "./global-scope.js";

const MAX_BYTES = 65_536;
const STEPS_PER_BYTE = 16;

export class Crypto {
  constructor(private readonly entropy: Entropy) {}

  fill(array: Value): Value {
    if (!(array instanceof TypedArray)) throw conversionError("parameter 1 is not of type 'ArrayBufferView'.");
    if (array.type.name.startsWith("Float"))
      throw new DomError("TypeMismatchError", "The array is not of an integer type.");
    const { bytes } = array;
    if (bytes.length > MAX_BYTES)
      throw new DomError("QuotaExceededError", `The array is longer than ${MAX_BYTES} bytes.`);
    bytes.set(this.draw(bytes.length));
    return array;
  }

  /** https://www.rfc-editor.org/rfc/rfc9562#name-uuid-version-4 */
  uuid(): string {
    const bytes = this.draw(16);
    bytes[6] = (bytes[6] & 0x0f) | 0x40;
    bytes[8] = (bytes[8] & 0x3f) | 0x80;
    const hex = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
    return hex.replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
  }

  private draw(count: number): Uint8Array {
    chargeSteps(count * STEPS_PER_BYTE);
    return this.entropy.bytes(count);
  }
}

export const cryptoBindings = [
  defineInterface({ name: "Crypto", impl: Crypto }, () => ({
    operations: {
      getRandomValues: operation([idl.any], (crypto, array) => crypto.fill(array)),
      randomUUID: operation([], (crypto) => crypto.uuid()),
    },
  })),
  definePartial<GlobalScope>(GLOBAL_SCOPES, () => ({
    attributes: { crypto: sameObject((scope) => new Crypto(scope.group.entropy)) },
  })),
];

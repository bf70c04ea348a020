import { chargeSteps, chargeString, type Member, method, scriptError, toStringValue } from "../runtime/index.js";

/** A code unit takes up to three bytes of UTF-8, each spelt with three characters. */
const MAX_ENCODED_GROWTH = 9;
const STEPS_PER_UNIT = 4;

function codingFunction(name: string, growth: number, convert: (text: string) => string): Member {
  return method(name, 1, (_, args) => {
    const text = toStringValue(args[0]);
    chargeSteps((text.length + 4) * STEPS_PER_UNIT);
    chargeString(text.length * growth);
    try {
      return convert(text);
    } catch (error) {
      throw error instanceof URIError ? scriptError("URIError", "URI malformed") : error;
    }
  });
}

/** https://tc39.es/ecma262/#sec-uri-handling-functions, with Annex B's `escape` and `unescape`. */
export function uriFunctions(): Member[] {
  return [
    codingFunction("decodeURI", 1, decodeURI),
    codingFunction("decodeURIComponent", 1, decodeURIComponent),
    codingFunction("encodeURI", MAX_ENCODED_GROWTH, encodeURI),
    codingFunction("encodeURIComponent", MAX_ENCODED_GROWTH, encodeURIComponent),
    codingFunction("escape", MAX_ENCODED_GROWTH, escape),
    codingFunction("unescape", 1, unescape),
  ];
}

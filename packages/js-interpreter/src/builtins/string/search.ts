import { chargeBytes, chargeSteps } from "../../runtime/index.js";

/** The host's search can take the product of the two lengths, so it gets only short needles. */
const MAX_HOST_NEEDLE_LENGTH = 32;

/** Knuth–Morris–Pratt from `from`, in direction `step`. Returns the index of the last unit compared, or -1. */
function scanLinearly(text: string, needle: string, from: number, step: 1 | -1): number {
  chargeSteps(needle.length);
  chargeBytes(needle.length * Int32Array.BYTES_PER_ELEMENT);
  const origin = step > 0 ? 0 : needle.length - 1;
  const borders = new Int32Array(needle.length);
  const extend = (matched: number, unit: number): number => {
    let length = matched;
    while (length > 0 && needle.charCodeAt(origin + length * step) !== unit) length = borders[length - 1];
    return needle.charCodeAt(origin + length * step) === unit ? length + 1 : 0;
  };
  for (let index = 1; index < needle.length; index++) {
    borders[index] = extend(borders[index - 1], needle.charCodeAt(origin + index * step));
  }
  for (let index = from, matched = 0; index >= 0 && index < text.length; index += step) {
    chargeSteps(1);
    matched = extend(matched, text.charCodeAt(index));
    if (matched === needle.length) return index;
  }
  return -1;
}

/** https://tc39.es/ecma262/#sec-stringindexof, where `from` is within the text. */
export function indexOfText(text: string, needle: string, from: number): number {
  if (needle.length > text.length - from) return -1;
  if (needle.length > MAX_HOST_NEEDLE_LENGTH) {
    const last = scanLinearly(text, needle, from, 1);
    return last < 0 ? -1 : last - needle.length + 1;
  }
  const index = text.indexOf(needle, from);
  chargeSteps(((index < 0 ? text.length : index) - from) >> (needle.length === 1 ? 3 : 1));
  return index;
}

/** https://tc39.es/ecma262/#sec-stringlastindexof */
export function lastIndexOfText(text: string, needle: string, from: number): number {
  const start = Math.min(from, text.length - needle.length);
  if (start < 0) return -1;
  if (needle.length > MAX_HOST_NEEDLE_LENGTH) return scanLinearly(text, needle, start + needle.length - 1, -1);
  const index = text.lastIndexOf(needle, start);
  chargeSteps(((start - index) * (needle.length + 1)) / 8);
  return index;
}

export function hasTextAt(text: string, needle: string, index: number): boolean {
  if (index < 0 || index + needle.length > text.length) return false;
  chargeSteps(needle.length >> 1);
  return text.startsWith(needle, index);
}

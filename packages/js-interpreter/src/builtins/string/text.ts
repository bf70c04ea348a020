import {
  chargeBytes,
  chargeSteps,
  chargeString,
  holding,
  isNullish,
  MAX_STRING_LENGTH,
  refuseString,
  Size,
  type Traceable,
  type Tracer,
  toStringValue,
  typeError,
  type Value,
} from "../../runtime/index.js";

/** V8 copies a shorter slice, and makes a longer one a view that keeps its whole parent alive. */
const MIN_VIEW_LENGTH = 13;
const MAX_UNCHECKED_PARENT_LENGTH = 255;
const ROPE_NODE_BYTES = 32;
const APPEND_STEPS = 3;
const LONG_MARK_RUN = 32;

/** The `this` of a method of `String.prototype`, as a string. */
export function thisText(thisValue: Value, methodName: string): string {
  if (typeof thisValue === "string") return thisValue;
  if (isNullish(thisValue)) throw typeError(`String.prototype.${methodName} called on null or undefined`);
  return toStringValue(thisValue);
}

/** Lengths in one class differ by less than a factor of 16. */
function sizeClass(length: number): number {
  return Math.clz32(length) >> 2;
}

/** A charged slice. One far shorter than its parent is copied, or it would keep memory that the heap walk cannot see. */
export function sliceText(text: string, start: number, end: number): string {
  const slice = text.substring(start, end);
  const { length } = slice;
  if (
    length < MIN_VIEW_LENGTH ||
    text.length <= MAX_UNCHECKED_PARENT_LENGTH ||
    sizeClass(length) === sizeClass(text.length)
  ) {
    chargeBytes(Size.String);
    return slice;
  }
  chargeString(length);
  return ` ${slice}`.slice(1);
}

/** Charges for normalising or collating. The host sorts a run of combining marks in quadratic time. */
export function chargeUnicodeScan(text: string): void {
  chargeSteps(text.length * 4);
  if (text.length < LONG_MARK_RUN) return;
  const marksInLongRuns = text.length - text.replace(/[\p{M}\p{Grapheme_Extend}]{32}/gu, "").length;
  chargeSteps(marksInLongRuns ** 2);
}

/** A string that grows piece by piece within the budgets. */
export class TextBuilder implements Traceable {
  text = "";
  private pieces = 0;

  append(piece: string): void {
    const length = this.text.length + piece.length;
    if (length > MAX_STRING_LENGTH) refuseString(length);
    chargeSteps(APPEND_STEPS + (piece.length >> 4));
    chargeBytes(ROPE_NODE_BYTES + piece.length);
    this.pieces++;
    this.text += piece;
  }

  appendSlice(source: string, start: number, end: number): void {
    if (start < end) this.append(sliceText(source, start, end));
  }

  trace(tracer: Tracer): void {
    tracer.bytes(this.text.length + this.pieces * ROPE_NODE_BYTES);
  }
}

export function buildText(write: (builder: TextBuilder) => void): string {
  const builder = new TextBuilder();
  holding(builder, () => write(builder));
  return builder.text;
}

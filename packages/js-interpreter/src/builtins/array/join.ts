import {
  chargeBytes,
  chargeSteps,
  chargeString,
  defineFunction,
  holding,
  Intrinsic,
  invoke,
  isCallable,
  isNullish,
  type JSObject,
  type Member,
  method,
  nested,
  Size,
  toObject,
  toStringValue,
  type Value,
} from "../../runtime/index.js";
import { objectToString } from "../object/prototype.js";
import { getElement } from "./elements.js";
import type { SequenceKind } from "./sequence.js";

const JOIN_STEPS = 20;
const PART_STEPS = 4;
const JOIN_STACK_BYTES = 1024;

/** The arrays being joined. Browsers give "" for one that contains itself, and pages rely on that. */
const Joining = new Intrinsic((): JSObject[] => []);

function join(sequence: JSObject, length: number, separator: string, format: (element: Value) => string): string {
  const joining = Joining.of();
  chargeSteps(JOIN_STEPS + (joining.length >> 2));
  if (joining.includes(sequence)) return "";
  joining.push(sequence);
  try {
    const parts: string[] = [];
    const total = nested(() => holding(parts, () => collectParts(sequence, length, format, parts)), JOIN_STACK_BYTES);
    chargeString(total + (length - 1) * separator.length);
    return parts.join(separator);
  } finally {
    joining.pop();
  }
}

/** Returns the total length of the parts. */
function collectParts(sequence: JSObject, length: number, format: (element: Value) => string, parts: string[]): number {
  let total = 0;
  for (let index = 0; index < length; index++) {
    const element = getElement(sequence, index);
    const part = isNullish(element) ? "" : format(element);
    chargeSteps(PART_STEPS);
    chargeBytes(Size.Word);
    total += part.length;
    parts.push(part);
  }
  return total;
}

/** https://tc39.es/ecma262/#sec-array.prototype.tostring, which typed arrays share. */
export const ArrayToString: Intrinsic = defineFunction("toString", 0, (thisValue) => {
  const array = toObject(thisValue);
  const joinMethod = array.get("join");
  return isCallable(joinMethod) ? joinMethod.call(array, []) : objectToString(array);
});

/** `join` and `toLocaleString`. */
export function joinMembers(kind: SequenceKind): Member[] {
  return [
    method("join", 1, (thisValue, args) => {
      const sequence = kind.open(thisValue, "join");
      const length = kind.lengthOf(sequence);
      const separator = args[0] === undefined ? "," : toStringValue(args[0]);
      return length === 0 ? "" : join(sequence, length, separator, toStringValue);
    }),
    method("toLocaleString", 0, (thisValue, [locales, options]) => {
      const sequence = kind.open(thisValue, "toLocaleString");
      const length = kind.lengthOf(sequence);
      const format = (element: Value): string => toStringValue(invoke(element, "toLocaleString", [locales, options]));
      return length === 0 ? "" : join(sequence, length, ",", format);
    }),
  ];
}

// The host's parser is native code, and takes linear time. Only plain data comes out of it, and is copied.
import {
  Attr,
  chargeBytes,
  chargeSteps,
  createArray,
  createObject,
  enterStack,
  holding,
  leaveStack,
  Size,
  stringKey,
  type Value,
} from "../../runtime/index.js";
import { LEVEL_STACK_BYTES, VALUE_STEPS } from "./reader.js";

/** What the host builds is outside the heap budget until it is copied, so it must stay small. */
const MAX_LENGTH = 2 ** 18;

/** `open` holds the objects and lists still being filled, for the heap walk. */
function copy(data: unknown, open: unknown[]): Value {
  chargeSteps(VALUE_STEPS);
  if (typeof data === "string") chargeBytes(Size.String + data.length);
  if (typeof data !== "object" || data === null) return data as Value;
  enterStack(LEVEL_STACK_BYTES);
  try {
    if (Array.isArray(data)) {
      const array = createArray();
      open.push(array);
      for (let at = 0; at < data.length; at++) array.append(copy(data[at], open));
      return array;
    }
    const object = createObject();
    open.push(object);
    const names = Object.keys(data);
    for (let at = 0; at < names.length; at++) {
      chargeBytes(names[at].length);
      object.add(stringKey(names[at]), copy((data as Record<string, unknown>)[names[at]], open), Attr.All);
    }
    return object;
  } finally {
    open.pop();
    leaveStack(LEVEL_STACK_BYTES);
  }
}

/** Undefined for text that is long or is no JSON: `JsonReader` meters the first, and says what is wrong with the second. */
export function readWithHost(text: string): Value {
  if (text.length > MAX_LENGTH) return undefined;
  chargeSteps(text.length);
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    return undefined;
  }
  const open: unknown[] = [];
  return holding(open, () => copy(data, open));
}

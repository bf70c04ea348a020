import { agent } from "./agent.js";
import { isNullish, isObject, type Value } from "./value.js";

/** https://tc39.es/ecma262/#sec-IsHTMLDDA-internal-slot */
export function isHtmlDda(value: Value): boolean {
  return isObject(value) && agent.interpreter?.htmlDdaObjects?.has(value) === true;
}

/** https://tc39.es/ecma262/#sec-toboolean */
export function toBoolean(value: Value): boolean {
  return !!value && !isHtmlDda(value);
}

/** Whether `value == null`. */
export function isLooselyNull(value: Value): boolean {
  return isNullish(value) || isHtmlDda(value);
}

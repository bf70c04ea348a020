import {
  Attr,
  agent,
  chargeBytes,
  chargeSteps,
  chargeString,
  createArray,
  createObject,
  indexKey,
  isObject,
  JSObject,
  lengthOf,
  rangeError,
  Size,
  type Tracer,
  toBoolean,
  toNumber,
  toObject,
  toStringValue,
  typeError,
  type Value,
} from "../../runtime/index.js";

export type HostOptions = Record<string, string | number | boolean>;

/** How to convert each option, in the order in which they are read. */
export type OptionTable = Readonly<Record<string, "string" | "number" | "boolean" | "stringOrBoolean">>;

/** The host's own default would be the machine's. */
const LAST_RESORT_LOCALE = "en-US";
const MAX_TAG_LENGTH = 1024;
const TAG_STEPS = 2000;
export const HOST_CALL_STEPS = 400;
/** What the host's library allocates for one formatter, outside the heap that scripts see. */
export const HOST_OBJECT_BYTES = 16_384;

/** A script's object with one of the host's behind it, which never leaves. */
export class HostBacked<Host> extends JSObject {
  /** `format` or `compare`, once asked for. */
  bound: JSObject | undefined = undefined;

  constructor(
    prototype: JSObject,
    readonly brand: string,
    readonly host: Host,
  ) {
    super(prototype);
    chargeBytes(HOST_OBJECT_BYTES);
  }

  override trace(tracer: Tracer): void {
    super.trace(tracer);
    tracer.bytes(HOST_OBJECT_BYTES);
    tracer.visit(this.bound);
  }
}

export function isBacked<Host>(value: Value, brand: string): value is HostBacked<Host> {
  return value instanceof HostBacked && value.brand === brand;
}

/** Calls the host's `Intl`, and turns its complaints into the script's own errors. */
export function askHost<T>(ask: () => T, steps: number = HOST_CALL_STEPS): T {
  chargeSteps(steps);
  try {
    return ask();
  } catch (error) {
    if (error instanceof RangeError) throw rangeError(error.message);
    if (error instanceof TypeError) throw typeError(error.message);
    throw error;
  }
}

/** Copies what the host's `Intl` answered: primitives, in arrays and plain objects. */
export function fromHost(data: unknown): Value {
  if (typeof data === "string") chargeString(data.length);
  if (typeof data === "string" || typeof data === "number" || typeof data === "boolean") return data;
  if (typeof data !== "object" || data === null) return undefined;
  chargeSteps(HOST_CALL_STEPS);
  if (Array.isArray(data)) return createArray(data.map(fromHost));
  const object = createObject();
  for (const [key, value] of Object.entries(data)) object.add(key, fromHost(value), Attr.All);
  return object;
}

/** A tag, code or option value. None that is valid is long, and the host is slow on those that are. */
export function toIdentifier(value: Value): string {
  const text = toStringValue(value);
  if (text.length > MAX_TAG_LENGTH) throw rangeError("Incorrect locale information provided");
  chargeSteps(text.length ** 2);
  return text;
}

export function toTag(value: Value): string {
  if (isBacked<Intl.Locale>(value, "Locale")) return value.host.toString();
  if (typeof value !== "string" && !isObject(value)) throw typeError("Language ID should be string or object.");
  return toIdentifier(value);
}

/** https://tc39.es/ecma402/#sec-canonicalizelocalelist */
export function canonicalLocales(locales: Value): string[] {
  const canonical = (value: Value): string => {
    const tag = toTag(value);
    chargeBytes(Size.String + tag.length);
    return askHost(() => Intl.getCanonicalLocales(tag)[0], TAG_STEPS);
  };
  if (locales === undefined) return [];
  if (typeof locales === "string" || isBacked(locales, "Locale")) return [canonical(locales)];
  const list = toObject(locales);
  const tags = new Set<string>();
  for (let index = 0, length = lengthOf(list); index < length; index++) {
    if (list.has(indexKey(index))) tags.add(canonical(list.get(indexKey(index))));
  }
  // The host looks for duplicates by comparing every pair.
  chargeSteps(tags.size ** 2);
  return [...tags];
}

export function withDefaultLocale(tags: readonly string[]): string[] {
  return [...tags, agent.interpreter.hooks.locale(), LAST_RESORT_LOCALE];
}

/** With `coerce`, a primitive stands for its wrapper, as the older constructors allow. */
export function readOptions(value: Value, table: OptionTable, coerce: boolean): HostOptions {
  const options: HostOptions = {};
  if (value === undefined) return options;
  if (!coerce && !isObject(value)) throw typeError("Incorrect options information provided");
  const object = toObject(value);
  for (const [name, type] of Object.entries(table)) {
    const option = object.get(name);
    if (option === undefined) continue;
    if (type === "number") options[name] = toNumber(option);
    else if (type === "boolean") options[name] = toBoolean(option);
    else if (type === "stringOrBoolean" && (option === true || !toBoolean(option))) options[name] = toBoolean(option);
    else options[name] = toIdentifier(option);
  }
  return options;
}

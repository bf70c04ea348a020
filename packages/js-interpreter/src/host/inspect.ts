import { TypedArray } from "../builtins/binary/typed-array.js";
import { Collection } from "../builtins/collections/collection.js";
import { JSMap } from "../builtins/collections/map.js";
import { DateObject } from "../builtins/date.js";
import { JSProxy } from "../builtins/reflection/proxy.js";
import { RegExpObject } from "../builtins/regexp/regexp-object.js";
import { formatFlags } from "../regexp/flags.js";
import {
  Attr,
  chargeSteps,
  chargeString,
  constructorName,
  ErrorObject,
  isObject,
  JSArray,
  type JSObject,
  JSPromise,
  type Key,
  type Primitive,
  PrimitiveObject,
  peek,
  StringObject,
  toStringValue,
  type Value,
} from "../runtime/index.js";
import { Closure } from "../vm/closure.js";
import { errorHeader } from "../vm/stack-trace.js";

const MAX_DEPTH = 2;
const MAX_ITEMS = 100;
const MAX_NESTED_STRING = 10_000;
/** After this much text, the rest is summarised. */
const MAX_CHARACTERS = 100_000;
const ITEM_STEPS = 120;

function quote(text: string): string {
  const shown = JSON.stringify(text.slice(0, MAX_NESTED_STRING)).slice(1, -1).replaceAll('\\"', '"');
  return `'${shown.replaceAll("'", "\\'")}'${text.length > MAX_NESTED_STRING ? "..." : ""}`;
}

function showPrimitive(value: Primitive): string {
  if (typeof value === "string") return quote(value);
  if (typeof value === "bigint") return `${toStringValue(value)}n`;
  return Object.is(value, -0) ? "-0" : String(value);
}

function showKey(key: Key): string {
  if (typeof key === "symbol") return `[${String(key)}]`;
  return typeof key === "string" && /^[A-Za-z_$][\w$]*$/.test(key) ? key : quote(`${key}`);
}

/** The text of an object that is shown without its properties, or null. */
function showAtom(object: JSObject): string | null {
  if (object.isCallable()) {
    const name = peek(object, "name");
    const label = typeof name === "string" && name !== "" ? name : null;
    if (object instanceof Closure && object.routine.isClass) return `[class ${label ?? "(anonymous)"}]`;
    return label === null ? "[Function (anonymous)]" : `[Function: ${label}]`;
  }
  if (object instanceof ErrorObject) return errorHeader(object);
  if (object instanceof RegExpObject) return `/${object.pattern.source || "(?:)"}/${formatFlags(object.pattern.flags)}`;
  if (object instanceof DateObject)
    return Number.isNaN(object.time) ? "Invalid Date" : new Date(object.time).toISOString();
  if (object instanceof PrimitiveObject || object instanceof StringObject)
    return `[${constructorName(object)}: ${showPrimitive(object.primitive)}]`;
  return null;
}

class Inspector {
  private readonly ancestors: JSObject[] = [];
  private characters = 0;

  show(value: Value): string {
    const text = isObject(value) ? this.showObject(value) : showPrimitive(value);
    chargeSteps(ITEM_STEPS + (text.length >> 2));
    this.characters += text.length;
    return text;
  }

  private showObject(object: JSObject): string {
    if (this.ancestors.includes(object)) return "[Circular]";
    const atom = showAtom(object);
    if (atom !== null) return atom;
    const name = object instanceof JSProxy ? "Proxy" : constructorName(object);
    if (this.ancestors.length > MAX_DEPTH || this.characters > MAX_CHARACTERS) return `[${name}]`;

    this.ancestors.push(object);
    const items = [...this.contents(object), ...this.properties(object)];
    this.ancestors.pop();
    const body = items.length === 0 ? "" : ` ${items.join(", ")} `;
    if (object instanceof JSArray) return name === "Array" ? `[${body}]` : `${name}(${object.length}) [${body}]`;
    if (object instanceof TypedArray) return `${name}(${object.length}) [${body}]`;
    if (object instanceof Collection) return `${name}(${object.table.size}) {${body}}`;
    return name === "Object" ? `{${body}}` : `${name} {${body}}`;
  }

  private list(count: number, item: (index: number) => string): string[] {
    const items = Array.from({ length: Math.min(count, MAX_ITEMS) }, (_, index) => item(index));
    return count > MAX_ITEMS ? [...items, `... ${count - MAX_ITEMS} more items`] : items;
  }

  /** What an object holds besides named properties. */
  private contents(object: JSObject): string[] {
    if (object instanceof JSArray)
      return this.list(object.length, (index) => this.ownValue(object, index) ?? "<empty>");
    if (object instanceof TypedArray) return this.list(object.length, (index) => this.show(object.read(index)));
    if (object instanceof JSProxy) return [this.show(object.target)];
    if (object instanceof JSPromise) {
      if (object.state === "pending") return ["<pending>"];
      return [`${object.state === "rejected" ? "<rejected> " : ""}${this.show(object.result)}`];
    }
    if (!(object instanceof Collection)) return [];
    const entries = object.table.entries.entries();
    return this.list(object.table.size, () => {
      const [key, value] = entries.next().value as [Value, Value];
      return object instanceof JSMap ? `${this.show(key)} => ${this.show(value)}` : this.show(key);
    });
  }

  private properties(object: JSObject): string[] {
    const isList = object instanceof JSArray;
    chargeSteps(object.shape.count + (isList ? 0 : object.elements.length));
    const keys: Key[] = isList ? [] : Object.keys(object.elements).map(Number);
    for (const { key, flags } of object.shape.properties()) {
      if (flags & Attr.Enumerable && !(isList && typeof key === "number")) keys.push(key);
    }
    return this.list(keys.length, (index) => `${showKey(keys[index])}: ${this.ownValue(object, keys[index])}`);
  }

  private ownValue(object: JSObject, key: Key): string | null {
    if (typeof key === "number" && key in object.elements) return this.show(object.elements[key]);
    const property = object.shape.find(key);
    if (property === undefined) return null;
    return property.flags & Attr.Accessor ? "[Getter]" : this.show(object.readSlot(property) as Value);
  }
}

/** One line that shows a value, in the style of Node's console. It runs no getter, trap or `toString`. */
export function inspect(value: Value): string {
  return new Inspector().show(value);
}

function showArgument(value: Value): string {
  return typeof value === "string" ? value : inspect(value);
}

function substitute(specifier: string, value: Value): string {
  if (specifier === "%c") return "";
  if (specifier === "%s") return showArgument(value);
  if (specifier === "%o" || specifier === "%O") return inspect(value);
  if (isObject(value) || typeof value === "symbol") return "NaN";
  const text = toStringValue(value);
  return `${specifier === "%f" ? Number.parseFloat(text) : Number.parseInt(text, 10)}`;
}

/** The line that `console.log(...args)` prints: https://console.spec.whatwg.org/#formatter */
export function formatLog(args: readonly Value[]): string {
  const [first] = args;
  let used = 0;
  const parts: string[] = [];
  if (typeof first === "string" && args.length > 1) {
    used = 1;
    const fill = (specifier: string): string =>
      specifier === "%%" ? "%" : used < args.length ? substitute(specifier, args[used++]) : specifier;
    chargeSteps(first.length);
    parts.push(first.replace(/%[sdifoOc%]/g, fill));
  }
  for (const value of args.slice(used)) parts.push(showArgument(value));
  chargeString(parts.reduce((length, part) => length + part.length + 1, 0));
  return parts.join(" ");
}

export interface ErrorSummary {
  readonly name: string;
  readonly message: string;
  readonly stack?: string;
}

/** A thrown value as plain data, found without running any script. One that is not like an error is named "Error". */
export function errorSummary(thrown: Value): ErrorSummary {
  const [name, message, stack] = ["name", "message", "stack"].map((key) => peek(thrown, key));
  if (!(thrown instanceof ErrorObject) && typeof message !== "string")
    return { name: "Error", message: showArgument(thrown) };
  const summary = {
    name: typeof name === "string" ? name : constructorName(thrown),
    message: message === undefined ? "" : showArgument(message),
  };
  return typeof stack === "string" ? { ...summary, stack } : summary;
}

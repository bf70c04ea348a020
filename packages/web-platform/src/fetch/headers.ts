// https://fetch.spec.whatwg.org/#headers-class
import { asciiLowercase } from "@stillpage/html-parser";
import { chargeBytes, isObject, type Tracer, type Value } from "@stillpage/js-interpreter";
import { chargeVisits, chargingText } from "../dom/metering.js";
import { conversionError, defineInterface, type IdlType, idl, operation, staticOperation } from "../idl/index.js";
import type { HeaderList } from "../protocol/records.js";
import { pairsFrom } from "../url/search-params.js";
import { isForbiddenHeader, isNoCorsSafelisted, isToken, normalizeValue } from "./http-syntax.js";

export type Guard = "none" | "request" | "request-no-cors" | "response" | "immutable";

const HEADER_BYTES = 96;

function checkedName(name: string): string {
  if (!isToken(name)) throw conversionError("Invalid name");
  return asciiLowercase(name);
}

export class Headers {
  /** By lower-case name; `name` is as it was first written. */
  private readonly fields = new Map<string, { readonly name: string; readonly values: string[] }>();
  private sorted: [string, string][] | null = null;

  /** `list` is taken as it is, past the guard. */
  constructor(
    readonly guard: Guard,
    list: HeaderList = [],
  ) {
    for (const [name, value] of list) this.add(name, value);
  }

  /** For a record. */
  get list(): HeaderList {
    return [...this.fields.values()].map(({ name, values }) => [name, chargingText(values.join(", "))]);
  }

  /** https://fetch.spec.whatwg.org/#concept-header-list-sort-and-combine */
  get entries(): [string, string][] {
    if (this.sorted !== null) return this.sorted;
    chargeVisits(this.fields.size * Math.log2(this.fields.size + 2));
    this.sorted = [...this.fields.keys()].sort().flatMap((name) => {
      const values = name === "set-cookie" ? this.values(name) : [this.get(name) ?? ""];
      return values.map((value): [string, string] => [name, value]);
    });
    return this.sorted;
  }

  values(name: string): string[] {
    return this.fields.get(checkedName(name))?.values ?? [];
  }

  get(name: string): string | null {
    const values = this.values(name);
    return values.length > 1 ? chargingText(values.join(", ")) : (values[0] ?? null);
  }

  append(name: string, value: string): void {
    const checked = this.admit(name, value, this.guard === "request-no-cors" ? this.get(name) : null);
    if (checked !== null) this.add(name, checked);
  }

  set(name: string, value: string): void {
    const checked = this.admit(name, value, null);
    if (checked === null) return;
    this.fields.get(checkedName(name))?.values.splice(0);
    this.add(name, checked);
  }

  delete(name: string): void {
    this.ensureMutable(name);
    this.fields.delete(checkedName(name));
    this.sorted = null;
  }

  fill(pairs: HeaderList): this {
    for (const [name, value] of pairs) this.append(name, value);
    return this;
  }

  copy(): Headers {
    return new Headers(this.guard, this.list);
  }

  trace(tracer: Tracer): void {
    for (const { name, values } of this.fields.values()) {
      tracer.bytes(HEADER_BYTES * values.length);
      tracer.visit([name, values]);
    }
  }

  private ensureMutable(name: string): void {
    checkedName(name);
    if (this.guard === "immutable") throw conversionError("Headers are immutable");
  }

  /** https://fetch.spec.whatwg.org/#headers-validate. Null when the guard drops the header. */
  private admit(name: string, given: string, existing: string | null): string | null {
    const value = normalizeValue(given);
    if (value === null) throw conversionError("Invalid value");
    this.ensureMutable(name);
    const isDropped =
      (this.guard === "request" && isForbiddenHeader(name, value)) ||
      (this.guard === "response" && /^set-cookie2?$/i.test(name)) ||
      (this.guard === "request-no-cors" &&
        !isNoCorsSafelisted(name, existing === null ? value : `${existing}, ${value}`));
    return isDropped ? null : value;
  }

  private add(name: string, value: string): void {
    chargeBytes(HEADER_BYTES);
    const key = asciiLowercase(name);
    const field = this.fields.get(key);
    if (field === undefined) this.fields.set(key, { name, values: [value] });
    else field.values.push(value);
    this.sorted = null;
  }
}

export function headersInit(): IdlType<HeaderList | undefined> {
  const convert = (value: Value): HeaderList => {
    if (!isObject(value)) throw conversionError("The provided value is not of type 'HeadersInit'.");
    return pairsFrom(value, idl.ByteString);
  };
  return idl.optional(idl.custom(convert));
}

export const headersBinding = defineInterface({ name: "Headers", impl: Headers }, () => {
  const text = idl.ByteString;
  return {
    construct: staticOperation([headersInit()], (pairs) => new Headers("none").fill(pairs ?? [])),
    operations: {
      append: operation([text, text], (headers, name, value) => headers.append(name, value)),
      delete: operation([text], (headers, name) => headers.delete(name)),
      get: operation([text], (headers, name) => headers.get(name)),
      getSetCookie: operation([], (headers) => headers.values("set-cookie")),
      has: operation([text], (headers, name) => headers.values(name).length > 0),
      set: operation([text, text], (headers, name, value) => headers.set(name, value)),
    },
    pairs: (headers) => headers.entries,
  };
});

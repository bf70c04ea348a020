import { invalidParams } from "./errors.js";

/** A protocol type, cut down to what can be checked. An optional field's name ends in "?". */
export type TypeSpec =
  | "any"
  | "boolean"
  | "integer"
  | "number"
  | "object"
  | "string"
  | { readonly oneOf: readonly string[] }
  | { readonly listOf: TypeSpec }
  | { readonly fields: Readonly<Record<string, TypeSpec>> };

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function fits(value: unknown, type: Extract<TypeSpec, string>): boolean {
  if (type === "any") return true;
  if (type === "integer") return Number.isInteger(value);
  if (type === "number") return Number.isFinite(value);
  return type === "object" ? isRecord(value) : typeof value === type;
}

/** Types vanish at run time, so this is what makes a handler's types true. As in Chromium, unknown fields are let by. */
export function validate(value: unknown, type: TypeSpec, path: string): void {
  if (typeof type === "string") {
    if (!fits(value, type)) throw invalidParams(`${path} must be of type ${type}`);
  } else if ("oneOf" in type) {
    if (!type.oneOf.includes(value as string)) throw invalidParams(`${path} must be one of ${type.oneOf.join(", ")}`);
  } else if ("listOf" in type) {
    if (!Array.isArray(value)) throw invalidParams(`${path} must be an array`);
    for (const [index, item] of value.entries()) validate(item, type.listOf, `${path}[${index}]`);
  } else {
    if (!isRecord(value)) throw invalidParams(`${path} must be an object`);
    for (const [key, fieldType] of Object.entries(type.fields)) {
      const name = key.replace("?", "");
      if (value[name] !== undefined) validate(value[name], fieldType, `${path}.${name}`);
      else if (name === key) throw invalidParams(`${path}.${name} is missing`);
    }
  }
}

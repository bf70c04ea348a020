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

type Check = (value: unknown, path: string) => void;

function checkOf(type: TypeSpec): Check {
  if (typeof type === "string") {
    return (value, path) => {
      if (!fits(value, type)) throw invalidParams(`${path} must be of type ${type}`);
    };
  }
  if ("oneOf" in type) {
    return (value, path) => {
      if (!type.oneOf.includes(value as string)) throw invalidParams(`${path} must be one of ${type.oneOf.join(", ")}`);
    };
  }
  if ("listOf" in type) {
    const checkItem = checkOf(type.listOf);
    return (value, path) => {
      if (!Array.isArray(value)) throw invalidParams(`${path} must be an array`);
      for (let index = 0; index < value.length; index++) checkItem(value[index], `${path}[${index}]`);
    };
  }
  const fields = Object.entries(type.fields).map(([key, fieldType]) => ({
    name: key.replace("?", ""),
    isRequired: !key.endsWith("?"),
    check: checkOf(fieldType),
  }));
  return (value, path) => {
    if (!isRecord(value)) throw invalidParams(`${path} must be an object`);
    for (const { name, isRequired, check } of fields) {
      const member = value[name];
      if (member !== undefined) check(member, `${path}.${name}`);
      else if (isRequired) throw invalidParams(`${path}.${name} is missing`);
    }
  };
}

/** Each is made when its type is first used. */
const checks = new Map<TypeSpec, Check>();

/** Types vanish at run time, so this is what makes a handler's types true. As in Chromium, unknown fields are let by. */
export function validate(value: unknown, type: TypeSpec, path: string): void {
  if (!checks.has(type)) checks.set(type, checkOf(type));
  (checks.get(type) as Check)(value, path);
}

// Strict checks of data from outside.
import { DriverError } from "./errors.js";

export const MAX_LIST = 100;

/** Throws unless the value fits. A message never quotes a value, which may be something that was to be typed. */
export type Check = (value: unknown, path: string) => void;
export type Shape = Readonly<Record<string, Check>>;

function invalid(message: string): never {
  throw new DriverError("invalid_params", `${message}.`);
}

export function must(be: string, accepts: (value: unknown) => boolean): Check {
  return (value, path) =>
    accepts(value) || invalid(`${path} ${value === undefined ? "is missing: it " : ""}must be ${be}`);
}

export function optional(check: Check): Check {
  return (value, path) => value === undefined || check(value, path);
}

export function string(least: number, most: number): Check {
  const fits = (value: unknown): boolean => typeof value === "string" && value.length >= least && value.length <= most;
  return must(`a string of ${least} to ${most} characters`, fits);
}

export function whole(least: number, most: number): Check {
  const fits = (value: unknown): boolean => Number.isInteger(value) && Number(value) >= least && Number(value) <= most;
  return must(`a whole number from ${least} to ${most}`, fits);
}

export function oneOf(...choices: string[]): Check {
  return must(`one of ${choices.join(", ")}`, (value) => choices.includes(value as string));
}

export function handle(be: string, pattern: RegExp): Check {
  return must(be, (value) => typeof value === "string" && pattern.test(value));
}

export function list(item: Check, least: number): Check {
  const fits = (value: unknown): boolean => Array.isArray(value) && value.length >= least && value.length <= MAX_LIST;
  return (value, path) => {
    must(`a list of ${least} to ${MAX_LIST} items`, fits)(value, path);
    for (const [index, each] of (value as unknown[]).entries()) item(each, `${path}[${index}]`);
  };
}

export const isObject = must(
  "an object",
  (value) => typeof value === "object" && value !== null && !Array.isArray(value),
);

export function object(shape: Shape, exactlyOne: readonly string[] = []): Check {
  return (value, path) => {
    isObject(value, path);
    const given = value as Record<string, unknown>;
    const extra = Object.keys(given).find((key) => !Object.hasOwn(shape, key));
    if (extra !== undefined) invalid(`${path} has no parameter ${JSON.stringify(extra.slice(0, 40))}`);
    for (const [key, check] of Object.entries(shape)) check(given[key], `${path}.${key}`);
    if (exactlyOne.length > 0 && exactlyOne.filter((key) => given[key] !== undefined).length !== 1)
      invalid(`${path} takes exactly one of ${exactlyOne.join(", ")}`);
  };
}

export const flag = must("true or false", (value) => typeof value === "boolean");

// Checks data that comes from a host or a file, and copies it, so that nothing outside can change a journal afterwards.
import { decodeBase64 } from "@stillpage/web-platform";

export type Schema<T = unknown> = (value: unknown, path: string) => T;

export function reject(path: string, expected: string, value: unknown): never {
  const shown =
    typeof value === "string"
      ? JSON.stringify(value.slice(0, 60))
      : value === null || typeof value !== "object"
        ? String(value)
        : Array.isArray(value)
          ? "a list"
          : "an object";
  throw new TypeError(`${path} must be ${expected}, not ${shown}`);
}

export function satisfying<T>(expected: string, accepts: (value: unknown) => boolean): Schema<T> {
  return (value, path) => (accepts(value) ? (value as T) : reject(path, expected, value));
}

export const text = satisfying<string>("a string", (value) => typeof value === "string");
export const flag = satisfying<boolean>("true or false", (value) => typeof value === "boolean");
export const number = satisfying<number>("a finite number", Number.isFinite);
export const amount = satisfying<number>(
  "a finite number from 0 up",
  (value) => Number.isFinite(value) && (value as number) >= 0,
);
export const absoluteUrl = satisfying<string>(
  "an absolute URL",
  (value) => typeof value === "string" && URL.canParse(value),
);

export function oneOf<const T extends string>(...choices: T[]): Schema<T> {
  return satisfying(`one of ${choices.map((choice) => `"${choice}"`).join(", ")}`, (value) =>
    choices.includes(value as T),
  );
}

/** A journal spells bytes as `{ base64 }`. */
export const bytes: Schema<Uint8Array> = (value, path) => {
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength).slice();
  const base64 = (value as { base64?: unknown } | null)?.base64;
  return (typeof base64 === "string" ? decodeBase64(base64) : null) ?? reject(path, "bytes", value);
};

export function optional<T>(schema: Schema<T>): Schema<T | undefined> {
  return (value, path) => (value === undefined ? undefined : schema(value, path));
}

export function listOf<T>(item: Schema<T>): Schema<T[]> {
  return (value, path) =>
    Array.isArray(value) ? value.map((each, index) => item(each, `${path}[${index}]`)) : reject(path, "a list", value);
}

const texts = listOf(text);

export const pairs = listOf((value, path): [string, string] => {
  const pair = texts(value, path);
  return pair.length === 2 ? [pair[0], pair[1]] : reject(path, "a name and a value", value);
});

type Fields<Shape> = { [K in keyof Shape]: Shape[K] extends Schema<infer T> ? T : never };

/** Keys outside the shape are dropped. */
export function object<Shape extends Record<string, Schema>>(shape: Shape): Schema<Fields<Shape>> {
  const keys = Object.keys(shape);
  const schemas = Object.values(shape);
  return (value, path) => {
    if (typeof value !== "object" || value === null || Array.isArray(value)) reject(path, "an object", value);
    const result: Record<string, unknown> = {};
    for (let i = 0; i < keys.length; i++) {
      const key = keys[i];
      const field = schemas[i]((value as Record<string, unknown>)[key], `${path}.${key}`);
      if (field !== undefined) result[key] = field;
    }
    return result as Fields<Shape>;
  };
}

/** The members of `Union` that `Name` can tag, less the tag. */
type Variant<Union, Tag extends keyof Union, Name> = Union extends unknown
  ? Name extends Union[Tag]
    ? Omit<Union, Tag>
    : never
  : never;

/** A union whose members are told apart by one key. The compiler checks that each has a schema which fits it. */
export function variants<Union extends Record<Tag, string>, Tag extends string>(
  tag: Tag,
  schemas: { [Name in Union[Tag]]: Schema<Variant<Union, Tag, Name>> },
): Schema<Union> {
  const tagged = object({ [tag]: oneOf(...Object.keys(schemas)) });
  return (value, path) => {
    const head = tagged(value, path);
    return Object.assign(head, schemas[head[tag] as Union[Tag]](value, path)) as unknown as Union;
  };
}

import fc from "fast-check";

/** Values at the edges of what a field might take. */
export const oddNumber = fc.constantFrom(0, 1, 2, 3, -1, 0.5, 100, 999, 65_536, 2 ** 31, 2 ** 53, 1e21, 1e308, -1e308);
export const oddText = fc.constantFrom(
  ...[
    "",
    " ",
    "a",
    "0",
    "-1",
    "*",
    "[",
    "%",
    "a b",
    "a;b=c",
    "a\r\nb",
    "\0",
    "é漢😀",
    "\ud800",
    "__proto__",
    "constructor",
  ],
  ...[
    "toString",
    "about:blank",
    "data:text/html,<p>a",
    "javascript:1",
    "https://app.test/",
    "HTTPS://APP.test:443/a?b#c",
  ],
  ...["https://", "blob:https://app.test/1", ".", "app.test", ".app.test", "/", "x".repeat(5000)],
);
export const oddValue: fc.Arbitrary<unknown> = fc.oneof(
  oddNumber,
  oddText,
  fc.constantFrom(null, true, false, [], {}, [null], [[]], [["a", "b"]], { toString: null, valueOf: null }),
);

/** `place` counts the values of a document, and `other` chooses one to copy. */
export type Edit = readonly [kind: "set" | "setAlike" | "delete" | "repeat" | "copy", place: number, other: unknown];

export const edits: fc.Arbitrary<Edit[]> = fc.array(
  fc.oneof(
    fc.tuple(fc.constant("set"), fc.nat(9999), oddValue),
    { weight: 3, arbitrary: fc.tuple(fc.constant("setAlike"), fc.nat(9999), fc.oneof(oddNumber, oddText)) },
    fc.tuple(fc.constantFrom("delete", "repeat", "copy"), fc.nat(9999), fc.nat(9999)),
  ),
  { minLength: 1, maxLength: 3 },
);

interface Slot {
  readonly holder: Record<string, unknown>;
  readonly key: string;
  readonly path: string;
}

function slotsOf(value: unknown, path: string): Slot[] {
  if (typeof value !== "object" || value === null) return [];
  const holder = value as Slot["holder"];
  return Object.keys(holder).flatMap((key) => [
    { holder, key, path: `${path}/${key}` },
    ...slotsOf(holder[key], `${path}/${key}`),
  ]);
}

/** A damaged copy of `data`, and what was done to it. Paths that `spared` matches are left alone. */
export function applyEdits(data: unknown, list: readonly Edit[], spared?: RegExp): { data: unknown; done: string[] } {
  const copy: unknown = JSON.parse(JSON.stringify(data));
  const done: string[] = [];
  for (const [kind, place, other] of list) {
    const fits = ({ holder, key, path }: Slot): boolean =>
      !spared?.test(path) && (kind !== "setAlike" || typeof holder[key] === typeof other);
    const slots = slotsOf(copy, "").filter(fits);
    if (slots.length === 0) continue;
    const { holder, key, path } = slots[place % slots.length];
    const source = kind === "copy" ? slots[Number(other) % slots.length] : { holder, key };
    const value = structuredClone(kind === "set" || kind === "setAlike" ? other : source.holder[source.key]);
    if (kind !== "delete" && kind !== "repeat") holder[key] = value;
    else if (Array.isArray(holder)) holder.splice(Number(key), ...((kind === "delete" ? [1] : [0, value]) as [number]));
    else delete holder[key];
    const isGone = kind === "delete" || (kind === "repeat" && !Array.isArray(holder));
    done.push(
      isGone ? `delete ${path}` : kind === "repeat" ? `repeat ${path}` : `set ${path} to ${JSON.stringify(value)}`,
    );
  }
  return { data: copy, done };
}

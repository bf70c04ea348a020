// The saved form of a Realm. docs/realm.md describes it.
import { encodeBase64, type RealmSettings } from "@stillpage/web-platform";
import { parseInput } from "../realm/input-schema.js";
import type { AnswerInput, RealmInput } from "../realm/inputs.js";
import { parseSettings } from "../realm/options.js";
import type { Realm } from "../realm/realm.js";
import { amount, flag, listOf, object, optional, reject, type Schema, text } from "../realm/schema.js";

export const JOURNAL_FORMAT = 1;

/** One input as a Realm keeps it. */
export interface Entry {
  readonly input: RealmInput;
  /** The answers to the dialogs and synchronous requests that the input set off, in order. */
  readonly answers: AnswerInput[];
  /** A digest of each output, and last of the failure, if the input failed. */
  readonly outputs: string[];
}

type Saved<T> = T extends Uint8Array
  ? { readonly base64: string }
  : T extends object
    ? { readonly [K in keyof T]: Saved<T[K]> }
    : T;

/** Plain JSON data. It holds all that was typed and received, so keep it as you would a password. */
export interface Journal {
  readonly format: number;
  /** The version of the engine that wrote it. */
  readonly engine: string;
  readonly options: RealmSettings;
  readonly entries: readonly Saved<Entry>[];
  /** A digest of the page's HTML after the last entry. */
  readonly page?: string;
  /** The Realm passed `max_journal_bytes`, and its entries are gone. */
  readonly overflowed?: boolean;
}

export class JournalError extends Error {
  override readonly name = "JournalError";

  constructor(
    readonly code: "malformed" | "newer" | "overflowed" | "diverged",
    message: string,
    /** Of a replay that diverged: the index of the first entry that differs. */
    readonly entry?: number,
    /** Of a replay that diverged: the Realm, with every entry applied all the same. */
    readonly realm?: Realm,
  ) {
    super(message);
  }
}

export function overflowError(what: string, { limits }: RealmSettings): JournalError {
  return new JournalError(
    "overflowed",
    `Cannot ${what}: the journal passed max_journal_bytes (${limits.max_journal_bytes}) and was dropped`,
  );
}

export function toSaved<T>(value: T): Saved<T> {
  if (value instanceof Uint8Array) return { base64: encodeBase64(value) } as Saved<T>;
  if (Array.isArray(value)) return value.map(toSaved) as Saved<T>;
  if (typeof value !== "object" || value === null) return value as Saved<T>;
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, toSaved(member)])) as Saved<T>;
}

/** Roughly what plain data takes in memory. */
export function sizeOf(value: unknown): number {
  if (typeof value === "string" || value instanceof Uint8Array) return value.length + 16;
  if (typeof value !== "object" || value === null) return 8;
  let size = 32;
  for (const key in value) size += sizeOf((value as Record<string, unknown>)[key]);
  return size;
}

const answer: Schema<AnswerInput> = (value, path) => {
  const input = parseInput(value, path);
  return input.type === "dialog" || input.type === "response" || input.type === "failure"
    ? input
    : reject(path, "an answer", input.type);
};

const contents = object({
  engine: text,
  options: parseSettings,
  entries: listOf(object({ input: parseInput, answers: listOf(answer), outputs: listOf(text) })),
  page: optional(text),
  overflowed: optional(flag),
});

export function parseJournal(value: unknown): ReturnType<typeof contents> {
  try {
    const { format } = object({ format: amount })(value, "journal");
    if (format > JOURNAL_FORMAT) {
      throw new JournalError(
        "newer",
        `The journal has format ${format}, and this Stillpage reads up to ${JOURNAL_FORMAT}: upgrade Stillpage`,
      );
    }
    if (format !== JOURNAL_FORMAT) reject("journal.format", String(JOURNAL_FORMAT), format);
    return contents(value, "journal");
  } catch (error) {
    throw error instanceof TypeError
      ? new JournalError("malformed", `The journal is damaged: ${error.message}`)
      : error;
  }
}

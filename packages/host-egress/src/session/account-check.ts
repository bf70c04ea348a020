// The host's part of a saved session goes into the report as it is, so each of its fields is checked.
import type { HostAccount } from "./report.js";

type Test = (value: unknown) => boolean;

const isText: Test = (value) => typeof value === "string";
const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const optional =
  (test: Test): Test =>
  (value) =>
    value === undefined || test(value);
const listOf =
  (test: Test): Test =>
  (value) =>
    Array.isArray(value) && value.every(test);

const AMENDMENT = new Map<string, Test>([
  ["state", (value) => ["held", "sent", "refused", "failed"].includes(value as string)],
  ["status", Number.isInteger],
  ["reason", isText],
  ["redirectedTo", isText],
]);

const isAmendment: Test = (value) =>
  isRecord(value) && Object.entries(value).every(([key, field]) => field === undefined || AMENDMENT.get(key)?.(field));

const FIELDS: Readonly<Record<keyof HostAccount, Test>> = {
  status: optional(Number.isInteger),
  idOffset: Number.isInteger,
  amendments: (value) => isRecord(value) && Object.values(value).every(isAmendment),
  notes: listOf(isText),
  faults: listOf(isText),
  limitsHit: optional(listOf((error) => isRecord(error) && [error.name, error.message, error.limit].every(isText))),
};

/** The path of the first field that is not as a session writes it. */
export function damageIn(account: unknown): string | undefined {
  if (!isRecord(account)) return "account";
  const damaged = Object.entries(FIELDS).find(([name, test]) => !test(account[name]));
  return damaged && `account.${damaged[0]}`;
}

import type { EngineCache } from "@stillpage/web-platform";
import type { RealmInput } from "../realm/inputs.js";
import { type ApplyResult, Machine } from "../realm/machine.js";
import type { RealmOutput } from "../realm/outputs.js";
import { Realm } from "../realm/realm.js";
import { ENGINE_VERSION } from "../version.js";
import { JournalError, overflowError, parseJournal } from "./format.js";

const MAX_SHOWN = 160;

function describeInput(input: RealmInput): string {
  if ("selector" in input) return `${input.type} ${JSON.stringify(input.selector)}`;
  return "id" in input ? `${input.type} for record ${input.id}` : input.type;
}

function describeOutput(output: RealmOutput): string {
  const shown =
    output.type === "request" ? { type: "request", method: output.record.method, url: output.record.url } : output;
  const json = JSON.stringify(shown);
  return json.length > MAX_SHOWN ? `${json.slice(0, MAX_SHOWN)}…` : json;
}

function describeDifference(
  recorded: readonly string[],
  replayed: readonly string[],
  { outputs, error }: ApplyResult,
): string | null {
  const at = replayed.findIndex((digest, index) => digest !== recorded[index]);
  if (at < 0)
    return recorded.length > replayed.length
      ? `it gave ${replayed.length} outputs, where ${recorded.length} were recorded`
      : null;
  return at < outputs.length
    ? `its output ${at + 1} is now ${describeOutput(outputs[at])}`
    : `it now fails: ${error?.message}`;
}

/**
 * Rebuilds a Realm from its journal, with no host and no network. Throws a `JournalError` if the journal cannot be
 * read, or if the run differs from the recorded one.
 */
export function replay(journal: unknown, { cache }: { readonly cache?: EngineCache } = {}): Realm {
  const { engine, options, entries, page, overflowed } = parseJournal(journal);
  if (overflowed) throw overflowError("replay", options);

  const machine = new Machine(options, cache);
  let divergence: [entry: number, where: string] | undefined;
  for (const [index, { input, answers, outputs }] of entries.entries()) {
    const wasBlocked = machine.blocked !== null;
    const result = machine.apply(input, answers);
    const difference = describeDifference(outputs, wasBlocked ? [] : machine.lastDigests, result);
    if (difference !== null)
      divergence ??= [index, `at entry ${index + 1} of ${entries.length} (${describeInput(input)}): ${difference}`];
  }
  if (page !== undefined && page !== machine.pageDigest)
    divergence ??= [entries.length - 1, "in the page's HTML after the last entry"];

  const realm = new Realm(machine);
  if (divergence === undefined) return realm;
  const versions = engine === ENGINE_VERSION ? "" : ` (recorded by Stillpage ${engine}, replayed by ${ENGINE_VERSION})`;
  throw new JournalError("diverged", `The replay diverged ${divergence[1]}${versions}`, divergence[0], realm);
}

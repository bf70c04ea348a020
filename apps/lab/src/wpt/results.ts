/** Both engines' results name this host, so that a subtest with a URL in its name is the same subtest. */
export const HOST = "127.0.0.1:8000";

export interface Subtest {
  /** No other in the test has it. */
  readonly name: string;
  /** Null if it passed. */
  readonly failure: string | null;
}

export interface TestResult {
  readonly subtests: readonly Subtest[];
  /** What went wrong outside the subtests. */
  readonly problem: string | null;
  readonly timedOut: boolean;
}

/** As testharnessreport.js sends it, with the harness's own numbers for statuses. */
export interface ResultsMessage {
  readonly type: "results";
  readonly status: number;
  readonly message: string | null;
  readonly subtests: readonly (readonly [name: string, status: number, message: string | null])[];
}

const SUBTEST_STATUSES = ["passed", "failed", "timed out", "not run", "precondition failed"];
const HARNESS_STATUSES = ["ok", "error", "timeout", "precondition failed"];

export function readResults({ status, message, subtests }: ResultsMessage, host = HOST): TestResult {
  const counts = new Map<string, number>();
  const unique = (name: string): string => {
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return count === 1 ? name : `${name} (${count})`;
  };
  return {
    subtests: subtests.map(([name, code, reason]) => ({
      name: unique(String(name).replaceAll(host, HOST)),
      failure: code === 0 ? null : reason || SUBTEST_STATUSES[code],
    })),
    problem: status === 0 ? null : `harness ${HARNESS_STATUSES[status]}${message ? `: ${message}` : ""}`,
    timedOut: HARNESS_STATUSES[status] === "timeout",
  };
}

export function noResults(problem: string): TestResult {
  return { subtests: [], problem, timedOut: true };
}

export function passedNames({ subtests }: TestResult): string[] {
  return subtests.filter(({ failure }) => failure === null).map(({ name }) => name);
}

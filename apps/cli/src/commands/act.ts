import { type Session, SessionError } from "@stillpage/host-egress";
import type { ActionInput } from "@stillpage/page";
import { Browser } from "../browser.js";
import { Failure, usageError } from "../failure.js";
import type { PageFlags } from "../flags.js";
import { print, safeJson, warn } from "../output/terminal.js";
import { parseSource } from "../source.js";
import { pageFailure } from "./read.js";

interface StepForm {
  readonly operands: readonly string[];
  readonly build: (first: string, second: string) => ActionInput;
}

interface Step {
  /** Without what is typed, which may be a password. */
  readonly label: string;
  readonly action: ActionInput;
}

const STEP_FORMS = new Map<string, StepForm>([
  ["click", { operands: ["SELECTOR"], build: (selector) => ({ type: "click", selector }) }],
  ["fill", { operands: ["SELECTOR", "TEXT"], build: (selector, text) => ({ type: "fill", selector, text }) }],
  [
    "select",
    { operands: ["SELECTOR", "VALUE"], build: (selector, value) => ({ type: "select", selector, values: [value] }) },
  ],
  ["press", { operands: ["KEY"], build: (key) => ({ type: "press", key }) }],
]);

export const STEP_SYNTAX = [...STEP_FORMS].map(([verb, { operands }]) => [verb, ...operands].join(" ")).join(", ");

function parseSteps(words: readonly string[]): Step[] {
  const steps: Step[] = [];
  for (let at = 0; at < words.length; ) {
    const verb = words[at];
    const form = STEP_FORMS.get(verb);
    if (form === undefined) throw usageError(`"${verb}" is not a step: use ${STEP_SYNTAX}, and quote what has spaces`);
    const operands = words.slice(at + 1, at + 1 + form.operands.length);
    if (operands.length < form.operands.length) throw usageError(`${verb} needs ${form.operands.join(" and ")}`);
    steps.push({ label: `${verb} ${operands[0]}`, action: form.build(operands[0], operands[1]) });
    at += 1 + operands.length;
  }
  return steps;
}

/** Stops at the first step that fails. */
async function performAll(session: Session, steps: readonly Step[]): Promise<Failure | null> {
  for (const [index, { label, action }] of steps.entries()) {
    try {
      await session.perform(action);
    } catch (error) {
      if (!(error instanceof SessionError)) throw error;
      return new Failure(error.code, `step ${index + 1} (${label}) failed: ${error.message}`);
    }
  }
  return null;
}

export function act(name: string, words: string[], flags: PageFlags): Promise<number> {
  const source = parseSource(name);
  const steps = parseSteps(words);
  return Browser.run(flags, async (browser) => {
    const { session, notices } = await browser.open(source);
    // The steps go on, because a 401 or 403 page often holds the login form.
    const firstStatus = pageFailure(source.name, session);
    if (firstStatus?.code === "status") warn(firstStatus.message);
    const stepFailure = await performAll(session, steps);
    const failure = stepFailure ?? (session.faults.length > 0 ? pageFailure(source.name, session) : null);
    // The report is printed even so: the steps before may have sent something.
    const error = failure ? { code: failure.code, message: failure.message } : undefined;
    print(safeJson({ ...session.report(), error }, 2));
    [...notices(), ...(await browser.saveJournal(session))].forEach(warn);
    if (failure !== null) throw failure;
    return 0;
  });
}

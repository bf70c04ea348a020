import type { CommandParams } from "../interface/commands.js";
import { DriverError, type ErrorCode } from "../interface/errors.js";
import type { Outcome } from "../interface/results.js";
import { consentToDialog } from "./consent.js";
import { type Baseline, baseline, outcomeOf } from "./outcome.js";
import type { Step } from "./step.js";

/** A blocked page, or a browser's own page about a failed load, which no script can enter. */
const UNREADABLE: readonly ErrorCode[] = ["page_blocked", "restricted_page", "stale_ref"];
/** The failures that say what became of a navigation. */
const CONCLUSIVE: readonly ErrorCode[] = ["navigation_failed", "origin_not_granted", "restricted_page"];

/** Waits for a page that the command itself asked for, which must then be a granted one. */
export async function arrive(step: Step, before: Baseline): Promise<Outcome> {
  const settled = await step.tab.host.settle(step.run);
  await step.requireLive();
  return outcomeOf(step, before, { settled });
}

/** These are the ways back from a page outside the grant, so they may start on one. */
async function leave(step: Step, go: () => Promise<void>): Promise<Outcome> {
  const isOutside = (await step.locate()) !== null;
  const unread = { documents: step.tab.documents };
  const before = isOutside
    ? unread
    : await baseline(step).catch((error) => {
        // They are also the way out of a page that cannot be read for now.
        if (error instanceof DriverError && UNREADABLE.includes(error.code)) return unread;
        throw error;
      });
  if (isOutside) step.takeEvents();
  await consentToDialog(step);
  step.run.check();
  await go();
  if (isOutside) step.run.dialogs.length = 0;
  return arrive(step, before);
}

export function navigate(step: Step, { url }: CommandParams["navigate"]): Promise<Outcome> {
  step.run.requireGranted(url, "That address");
  return leave(step, () => step.tab.host.navigate(new URL(url).href, step.run));
}

/** It counts as input, since an agent that repeated an interrupted one would go back twice. */
export async function back(step: Step): Promise<Outcome> {
  try {
    return await leave(step, () => {
      step.run.inputs = 1;
      return step.tab.host.back(step.run);
    });
  } catch (error) {
    if (error instanceof DriverError && (error.details.nothingSent || CONCLUSIVE.includes(error.code)))
      step.run.inputs = 0;
    throw error;
  }
}

/** D7. */
export async function dialog(step: Step, { accept, text }: CommandParams["dialog"]): Promise<Outcome> {
  if (!step.services.host.capabilities.dialogs)
    throw new DriverError("unsupported_capability", "This backend cannot answer dialogs.", {
      next: "Ask the person to.",
    });
  const before = await baseline(step);
  step.tab.nextAnswer = { accept, ...(text !== undefined && { text }) };
  const note = `The next action's dialogs will be ${accept ? "accepted" : "dismissed"}: repeat the step that raised one.`;
  return outcomeOf(step, before, { settled: true, notes: [note] });
}

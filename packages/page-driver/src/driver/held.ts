// P6 and P8: requests that wait for a person.
import type { Holding } from "../interface/adapter.js";
import type { CommandParams } from "../interface/commands.js";
import { DriverError } from "../interface/errors.js";
import type { Outcome, Success } from "../interface/results.js";
import { baseline, outcomeOf } from "./outcome.js";
import type { LoggedRequest } from "./request-log.js";
import type { Step } from "./step.js";

export const HELD_MS = 10 * 60_000;

function holdingOf({ tab }: Step): Holding {
  if (tab.host.holding !== undefined) return tab.host.holding;
  throw new DriverError("unsupported_capability", "This backend holds no requests: it asks before it acts.");
}

function heldRequest({ tab }: Step, id: string): LoggedRequest {
  const entry = tab.requests.all().find(({ summary }) => summary.id === id);
  if (entry?.summary.state === "held") return entry;
  const { state, reason } = entry?.summary ?? { state: "not known" };
  throw new DriverError("request_not_held", `${id} is ${state}${reason ? ` (${reason})` : ""}.`);
}

/** Done before each command, which is soon enough, since only a command can send a request or see its state. */
export async function lapseOldRequests(step: Step): Promise<void> {
  const { tab, run, services } = step;
  const old = tab.requests.held().filter(({ since }) => services.clock.now() - since >= HELD_MS);
  if (old.length === 0 || (await step.locate()) !== null) return;
  for (const entry of old) await tab.host.holding?.deny(entry.key, run);
  step.takeEvents();
  for (const entry of old) entry.summary = { ...entry.summary, state: "denied", reason: "it lapsed after 10 minutes" };
}

export async function held(step: Step): Promise<Omit<Success<"held">, "ok">> {
  holdingOf(step);
  await baseline(step);
  return { ...step.header, requests: step.tab.requests.held().map((entry) => step.tab.requests.show(entry)) };
}

export async function deny(step: Step, { id }: CommandParams["deny"]): Promise<Outcome> {
  const holding = holdingOf(step);
  const before = await baseline(step);
  const { key } = heldRequest(step, id);
  await step.input(() => holding.deny(key, step.run));
  return outcomeOf(step, before);
}

export async function requestApproval(step: Step, { id }: CommandParams["requestApproval"]): Promise<Outcome> {
  const holding = holdingOf(step);
  await baseline(step);
  const entry = heldRequest(step, id);
  const { address, target } = entry;
  if (entry.asked)
    throw new DriverError("approval_unavailable", `${id} is still held. It was put to the person once already.`);
  entry.asked = true;
  const { method, url, fields } = step.tab.requests.show(entry);
  const answer = await step.ask({
    action: "send",
    ...(target && { target }),
    request: { method, url, ...(fields && { fields }) },
  });
  if (answer === "unavailable")
    throw new DriverError("approval_unavailable", `Nobody answered, and ${id} is still held.`);

  await lapseOldRequests(step);
  const before = await baseline(step);
  if (heldRequest(step, id).address !== address) throw new DriverError("request_not_held", `${id} has changed.`);
  if (answer === "deny") {
    await holding.deny(entry.key, step.run);
    throw new DriverError("approval_denied", `The person said no, and ${id} will never be sent.`);
  }
  // The person has agreed to the action, so the page may load what shows its result.
  holding.holdEverything(false);
  await step.input(() => holding.send(entry.key, step.run));
  const outcome = await outcomeOf(step, before);
  const { state, reason } = entry.summary;
  if (state === "failed")
    throw new DriverError("navigation_failed", `${id} may have left, but got no answer: ${reason}`);
  return outcome;
}

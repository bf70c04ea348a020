// P6 to P8: what is consequential, and what happens before it may take place.
import type { Aim } from "../interface/adapter.js";
import { DriverError } from "../interface/errors.js";
import type { ApprovalPrompt } from "../interface/host.js";
import type { Control, ElementRecord, NodeId, PageDocument } from "../interface/tree.js";
import { isSubmitButton } from "../policy/risky.js";
import { type Draft, draftRequest, submitterFor } from "../snapshot/forms.js";
import type { Target } from "../snapshot/items.js";
import type { PageView } from "../snapshot/page-view.js";
import { concealRequest, scrubRequest } from "./request-fields.js";
import type { Step } from "./step.js";

const MAX_TYPED = 160;

/** What an input would set off. */
export interface Stakes {
  readonly isRisky: boolean;
  readonly submits: boolean;
  readonly draft: Draft | null;
}

/** Everything about an action that a person's answer depends on. */
export interface Intent {
  readonly prompt: Pick<ApprovalPrompt, "action" | "key" | "typed">;
  readonly target?: Target;
  readonly stakes: Stakes;
}

export const NO_STAKES: Stakes = { isRisky: false, submits: false, draft: null };

function documentOf(view: PageView, { id }: ElementRecord): PageDocument {
  const owner = view.documents.find(({ controls }) => controls.some((control) => control.id === id));
  return view.target(id)?.document ?? owner ?? view.root;
}

/** By the name as the page gave it, which a redaction might have spoilt. */
function hasRiskyName(step: Step, view: PageView, { id }: ElementRecord): boolean {
  const target = view.target(id);
  const names = [target?.node.name, target?.name, target === undefined ? view.textOf(id) : undefined];
  return names.some((name) => name !== undefined && step.services.isRisky(name));
}

/** A click also lands on whatever control lies under the target's middle, or around the target. */
export function clickStakes(step: Step, view: PageView, target: Target, aim: Aim | null): Stakes {
  const labelled = (id: NodeId | undefined): Control[] =>
    target.document.controls.filter((control) => control.id === id);
  const touched = [target.element, ...(aim?.hit ?? []).flatMap((hit) => [hit, ...labelled(hit.control)])];
  const drafts = touched.map((element) => draftRequest(target.document, element, false));
  const isInForm = ({ id }: ElementRecord): boolean => labelled(id).some(({ form }) => form !== undefined);
  return {
    isRisky: touched.some((element) => view.target(element.id) !== undefined && hasRiskyName(step, view, element)),
    submits: touched.some((element) => isSubmitButton(element) && isInForm(element)),
    draft: drafts.find((draft) => draft !== null) ?? null,
  };
}

export function keyStakes(step: Step, view: PageView, receiver: ElementRecord | null, key: string): Stakes {
  if (key !== "Enter" && key !== "Space") return NO_STAKES;
  if (receiver === null) return { ...NO_STAKES, submits: key === "Enter" };
  const document = documentOf(view, receiver);
  const draft = draftRequest(document, receiver, key === "Enter");
  const takesText = /^(?:textbox|searchbox)$/.test(view.target(receiver.id)?.role ?? "");
  const pressed = [
    takesText && key === "Space" ? undefined : receiver,
    key === "Enter" && receiver.tag === "input" ? submitterFor(document, receiver) : undefined,
  ];
  return {
    isRisky: pressed.some((element) => element !== undefined && hasRiskyName(step, view, element)),
    submits: key === "Enter" || draft?.cause === "form",
    draft,
  };
}

export function needsApproval(step: Step, { isRisky, submits }: Stakes): boolean {
  return step.tab.host.holding === undefined && (isRisky || submits || step.run.answer.accept);
}

export function showDraft(step: Step, view: PageView, draft: Draft): NonNullable<ApprovalPrompt["request"]> {
  const { scrubber } = step.services;
  return scrubRequest(
    concealRequest(
      draft,
      view.documents.flatMap(({ controls }) => controls),
      scrubber,
    ),
    scrubber,
  );
}

async function askFirst(step: Step, view: PageView | undefined, { prompt, target, stakes }: Intent): Promise<void> {
  const { accept, text } = step.run.answer;
  const typed = (prompt.typed ?? text)?.slice(0, MAX_TYPED);
  const answer = await step.ask({
    ...prompt,
    action: stakes.isRisky || stakes.submits ? prompt.action : "confirm",
    ...(target && { target: target.line }),
    ...(target?.row && { row: target.row.slice(0, MAX_TYPED) }),
    ...(typed !== undefined && { typed }),
    ...(view && stakes.draft && { request: showDraft(step, view, stakes.draft) }),
    ...(accept && { acceptsDialog: true }),
  });
  if (answer === "deny") throw new DriverError("approval_denied", "The person said no, and nothing was done.");
  if (answer !== "allow")
    throw new DriverError(
      "approval_unavailable",
      "This needs a person's approval and nobody answered, so nothing was done.",
    );
}

function fingerprint({ target, stakes }: Intent): string {
  return JSON.stringify([target?.element.id, target?.line, target?.row, stakes]);
}

/** For a command with no target, which is consequential only if it accepts a dialog. */
export async function consentToDialog(step: Step): Promise<void> {
  step.tab.host.holding?.holdEverything(false);
  if (needsApproval(step, NO_STAKES))
    await askFirst(step, undefined, { prompt: { action: "confirm" }, stakes: NO_STAKES });
}

/**
 * Describes an action, and sees to it that its consequences are held or that a person agrees first. After a person's
 * answer it is described again, and must come out the same.
 */
export async function withConsent<Plan extends Intent>(
  step: Step,
  view: PageView,
  describe: (view: PageView) => Plan | Promise<Plan>,
): Promise<Plan> {
  const plan = await describe(view);
  step.tab.host.holding?.holdEverything(plan.stakes.isRisky);
  if (!needsApproval(step, plan.stakes)) return plan;
  await askFirst(step, view, plan);
  await step.requireSamePage();
  const again = await describe(await step.look());
  if (fingerprint(again) === fingerprint(plan)) return again;
  const now = again.target === undefined ? "" : ` The target is now: ${again.target.line}`;
  throw new DriverError("stale_ref", `The page changed while the person was deciding, so nothing was done.${now}`);
}

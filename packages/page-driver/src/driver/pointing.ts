// The commands of the pointer.
import type { Aim } from "../interface/adapter.js";
import type { CommandParams } from "../interface/commands.js";
import { DriverError } from "../interface/errors.js";
import type { Outcome, Preview } from "../interface/results.js";
import { whyUnreachable } from "../policy/reach.js";
import type { Target } from "../snapshot/items.js";
import type { PageView } from "../snapshot/page-view.js";
import { clickStakes, type Intent, NO_STAKES, needsApproval, showDraft, withConsent } from "./consent.js";
import { baseline, outcomeOf } from "./outcome.js";
import { Step } from "./step.js";

/** How many elements are watched to tell whether anything scrolled. */
const SCROLL_WITNESSES = 8;

export interface Pointed extends Intent {
  readonly target: Target;
  readonly aim: Aim;
}

export function refuseTarget(target: Target, reason: string, next?: string): never {
  throw new DriverError("element_not_interactable", `Cannot use ${target.line}: ${reason}.`, { next });
}

/** D3. */
export async function reach(step: Step, view: PageView, target: Target): Promise<Aim> {
  await step.requireSamePage();
  const aim = await step.page.aim(target.element.id, { scroll: true });
  const reason = whyUnreachable(target, aim, view);
  return reason === null && aim !== null ? aim : refuseTarget(target, reason ?? "it is not visible");
}

export async function planClick(step: Step, view: PageView, target: Target): Promise<Pointed> {
  const aim = await reach(step, view, target);
  return { prompt: { action: "click" }, target, aim, stakes: clickStakes(step, view, target, aim) };
}

export async function sendClick(
  step: Step,
  view: PageView,
  { target, aim, stakes }: Pointed,
  count: 1 | 2,
): Promise<void> {
  const { id } = target.element;
  let { point } = aim;
  if (step.page.highlight !== undefined) {
    await step.page.highlight(id).catch(() => undefined);
    // The page has had time to move.
    const again = await planClick(step, view, target);
    if (JSON.stringify(again.stakes) !== JSON.stringify(stakes))
      refuseTarget(target, "something else has moved under it");
    point = again.aim.point;
  }
  await step.input(() => step.page.click(id, point, count));
}

export async function click(step: Step, { ref, double }: CommandParams["click"]): Promise<Outcome> {
  const before = await baseline(step);
  const plan = await withConsent(step, before.view, (view) => planClick(step, view, step.resolve(ref, view)));
  await sendClick(step, before.view, plan, double ? 2 : 1);
  return outcomeOf(step, before, { target: plan.target });
}

export async function hover(step: Step, { ref }: CommandParams["hover"]): Promise<Outcome> {
  const before = await baseline(step);
  const { target, aim } = await withConsent(step, before.view, async (view) => ({
    ...(await planClick(step, view, step.resolve(ref, view))),
    stakes: NO_STAKES,
  }));
  await step.input(() => step.page.hover(target.element.id, aim.point));
  return outcomeOf(step, before, { target });
}

export async function scroll(step: Step, { direction, amount, ref }: CommandParams["scroll"]): Promise<Outcome> {
  const before = await baseline(step);
  const id = ref === undefined ? null : step.resolve(ref, before.view).element.id;
  const shown = before.view.lines.flatMap(({ items }) => items[0].id ?? []);
  const stride = Math.ceil(shown.length / SCROLL_WITNESSES);
  const witnesses = [id ?? [], shown.filter((_, index) => index % stride === 0)].flat();
  const measure = () => step.page.measure(witnesses).catch(() => step.page.measure([]));
  const start = await measure();
  await step.input(() => step.page.scroll(id, direction, amount === "half" ? 0.5 : 1));
  const settled = await step.tab.host.settle(step.run);
  if ((await step.locate()) !== null || step.tab.documents !== before.documents)
    return outcomeOf(step, before, { settled });
  const end = await measure();
  const { x, y } = end.viewport;
  let note = `Nothing was seen to scroll ${direction}.`;
  if (x !== start.viewport.x || y !== start.viewport.y) note = `Scrolled to x=${Math.round(x)} y=${Math.round(y)}.`;
  else if (JSON.stringify(end.boxes) !== JSON.stringify(start.boxes)) note = "A part of the page scrolled.";
  return outcomeOf(step, before, { settled, notes: [note] });
}

/** D8. */
export async function preview(step: Step, { ref }: CommandParams["preview"]): Promise<Preview> {
  const { services, run, tab } = step;
  const view = await step.look();
  const target = step.resolve(ref, view);
  run.answer = tab.nextAnswer ?? run.answer;
  const fork = tab.host.fork?.();
  if (fork !== undefined) {
    const copy = tab.copyOver(fork);
    try {
      return { kind: "fork", ...(await fork.use(run, (page) => click(new Step(services, run, copy, page), { ref }))) };
    } finally {
      await fork.close();
    }
  }
  const aim = await step.page.aim(target.element.id, { scroll: false });
  await step.requireSamePage();
  const isOutOfView = aim?.hit.length === 0 && !target.node.states?.disabled;
  const obstacle = isOutOfView ? null : whyUnreachable(target, aim, view);
  const stakes = clickStakes(step, view, target, aim);
  const unseen = isOutOfView ? " It is out of view, so whether something covers it is not known." : "";
  return {
    kind: "prediction",
    ...step.header,
    reachable: obstacle === null,
    ...(obstacle !== null && { obstacle }),
    needsApproval: needsApproval(step, stakes),
    request: stakes.draft && { ...showDraft(step, view, stakes.draft), cause: stakes.draft.cause },
    warning: `This is read from the markup. No event was fired, and the page's handlers may do otherwise.${unseen}`,
  };
}

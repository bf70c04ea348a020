import { type StateChange, watchState } from "@stillpage/dom-events";
import { chargeSteps } from "@stillpage/js-interpreter";
import type { Window } from "../window/window.js";

/** Of one element or sheet in one command, each followed by a measurement. */
const ORDINARY_SWITCHES = 100;
const STEPS_PER_NODE = 2000;
const MAX_REMEMBERED = 10_000;
/** Not the states of a value, since a script may well measure a thousand texts in one hidden control. */
const SWITCHED_STATES: ReadonlySet<StateChange> = new Set([
  "focus",
  "checked",
  "target",
  "popover-open",
  "modal",
  "state",
]);

/**
 * A state, a rule, or an attribute that `~` looks at can restyle far more than what `RepeatedLayouts` sees change.
 * A script that switches the same one over and over, and measures each time, pays for every node.
 */
export class RepeatedSwitches {
  private readonly pending = new Set<object>();
  private readonly counts = new Map<object, number>();
  private command = 0;

  constructor(private readonly window: Window) {
    watchState(window.document, (element, change) => {
      if (SWITCHED_STATES.has(change)) this.note(element);
    });
  }

  note(target: object): void {
    if (this.pending.size < MAX_REMEMBERED) this.pending.add(target);
  }

  charge(): void {
    if (this.pending.size === 0) return;
    const { document, group } = this.window;
    if (this.command !== group.budget.renewals || this.counts.size > MAX_REMEMBERED) this.counts.clear();
    this.command = group.budget.renewals;
    let most = 0;
    for (const target of this.pending) {
      const count = (this.counts.get(target) ?? 0) + 1;
      this.counts.set(target, count);
      most = Math.max(most, count);
    }
    this.pending.clear();
    if (most > ORDINARY_SWITCHES) chargeSteps(document.family.nextSerial * STEPS_PER_NODE);
  }
}

// The work of dom-events that grows with the page, charged to the script that asks for it. Each charge is the worst
// case and ignores that package's caches, which the host's reads also fill.
import { optionsOf } from "@stillpage/dom-events";
import type { Element } from "@stillpage/html-parser";
import { chargeVisits } from "../dom/metering.js";

/** A walk that only compares tags passes this many nodes in the time of one visit. */
const NODES_PER_VISIT = 8;

export function chargeTreeWalk({ document }: Element): void {
  chargeVisits(document.family.nextSerial / NODES_PER_VISIT);
}

/** A change to a radio button looks at all that share its name. */
export function chargeGroup(input: Element): void {
  chargeVisits(input.scope?.names.all(input.attribute("name") ?? "").length ?? 0);
}

export function chargeOptions(select: Element): void {
  chargeVisits(optionsOf(select).length / NODES_PER_VISIT);
}

/** `run`, after `charge` for its first argument. */
export function charged<Args extends unknown[], Result>(
  charge: (element: Element) => void,
  run: (element: Element, ...args: Args) => Result,
): typeof run {
  return (element, ...args) => {
    charge(element);
    return run(element, ...args);
  };
}

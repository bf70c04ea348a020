// https://html.spec.whatwg.org/multipage/interactive-elements.html#the-details-element
import { type Element, findDescendant } from "@stillpage/html-parser";
import { firstChildWithTag } from "../controls/disabled.js";
import { leaderBefore, setLeader } from "../state/leaders.js";
import { existingWidgetState, queueToggle } from "./widget-state.js";

export function summaryOf(details: Element): Element | null {
  return firstChildWithTag(details, "summary");
}

/** The `<details>` that this element opens and closes, if it is its summary. */
export function detailsOf(summary: Element): Element | null {
  const parent = summary.htmlTag === "summary" ? summary.parentElement : null;
  return parent?.htmlTag === "details" && summaryOf(parent) === summary ? parent : null;
}

export function toggleDetails(details: Element): void {
  details.toggleAttribute("open", !details.hasAttribute("open"));
}

/** The other open member of an open element's group. */
function rivalOf(details: Element): Element | null {
  const name = details.attribute("name");
  if (!name || !details.hasAttribute("open")) return null;
  const root = details.root();
  const isRival = (other: Element): boolean =>
    other !== details && other.htmlTag === "details" && other.attribute("name") === name && other.hasAttribute("open");
  if (!details.isConnected) return findDescendant(root, isRival);
  const leader = leaderBefore(details, root);
  return leader?.scope === root && isRival(leader) ? leader : null;
}

/** A newcomer gives way to the member that is open. */
function joinGroup(details: Element): void {
  if (rivalOf(details) !== null) details.removeAttribute("open");
  else if (details.hasAttribute("open")) setLeader(details, details.root());
}

export function detailsInserted(details: Element): void {
  if (details.hasAttribute("open") && existingWidgetState(details) === null) queueToggle(details, true);
  joinGroup(details);
}

export function detailsAttributeChanged(details: Element, name: string, old: string | null, now: string | null): void {
  if (name === "open" && (old === null) !== (now === null)) {
    queueToggle(details, now !== null);
    rivalOf(details)?.removeAttribute("open");
  }
  if (name === "open" || name === "name") joinGroup(details);
}

// https://html.spec.whatwg.org/multipage/interactive-elements.html#the-details-element
import { type Element, filterDescendants } from "@stillpage/html-parser";
import { firstChildWithTag } from "../controls/disabled.js";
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

function openOthersInGroup(details: Element): Element[] {
  const name = details.attribute("name");
  if (!name || !details.hasAttribute("open")) return [];
  const named =
    details.scope?.names.all(name) ?? filterDescendants(details.root(), (each) => each.attribute("name") === name);
  return named.filter((other) => other !== details && other.htmlTag === "details" && other.hasAttribute("open"));
}

export function detailsInserted(details: Element): void {
  if (!details.hasAttribute("open")) return;
  const isNew = existingWidgetState(details) === null;
  if (isNew) queueToggle(details, true);
  // A new member gives way to one that is already known, which among several new ones is the first.
  if (openOthersInGroup(details).some((other) => existingWidgetState(other) !== null)) details.removeAttribute("open");
}

export function detailsAttributeChanged(details: Element, name: string, old: string | null, now: string | null): void {
  if (name === "name" && openOthersInGroup(details).length > 0) details.removeAttribute("open");
  if (name !== "open" || (old === null) === (now === null)) return;
  queueToggle(details, now !== null);
  for (const other of openOthersInGroup(details)) other.removeAttribute("open");
}

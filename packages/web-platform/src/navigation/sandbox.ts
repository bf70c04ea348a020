// https://html.spec.whatwg.org/multipage/browsers.html#sandboxing
import { asciiLowercase, splitOnWhitespace } from "@stillpage/html-parser";
import type { Window } from "../window/window.js";
import type { Frame } from "./frame.js";

/** Each is granted by its name after "allow-". */
const ABILITIES = ["downloads", "forms", "modals", "popups", "same-origin", "scripts", "top-navigation"] as const;

export type Ability = (typeof ABILITIES)[number];

/** What the next document in `frame` may not do: all that its parent may not, and all that `sandbox` does not grant. */
export function sandboxOf({ owner, parent }: Frame): readonly Ability[] {
  const inherited = parent?.window.sandbox ?? [];
  const attribute = owner?.htmlTag === "iframe" ? owner.attribute("sandbox") : null;
  if (attribute === null) return inherited;
  // User activation is not tracked, so the grant that depends on it counts as the plain one.
  const grants = splitOnWhitespace(asciiLowercase(attribute)).map((token) => token.replace("-by-user-activation", ""));
  return ABILITIES.filter((ability) => inherited.includes(ability) || !grants.includes(`allow-${ability}`));
}

/** Whether the sandbox stops `what`. If so, a note says why nothing happened. */
export function sandboxStops({ sandbox, group }: Window, ability: Ability, what: string): boolean {
  if (!sandbox.includes(ability)) return false;
  group.reporter.note(`${what} was blocked: its frame is sandboxed without allow-${ability}.`);
  return true;
}

/** https://html.spec.whatwg.org/multipage/browsing-the-web.html#allowed-to-navigate */
export function sandboxStopsNavigation(source: Window, target: Frame, url: string): boolean {
  if (target === source.frame || target !== source.frame.top) return false;
  return sandboxStops(source, "top-navigation", `A navigation of the tab to ${url}`);
}

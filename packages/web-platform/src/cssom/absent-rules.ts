import type { Window } from "../window/window.js";

const ABSENT_RULES = /@(scope|starting-style)[\s({]/gi;

/**
 * Reports the at-rules that would change a page and that the cascade ignores. It goes by the text, comments included,
 * because a sheet is parsed only when something is read, and reading may cause no output.
 */
export function reportAbsentRules({ group }: Window, css: string): void {
  for (const [, name] of css.matchAll(ABSENT_RULES)) group.reporter.unsupported(`@${name.toLowerCase()}`);
}

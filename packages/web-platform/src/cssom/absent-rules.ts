import type { Window } from "../window/window.js";

const ABSENT_RULES = /@(scope|starting-style)[\s({]/gi;
const ANCHORING = /position-(?:anchor|area)\s*:|\banchor\(/i;
/** `zoom: 1` is an old browser's hack, and changes nothing. */
const ZOOMING = /zoom(?<![\w.#*-]zoom)\s*:\s*(?!1(?:\.0+)?(?![\d.%])|100%)[\d.]/i;

/**
 * Reports what would change a page or move its boxes, and the cascade ignores. It goes by the text, comments included,
 * because a sheet is parsed only when something is read, and reading may cause no output.
 */
export function reportAbsentRules({ group }: Window, css: string): void {
  for (const [, name] of css.matchAll(ABSENT_RULES)) group.reporter.unsupported(`@${name.toLowerCase()}`);
  if (ANCHORING.test(css)) group.reporter.unsupported("CSS anchor positioning");
  if (ZOOMING.test(css)) group.reporter.unsupported("CSS zoom");
}

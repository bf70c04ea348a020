import type { Element } from "@stillpage/html-parser";
import { keywordOf } from "../controls/input-type.js";
import { fire } from "../events/dispatch.js";
import { flatAncestry } from "../state/element-chain.js";
import { detailsOf } from "./details.js";

/** https://html.spec.whatwg.org/multipage/interaction.html#ancestor-revealing-algorithm, for a fragment's target. */
export function reveal(target: Element): void {
  const ancestry = flatAncestry(target);
  for (const [index, element] of ancestry.entries()) {
    if (keywordOf(element.attribute("hidden"), ["until-found"]) !== null) {
      fire(element, "beforematch", { bubbles: true });
      element.removeAttribute("hidden");
    }
    const isInContent = index > 0 && detailsOf(ancestry[index - 1]) !== element;
    if (element.htmlTag === "details" && isInContent) element.toggleAttribute("open", true);
  }
}

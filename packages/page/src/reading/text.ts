import { compareTreeOrder } from "@stillpage/html-parser";
import { checkVisibility, innerText, isRendered } from "@stillpage/layout";
import type { Window } from "@stillpage/web-platform";

/** The document's rendered text, shadow trees included, and then that of each frame that it shows. */
export function pageText({ document, styles, frame, presentation }: Window): string {
  const root = document.body ?? document.documentElement;
  // For an element that is not rendered, `innerText` would give all the text in it, scripts too.
  const own = presentation.readStyles(() =>
    root !== null && isRendered(styles, root) ? innerText(styles, root, { shadowTrees: true }) : "",
  );
  const frames = [...frame.children]
    .filter(([owner, child]) => child.hasWindow && checkVisibility(styles, owner, { visibility: true }))
    .sort(([a], [b]) => compareTreeOrder(a, b));
  return [own, ...frames.map(([, child]) => pageText(child.window))].filter((text) => text !== "").join("\n\n");
}

import { innerText } from "@stillpage/layout";
import type { Window } from "@stillpage/web-platform";

export function pageText({ document, styles }: Window): string {
  const root = document.body ?? document.documentElement;
  return root === null ? "" : innerText(styles, root);
}

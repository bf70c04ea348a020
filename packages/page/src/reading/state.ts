import { controlValue, isChecked, isSelected } from "@stillpage/dom-events";
import { type Element, forEachShadowIncluding, serializeChildren } from "@stillpage/html-parser";
import type { Window, WindowGroup } from "@stillpage/web-platform";

/** What a control holds, which its markup does not show. */
function controlState(element: Element): unknown[] {
  if (element.htmlTag === "option") return [isSelected(element)];
  if (element.htmlTag === "textarea") return [controlValue(element)];
  return element.htmlTag === "input" ? [controlValue(element), isChecked(element)] : [];
}

function windowState({ document }: Window): unknown[] {
  const state: unknown[] = [document.url, serializeChildren(document, { includesShadowRoot: () => true })];
  forEachShadowIncluding(document, (node) => {
    if (node.isElement()) state.push(...controlState(node));
  });
  return state;
}

/** Equal for two Realms whose frames have the same URLs, trees and control values. */
export function stateOf({ frames }: WindowGroup): string {
  // A frame's first, empty document is made when something looks at it, which is no change.
  const windows = [...frames.values()].filter((frame) => frame.hasWindow).map((frame) => frame.window);
  return JSON.stringify(windows.filter((window) => !isUntouched(window)).map(windowState));
}

function isUntouched({ document }: Window): boolean {
  return document.url === "about:blank" && document.body?.firstChild === null;
}

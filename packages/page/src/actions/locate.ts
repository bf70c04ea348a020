import { DomError, type Element, forEachShadowIncluding, type Node } from "@stillpage/html-parser";
import type { Frame, Window } from "@stillpage/web-platform";
import { ActionError } from "../realm/errors.js";
import type { Locator } from "../realm/inputs.js";

export interface Target {
  readonly window: Window;
  readonly element: Element;
}

function* searchRoots(frame: Frame): Generator<[Window, Node]> {
  const { window } = frame;
  yield [window, window.document];
  const shadowRoots: Node[] = [];
  forEachShadowIncluding(window.document, (node) => {
    if (node.isShadowRoot() && node.options.mode === "open") shadowRoots.push(node);
  });
  for (const root of shadowRoots) yield [window, root];
  for (const child of frame.children.values()) if (child.hasWindow) yield* searchRoots(child);
}

/** Those of the numbered elements that are in a document of the tab. */
export function elementsByNumber(top: Frame, serials: readonly number[]): Map<number, Target> {
  const wanted = new Set(serials);
  const found = new Map<number, Target>();
  const frames = [top];
  for (const { window, children } of frames) {
    forEachShadowIncluding(window.document, (node) => {
      if (wanted.has(node.serial) && node.isElement()) found.set(node.serial, { window, element: node });
    });
    frames.push(...[...children.values()].filter((child) => child.hasWindow));
  }
  return found;
}

/** The first match in the document; failing that, in its open shadow trees; failing that, in its frames. */
export function locate(top: Frame, selector: Locator): Target {
  if (typeof selector !== "string") {
    const target = elementsByNumber(top, [selector.node]).get(selector.node);
    if (target === undefined) throw new ActionError("not_found", "The element is no longer in the page");
    return target;
  }
  for (const [window, root] of searchRoots(top)) {
    try {
      const element = window.selectors.first(root, selector);
      if (element !== null) return { window, element };
    } catch (error) {
      if (!(error instanceof DomError)) throw error;
      throw new ActionError("invalid_selector", `${JSON.stringify(selector)} is not a valid CSS selector`);
    }
  }
  throw new ActionError("not_found", `No element matches ${JSON.stringify(selector)}`);
}

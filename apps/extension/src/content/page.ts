// Injected into the main frame of an agent's tab, in the isolated world. It only answers, and sends nothing.
import { createPageHandler } from "@stillpage/page-driver/script-page";
import { HANDLER_KEY } from "../messages.js";

function shadowRootOf(element: Element): ShadowRoot | null {
  try {
    return chrome.dom.openOrClosedShadowRoot(element as HTMLElement) ?? null;
  } catch {
    // Chrome takes only HTML elements, and no others can have a root.
    return null;
  }
}

(globalThis as Record<symbol, unknown>)[Symbol.for(HANDLER_KEY)] ??= createPageHandler({ shadowRootOf });

// All that the worker runs in a page: two bundled files and three fixed functions, in the isolated world. Chrome checks
// site access for each.
import { type Call, DriverError } from "@stillpage/page-driver";
import { HANDLER_KEY } from "../../messages.js";

export const ERROR_PAGE = "error page";

export function tabClosed(): DriverError {
  return new DriverError("tab_closed", "The tab has closed.");
}

/** Chrome tells its failures apart only by their words, which can hold the address of a page outside the grant. */
function translate(error: unknown): never {
  const text = String(error);
  if (/no tab with id/i.test(text)) throw tabClosed();
  if (/showing error page/i.test(text))
    throw new DriverError("restricted_page", "The tab shows Chrome's own page about a failed load.", {
      next: "Navigate somewhere.",
    });
  throw error;
}

function inMainFrame(tabId: number): { target: { tabId: number }; injectImmediately: true } {
  return { target: { tabId }, injectImmediately: true };
}

/** Runs in the page, so it may name nothing outside itself. */
function callHandler(key: string, request: string): string | false {
  const handler = (globalThis as Record<symbol, unknown>)[Symbol.for(key)];
  return typeof handler === "function" && handler(request);
}

/** The `script` adapter's channel. A request is sent again only if it is certain that nothing took it. */
export async function askPage(tabId: number, request: string, call: Pick<Call, "check">): Promise<string> {
  const ask = async (): Promise<string | false | undefined> => {
    const args: [string, string] = [HANDLER_KEY, request];
    const [reply] = await chrome.scripting
      .executeScript({ ...inMainFrame(tabId), func: callHandler, args })
      .catch(translate);
    return reply?.result;
  };
  let answer = await ask();
  if (answer === false) {
    await chrome.scripting.executeScript({ ...inMainFrame(tabId), files: ["page.js"] }).catch(translate);
    call.check();
    answer = await ask();
  }
  if (typeof answer !== "string") throw new Error("The document went away");
  return answer;
}

/** Watches the main document for a takeover. Gives its id, `ERROR_PAGE`, or null where no script may enter. */
export function enterDocument(tabId: number): Promise<string | null> {
  return chrome.scripting.executeScript({ ...inMainFrame(tabId), files: ["takeover.js"] }).then(
    ([reply]) => reply?.documentId ?? null,
    (error) => (/showing error page/i.test(String(error)) ? ERROR_PAGE : null),
  );
}

/** Not waited for, since one frame that is busy would hold up the rest. */
export function watchFrames(tabId: number): void {
  chrome.scripting
    .executeScript({ target: { tabId, allFrames: true }, injectImmediately: true, files: ["takeover.js"] })
    .catch(() => undefined);
}

/** `tabs.goBack` would skip every page that was left without a real click. */
export async function goBack(tabId: number): Promise<void> {
  await chrome.scripting.executeScript({ ...inMainFrame(tabId), func: () => history.back() }).catch(translate);
}

/** Whether the page before this one has the same origin. Chrome tells a page nothing of the others. */
export async function hasOwnEarlierPage(tabId: number): Promise<boolean> {
  const func = (): boolean => (globalThis as { navigation?: { canGoBack: boolean } }).navigation?.canGoBack === true;
  const [reply] = await chrome.scripting.executeScript({ ...inMainFrame(tabId), func }).catch(translate);
  return reply?.result === true;
}

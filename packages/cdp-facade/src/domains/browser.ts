import { ENGINE_VERSION } from "@stillpage/page";
import type { Browser } from "../browser/browser.js";
import type { Domain } from "../protocol/types.js";

export function versionOf({ host }: Browser): { product: string; protocolVersion: string; userAgent: string } {
  return { product: `Stillpage/${ENGINE_VERSION}`, protocolVersion: "1.3", userAgent: host.userAgent };
}

export const browser: Domain<"Browser"> = {
  "Browser.getVersion": (session) => ({
    ...versionOf(session.browser),
    revision: ENGINE_VERSION,
    jsVersion: ENGINE_VERSION,
  }),

  // Whatever the behaviour asked for, a download is announced and then cancelled, and never reported as completed.
  "Browser.setDownloadBehavior": ({ browser, target, downloadContexts }, { browserContextId, eventsEnabled }) => {
    const context =
      browserContextId === undefined && target !== null ? target.context : browser.context(browserContextId);
    if (eventsEnabled) downloadContexts.add(context);
    else downloadContexts.delete(context);
  },

  // Other clients share the browser, so one client's close ends only what is its own. The reply goes out first.
  "Browser.close": ({ connection }) => void Promise.resolve().then(() => connection.end()),
};

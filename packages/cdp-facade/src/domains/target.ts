import { navigateFrame } from "../browser/traversal.js";
import { invalidParams, ProtocolError, refuseIfSet } from "../protocol/errors.js";
import type { Domain } from "../protocol/types.js";
import { navigableUrl } from "./page.js";

function requireFlat(flatten: boolean | undefined): void {
  if (flatten !== true) throw invalidParams("Stillpage has only flat sessions, so flatten must be true");
}

export const target: Domain<"Target"> = {
  "Target.createBrowserContext": ({ browser, connection }, { proxyServer, originsWithUniversalNetworkAccess }) => {
    refuseIfSet({ proxyServer, originsWithUniversalNetworkAccess });
    return { browserContextId: browser.createContext(connection).id };
  },

  "Target.disposeBrowserContext": ({ browser }, { browserContextId }) => {
    const context = browser.context(browserContextId);
    if (context === browser.defaultContext) throw new ProtocolError("The default context cannot be disposed");
    browser.disposeContext(context);
  },

  "Target.getBrowserContexts": ({ browser }) => ({
    browserContextIds: [...browser.contexts.keys()].filter((id) => id !== browser.defaultContext.id),
    defaultBrowserContextId: browser.defaultContext.id,
  }),

  "Target.createTarget": (
    { browser, connection },
    { url, browserContextId, width, height, forTab, enableBeginFrameControl },
  ) => {
    refuseIfSet({ width, height, forTab, enableBeginFrameControl });
    const address = navigableUrl(url || "about:blank");
    const context = browser.context(browserContextId || undefined);
    if (browser.isFull) throw new ProtocolError(`There are ${browser.maxPages} pages open already, which is the limit`);
    const tab = browser.createTab({ context, owner: connection });
    browser.announce(tab);
    if (address !== "about:blank") tab.whenSetUp(() => navigateFrame(tab.mainFrame, address, "replace"));
    return { targetId: tab.id };
  },

  "Target.closeTarget": ({ browser }, { targetId }) => {
    browser.tab(targetId).close();
    return { success: true };
  },

  // Every page has the focus at all times.
  "Target.activateTarget": ({ browser }, { targetId }) => void browser.tab(targetId),

  "Target.getTargets": ({ browser }, { filter = [{}] }) => {
    const rule = filter.find(({ type = "page" }) => type === "page");
    return {
      targetInfos: rule === undefined || rule.exclude ? [] : [...browser.tabs.values()].map(({ info }) => info),
    };
  },

  "Target.getTargetInfo": ({ browser, target }, { targetId = target?.id ?? browser.targetId }) => ({
    targetInfo: targetId === browser.targetId ? browser.info : browser.tab(targetId).info,
  }),

  "Target.setDiscoverTargets": (session, { discover, filter = [] }) => {
    refuseIfSet({
      "a filter that leaves targets out": filter.some(({ type, exclude }) => exclude || type !== undefined),
    });
    const { browser } = session;
    const isNew = discover && !session.discoversTargets;
    session.discoversTargets = discover;
    if (!isNew) return;
    for (const targetInfo of [browser.info, ...[...browser.tabs.values()].map(({ info }) => info)]) {
      session.emit("Target.targetCreated", { targetInfo });
    }
  },

  // Pages attach at the root whatever the filter says, as there are no tab targets above them. A page has no targets below it.
  "Target.setAutoAttach": (session, { autoAttach, waitForDebuggerOnStart, flatten }) => {
    const { browser, connection, target } = session;
    if (autoAttach) requireFlat(flatten);
    if (target !== null) return;
    const isNew = autoAttach && session.autoAttach === null;
    session.autoAttach = autoAttach ? { waitsForDebugger: waitForDebuggerOnStart } : null;
    if (isNew) for (const tab of browser.tabs.values()) connection.attach(tab, false, session);
  },

  "Target.attachToTarget": (session, { targetId, flatten }) => {
    requireFlat(flatten);
    const { browser, connection } = session;
    return {
      sessionId: connection.attach(targetId === browser.targetId ? null : browser.tab(targetId), false, session),
    };
  },

  "Target.attachToBrowserTarget": (session) => ({ sessionId: session.connection.attach(null, false, session) }),

  "Target.detachFromTarget": ({ connection }, { sessionId = "" }) => {
    const session = connection.sessions.get(sessionId);
    if (session === undefined) throw invalidParams("No session with given id");
    connection.detach(session);
  },
};

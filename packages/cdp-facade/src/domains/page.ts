import type { Frame } from "../browser/frame.js";
import { askAndNavigate, goThroughHistory } from "../browser/traversal.js";
import { requirePage } from "../connection/session.js";
import { invalidParams, ProtocolError, refuseIfSet } from "../protocol/errors.js";
import type { Domain, Protocol } from "../protocol/types.js";

/** Any other scheme goes to the host, which refuses it by name. */
export function navigableUrl(url: string): string {
  if (!URL.canParse(url)) throw new ProtocolError("Cannot navigate to invalid URL");
  const { href, protocol } = new URL(url);
  if (protocol === "javascript:") throw invalidParams("use Runtime.evaluate to run a script, not a javascript: URL");
  return href;
}

function frameTree(frame: Frame): Protocol.Page.FrameTree {
  return {
    frame: frame.description,
    childFrames: frame.children.size > 0 ? [...frame.children].map(frameTree) : undefined,
  };
}

export const page: Domain<"Page"> = {
  "Page.enable": (session) => void session.subscribe("Page"),
  "Page.disable": (session) => session.unsubscribe("Page"),
  "Page.getFrameTree": ({ tab }) => ({ frameTree: frameTree(tab.mainFrame) }),
  "Page.close": ({ tab }) =>
    void Promise.resolve()
      .then(() => tab.run.mayLeave(tab.mainFrame))
      .then((mayClose) => mayClose && tab.close()),

  // Every page is in front and has the focus at all times.
  "Page.bringToFront": requirePage,
  // Every family falls back to the one built-in face, as an absent font does.
  "Page.setFontFamilies": requirePage,
  // No content security policy is enforced, so there is none to bypass; and none can be switched on.
  "Page.setBypassCSP": (_, { enabled }) => refuseIfSet({ "enabled: false": !enabled }),

  "Page.setLifecycleEventsEnabled": (session, { enabled }) => {
    if (!enabled) session.unsubscribe("lifecycle");
    if (!enabled || !session.subscribe("lifecycle")) return;
    for (const frame of session.tab.mainFrame.subtree) {
      for (const name of ["commit", ...frame.lifecycle])
        session.emit("Page.lifecycleEvent", frame.lifecycleEvent(name));
    }
  },

  "Page.navigate": async ({ tab }, { url, referrer = "", referrerPolicy, frameId }) => {
    if (referrer !== "" && !URL.canParse(referrer)) throw invalidParams("referrer must be an absolute URL");
    const frame = tab.frame(frameId);
    if (frame.parent !== null) refuseIfSet({ "a referrer for a child frame": referrer });
    const options = { referrer, referrerPolicy: referrerPolicy?.replace(/[A-Z]/g, "-$&").toLowerCase() };
    return { frameId: frame.id, ...(await askAndNavigate(frame, navigableUrl(url), "push", options)) };
  },

  "Page.reload": ({ tab }, { ignoreCache, scriptToEvaluateOnLoad, loaderId = tab.mainFrame.loaderId }) => {
    refuseIfSet({ scriptToEvaluateOnLoad });
    if (loaderId !== tab.mainFrame.loaderId) throw invalidParams("the page has navigated since that loaderId");
    askAndNavigate(tab.mainFrame, tab.mainFrame.url, "reload", { cache: ignoreCache ? "reload" : "no-cache" });
  },

  "Page.getNavigationHistory": ({ tab: { history, run, mainFrame } }) => ({
    currentIndex: history.index,
    entries: history.entries.map(({ id, url, title }, index) => ({
      id,
      url,
      // A script may have changed it since the page loaded.
      title: index === history.index ? run.view().document(mainFrame.number).title : title,
      userTypedURL: url,
      transitionType: "other",
    })),
  }),

  "Page.navigateToHistoryEntry": ({ tab }, { entryId }) => {
    const { history, mainFrame } = tab;
    const index = history.entries.findIndex(({ id }) => id === entryId);
    if (index < 0) throw new ProtocolError("No entry with passed id");
    const delta = index - history.index;
    if (delta === 0 || history.entries[index].loaderId !== mainFrame.loaderId) goThroughHistory(tab, delta);
    else tab.run.instruct({ op: "traverse", frame: mainFrame.number, delta });
  },

  "Page.setDocumentContent": async ({ tab }, { frameId, html }) => {
    await tab.run.inspect({ op: "setContent", frame: tab.frame(frameId).number, html });
  },

  "Page.addScriptToEvaluateOnNewDocument": async (
    session,
    { source, worldName: world = "", includeCommandLineAPI, runImmediately },
  ) => {
    refuseIfSet({ includeCommandLineAPI });
    const { tab } = session;
    const identifier = session.browser.newId();
    session.scripts.set(identifier, { source, world });
    tab.applySetup();
    for (const frame of runImmediately ? tab.mainFrame.subtree : []) {
      const { context = 0 } = await tab.run.inspect({ op: "createWorld", frame: frame.number, world });
      await tab.run.inspect({ op: "evaluate", context, source: `${source}\n;void 0` }, frame);
    }
    return { identifier };
  },

  "Page.removeScriptToEvaluateOnNewDocument": (session, { identifier }) => {
    if (!session.scripts.delete(identifier)) throw new ProtocolError("Script not found");
    session.tab.applySetup();
  },

  "Page.createIsolatedWorld": async ({ tab, browser }, { frameId, worldName }) => {
    const { run } = tab;
    const { context = 0 } = await run.inspect({
      op: "createWorld",
      frame: tab.frame(frameId).number,
      world: worldName || browser.newId(),
    });
    return { executionContextId: run.ids.contextId(context) };
  },

  "Page.setInterceptFileChooserDialog": (session, { enabled, cancel }) => {
    refuseIfSet({ cancel });
    if (enabled) session.subscribe("fileChooser");
    else session.unsubscribe("fileChooser");
  },

  "Page.handleJavaScriptDialog": ({ tab }, { accept, promptText }) => tab.answerDialog({ accept, text: promptText }),
};

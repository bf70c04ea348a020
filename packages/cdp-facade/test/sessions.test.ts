import { expect, test } from "vitest";
import { connect, idle, ORIGIN, openPage } from "./support.js";

/** A second session on the page, from the same connection. */
async function attach({ browser, targetId }) {
  const { sessionId } = await browser.send("Target.attachToTarget", { targetId, flatten: true });
  return { sessionId, send: (method, params) => browser.send(method, params, sessionId) };
}

test("a session's emulation ends with it, and the earlier one comes back", async () => {
  const page = await openPage("");
  const size = (width) => ({ width, height: 500, deviceScaleFactor: 1, mobile: false });
  await page.send("Emulation.setDeviceMetricsOverride", size(700));
  const guest = await attach(page);
  await guest.send("Emulation.setDeviceMetricsOverride", size(300));
  await guest.send("Emulation.setTimezoneOverride", { timezoneId: "Asia/Tokyo" });
  const read = () => page.evaluate("[innerWidth, new Date(0).getHours()]");
  expect(await read()).toEqual([300, 9]);
  await page.browser.send("Target.detachFromTarget", { sessionId: guest.sessionId });
  expect(await read()).toEqual([700, 0]);
});

test("target events go to the session that asked, and no other session can stop them", async () => {
  const page = await openPage("");
  const [watcher, other] = [await attach(page), await attach(page)];
  await watcher.send("Target.setDiscoverTargets", { discover: true });
  await other.send("Target.setDiscoverTargets", { discover: false });
  page.messages.length = 0;
  await page.browser.send("Target.createTarget", { url: "" });
  const created = page.messages.filter(({ method }) => method === "Target.targetCreated");
  expect(created.map(({ sessionId }) => sessionId)).toEqual([watcher.sessionId]);
});

test("a session ends with the one that it was attached through", async () => {
  const page = await openPage("");
  const outer = await attach(page);
  const { sessionId } = await outer.send("Target.attachToTarget", { targetId: page.targetId, flatten: true });
  await page.browser.send("Target.detachFromTarget", { sessionId: outer.sessionId });
  await expect(page.browser.send("Page.enable", {}, sessionId)).rejects.toMatchObject({ code: -32001 });
});

test("a held download is announced and cancelled, to the session that asked", async () => {
  const page = await openPage(`<a download href="/report.zip">Report</a>`);
  page.host.holds = ({ kind }) => kind === "download";
  await page.send("Browser.setDownloadBehavior", { behavior: "deny", eventsEnabled: true });
  await page.evaluate("document.links[0].click()");
  await idle();
  expect(page.messages.filter(({ method }) => method?.startsWith("Browser."))).toMatchObject([
    { sessionId: page.sessionId, params: { suggestedFilename: "report.zip" } },
    { sessionId: page.sessionId, params: { state: "canceled" } },
  ]);
});

test("a target filter, a referrer policy and a reload's loader are honoured", async () => {
  const { send, host } = await openPage("");
  const count = async (filter) => (await send("Target.getTargets", { filter })).targetInfos.length;
  expect([
    await count([{ type: "worker" }]),
    await count([{ type: "page", exclude: true }, {}]),
    await count([{}]),
  ]).toEqual([0, 0, 1]);
  await expect(send("Page.reload", { loaderId: "earlier" })).rejects.toMatchObject({ code: -32602 });
  await send("Page.navigate", { url: ORIGIN, referrer: ORIGIN, referrerPolicy: "noReferrerWhenDowngrade" });
  expect(host.requests.at(-1).referrerPolicy).toBe("no-referrer-when-downgrade");
});

test("a page that asks until it hears yes can be left, and its client can drop", async () => {
  const { send, server, targetId, evaluate } = await openPage("<title>Home</title>");
  const asking = send("Runtime.evaluate", { expression: "while (!confirm('Stay?'));" });
  await idle();
  await send("Page.navigate", { url: ORIGIN });
  expect((await asking).result.className).toBe("LimitError");
  await idle();
  await send("Page.disable");
  const guest = connect(server);
  const { sessionId } = await guest.send("Target.attachToTarget", { targetId, flatten: true });
  await guest.send("Page.enable", {}, sessionId);
  guest.send("Runtime.evaluate", { expression: "while (!prompt('Name?'));" }, sessionId);
  await idle();
  guest.connection.close();
  expect(await evaluate("document.title")).toBe("Home");
});

test("the oldest console arguments are let go", async () => {
  const { send, evaluate, events } = await openPage("");
  await evaluate("console.log(...Array.from({ length: 2001 }, () => ({})))");
  const [{ args }] = events("Runtime.consoleAPICalled");
  await expect(send("Runtime.getProperties", { objectId: args[0].objectId })).rejects.toThrow("Could not find object");
  expect(await send("Runtime.getProperties", { objectId: args[1].objectId, ownProperties: true })).toEqual({
    result: [],
  });
});

test("a node in no document is kept until its last handle is released", async () => {
  const { send } = await openPage("");
  const { result } = await send("Runtime.evaluate", { expression: "document.createElement('p')" });
  const { backendNodeId } = (await send("DOM.describeNode", { objectId: result.objectId })).node;
  const { object } = await send("DOM.resolveNode", { backendNodeId });
  await send("Runtime.releaseObject", { objectId: result.objectId });
  expect((await send("DOM.describeNode", { backendNodeId })).node.nodeName).toBe("P");
  await send("Runtime.releaseObject", { objectId: object.objectId });
  await expect(send("DOM.describeNode", { backendNodeId })).rejects.toThrow("Could not find node");
});

test("a fault while a timer runs is logged, and not thrown at the host", async () => {
  const { host, evaluate, events } = await openPage("");
  await evaluate("setTimeout(() => fetch('/'), 10)");
  host.requests.push = () => {
    throw new Error("The disk is full");
  };
  await host.advance(20);
  expect(events("Log.entryAdded").at(-1).entry.text).toBe("A fault in Stillpage ended the page: The disk is full");
});

test("a user agent and a cookie that are set during a dialog reach the page after it", async () => {
  const { send, evaluate, host } = await openPage("");
  const asking = evaluate("confirm('Sure?')");
  await idle();
  await send("Network.setUserAgentOverride", { userAgent: "Later" });
  await send("Network.setCookie", { name: "a", value: "1", url: ORIGIN });
  await send("Page.handleJavaScriptDialog", { accept: false });
  await Promise.all([asking, idle()]);
  expect([host.cookies, await evaluate("[navigator.userAgent, document.cookie]")]).toEqual(["a=1", ["Later", "a=1"]]);
});

test("a pop-up's page does not dismiss its opener's dialog", async () => {
  const { send, evaluate } = await openPage("");
  const asking = evaluate("open('/'), confirm('Sure?')");
  await idle();
  await send("Page.handleJavaScriptDialog", { accept: true });
  expect(await asking).toBe(true);
});

test("a thenable is awaited like a promise", async () => {
  const { evaluate } = await openPage("");
  expect(await evaluate("({ then(resolve) { resolve(4) } })", { awaitPromise: true })).toBe(4);
});

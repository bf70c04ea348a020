import { expect, test } from "vitest";
import { idle, ORIGIN, openPage } from "./support.js";

test("a navigation's events come in the order that clients depend on", async () => {
  const { messages, host, targetId } = await openPage("<p>Hi");
  await host.advance(500);
  const names = messages.map(({ method, params }) =>
    method === "Page.lifecycleEvent" ? params.name : (method ?? "reply"),
  );
  expect(names.filter((name) => name !== "Runtime.executionContextDestroyed")).toEqual([
    "Page.frameStartedLoading",
    "Network.requestWillBeSent",
    "Network.responseReceived",
    "reply",
    "Runtime.executionContextsCleared",
    "init",
    "Page.frameNavigated",
    "Runtime.executionContextCreated",
    "Network.loadingFinished",
    "Page.domContentEventFired",
    "DOMContentLoaded",
    "Page.loadEventFired",
    "load",
    "Page.frameStoppedLoading",
    "networkAlmostIdle",
    "networkIdle",
  ]);
  const { frameId, loaderId } = messages.find(({ result }) => result).result;
  expect([frameId, messages[1].params.requestId]).toEqual([targetId, loaderId]);
});

test("a navigation that fails, or is a download, leaves the page where it was", async () => {
  const { send, browser, evaluate, events } = await openPage("<title>Here</title>", { "/a.zip": "PK" });
  await browser.send("Browser.setDownloadBehavior", { behavior: "allowAndName", eventsEnabled: true });
  expect(await send("Page.navigate", { url: `${ORIGIN}/absent` })).toMatchObject({ errorText: "net::ERR_FAILED" });
  expect(await send("Page.navigate", { url: `${ORIGIN}/a.zip` })).toMatchObject({
    errorText: "net::ERR_ABORTED",
    isDownload: true,
  });
  expect([await evaluate("document.title"), events("Browser.downloadProgress")]).toMatchObject([
    "Here",
    [{ state: "canceled" }],
  ]);
});

test("fragments and data: URLs need no host", async () => {
  const { send, evaluate, events } = await openPage("");
  expect(await send("Page.navigate", { url: `${ORIGIN}/#a` })).not.toHaveProperty("loaderId");
  expect(events("Page.navigatedWithinDocument")).toMatchObject([{ url: `${ORIGIN}/#a` }]);
  await send("Page.navigate", { url: "data:text/html,<title>Inline</title>" });
  expect(await evaluate("document.title")).toBe("Inline");
  const { entries, currentIndex } = await send("Page.getNavigationHistory");
  expect([entries.map(({ url }) => url.slice(0, 20)), currentIndex]).toEqual([
    ["about:blank", `${ORIGIN}/`, `${ORIGIN}/#a`, "data:text/html,<titl"],
    3,
  ]);
});

test("ids from a page that was left find nothing in the next", async () => {
  const { send, find, events } = await openPage("<p>");
  const nodeId = await find("p");
  const { objectId } = (await send("Runtime.evaluate", { expression: "document" })).result;
  const [{ context }] = events("Runtime.executionContextCreated");
  const pending = expect(
    send("Runtime.evaluate", { expression: "new Promise(() => {})", awaitPromise: true }),
  ).rejects.toThrow("navigated or closed");
  await send("Page.reload");
  await pending;
  await idle();
  await expect(send("DOM.getOuterHTML", { nodeId })).rejects.toThrow("does not belong to the document");
  await expect(send("Runtime.getProperties", { objectId })).rejects.toThrow("Cannot find context with specified id");
  await expect(send("Runtime.evaluate", { expression: "1", contextId: context.id })).rejects.toThrow(
    "Cannot find context with specified id",
  );
});

test("timers run on the host's clock", async () => {
  const { host, evaluate } = await openPage("<script>var ticks = 0; setInterval(() => ticks++, 100)</script>");
  await host.advance(350);
  expect(await evaluate("[ticks, Date.now()]")).toEqual([3, 350]);
});

test("a dialog holds its command and later reads, while the connection is served", async () => {
  const { send, browser, events } = await openPage("");
  const answered = send("Runtime.evaluate", { expression: "document.title = prompt('Name?')" });
  const read = send("Runtime.evaluate", { expression: "document.title" });
  await browser.send("Browser.getVersion");
  expect(events("Page.javascriptDialogOpening")).toMatchObject([{ type: "prompt", message: "Name?" }]);
  await send("Page.handleJavaScriptDialog", { accept: true, promptText: "Ada" });
  expect([(await answered).result.value, (await read).result.value]).toEqual(["Ada", "Ada"]);
  await expect(send("Page.handleJavaScriptDialog", { accept: true })).rejects.toThrow("No dialog is showing");
});

test("a dialog never hangs a page that no client watches, or that is left", async () => {
  const { send, evaluate } = await openPage("<script>onpagehide = () => alert('Bye')</script>", {
    "/next": "<title>Next</title>",
  });
  send("Runtime.evaluate", { expression: "alert(1); alert(2)" }).catch(() => {});
  await send("Page.navigate", { url: `${ORIGIN}/next` });
  await idle();
  await send("Page.disable");
  expect(await evaluate("[document.title, confirm()]")).toEqual(["Next", false]);
});

test("beforeunload holds a navigation until a client answers", async () => {
  const { send, evaluate, events } = await openPage("<title>Draft</title><script>onbeforeunload = () => 1</script>", {
    "/next": "<title>Next</title>",
  });
  await send("Input.dispatchKeyEvent", { type: "keyDown", key: "a", text: "a" });
  const leave = async (accept) => {
    const navigated = send("Page.navigate", { url: `${ORIGIN}/next` });
    await idle();
    await send("Page.handleJavaScriptDialog", { accept });
    const { errorText } = await navigated;
    await idle();
    return [errorText, await evaluate("document.title")];
  };
  expect([await leave(false), await leave(true)]).toEqual([
    ["net::ERR_ABORTED", "Draft"],
    [undefined, "Next"],
  ]);
  expect(events("Page.javascriptDialogOpening").map(({ type }) => type)).toEqual(["beforeunload", "beforeunload"]);
});

test("a held request reaches the client as a record, and ends for the Network domain", async () => {
  const { send, evaluate, events } = await openPage("");
  await evaluate("void fetch('/save', { method: 'PUT', body: 'x' })");
  await idle();
  const [{ record }] = events("Stillpage.recordHeld");
  expect(record).toMatchObject({ kind: "fetch", state: "held", method: "PUT", url: `${ORIGIN}/save`, body: "x" });
  expect(events("Network.loadingFailed")).toMatchObject([{ requestId: record.requestId }]);
  expect((await send("Stillpage.getRecords")).records).toMatchObject([{ state: "sent", status: 200 }, record]);
});

test("a highlight is painted into screenshots until it is hidden", async () => {
  const { send, find } = await openPage("<p>Text");
  const shot = async () =>
    (await send("Page.captureScreenshot", { clip: { x: 0, y: 0, width: 50, height: 50, scale: 1 } })).data;
  const plain = await shot();
  await send("Overlay.enable");
  await send("Overlay.highlightNode", {
    nodeId: await find("p"),
    highlightConfig: { contentColor: { r: 255, g: 0, b: 0 } },
  });
  expect(await shot()).not.toBe(plain);
  await send("Overlay.hideHighlight");
  expect(await shot()).toBe(plain);
});

test("a screenshot that lacks deeply nested elements says so in the log", async () => {
  const { send, events } = await openPage(`${"<div>".repeat(500)}deep`);
  await send("Page.captureScreenshot", { clip: { x: 0, y: 0, width: 9, height: 9, scale: 1 } });
  expect(events("Log.entryAdded")).toMatchObject([{ entry: { text: expect.stringContaining("nested deeper") } }]);
});

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { GENERATED_FILES, PROTOCOL_DOMAINS } from "../scripts/generated-files.js";
import { handlers } from "../src/domains/index.js";
import { connect, idle, ORIGIN, openPage } from "./support.js";

test("every other method of the protocol answers -32601", async () => {
  const { raw, sessionId } = await openPage("");
  const all = PROTOCOL_DOMAINS.flatMap(({ domain, commands }) => commands.map(({ name }) => `${domain}.${name}`));
  const others = [...all.filter((method) => !handlers.has(method)), "constructor", "__proto__"];
  expect(others.length).toBeGreaterThan(400);
  for (const method of others) {
    expect((await raw(method, {}, sessionId)).error).toEqual({ code: -32601, message: `${method} is not implemented` });
  }
});

test("the generated files are up to date", () => {
  for (const { url, contents } of GENERATED_FILES)
    expect(readFileSync(url, "utf8").replaceAll("\r", "")).toBe(contents());
});

test("Schema.getDomains lists the domains that have handlers", async () => {
  const { domains } = await (await openPage("")).send("Schema.getDomains");
  expect(domains.map(({ name }) => name).join(" ")).toBe(
    "Accessibility Audits Browser CSS DOM DOMSnapshot Emulation Fetch Input Log Network Overlay Page Performance Runtime Schema Stillpage Storage Target",
  );
});

test.each([
  ["{", -32700],
  ["null", -32600],
  ['{"id":"1","method":"Browser.getVersion"}', -32600],
  ['{"id":1}', -32600],
  ['{"id":1,"method":"Page.enable","sessionId":"gone"}', -32001],
  ['{"id":1,"method":"Page.enable"}', -32000],
])("the message %s answers %i, and the connection lives on", async (text, code) => {
  const { connection, messages, send } = connect((await openPage("")).server);
  connection.receive(text);
  await idle();
  expect(messages).toMatchObject([{ error: { code } }]);
  expect((await send("Browser.getVersion")).product).toMatch(/^Stillpage\/\d/);
});

test.each([
  ["Page.navigate", {}, "params.url is missing"],
  ["Page.navigate", { url: 1 }, "params.url must be of type string"],
  ["Page.navigate", [], "params must be an object"],
  ["Input.dispatchMouseEvent", { type: "hover", x: 0, y: 0 }, "params.type must be one of"],
  ["Network.setExtraHTTPHeaders", { headers: { a: "1\r\nb: 2" } }, '"a" is not a valid header'],
  ["Emulation.setTouchEmulationEnabled", { enabled: true }, "cannot honour touch emulation"],
  [
    "Emulation.setDeviceMetricsOverride",
    { width: 1, height: 1, deviceScaleFactor: 1, mobile: true },
    "cannot honour mobile",
  ],
  [
    "Emulation.setDeviceMetricsOverride",
    { width: 1, height: 1, deviceScaleFactor: 2, mobile: false },
    "deviceScaleFactor",
  ],
  [
    "Emulation.setDeviceMetricsOverride",
    { width: -1, height: 1, deviceScaleFactor: 1, mobile: false },
    "viewport.width must be",
  ],
  ["Emulation.setEmulatedMedia", { features: [{ name: "mood", value: "blue" }] }, "cannot test (mood: blue)"],
  ["Emulation.setTimezoneOverride", { timezoneId: "Mars/Olympus" }, "an IANA time zone"],
  ["Fetch.enable", { patterns: [{ requestStage: "Response" }] }, "cannot honour requestStage"],
  ["Target.setDiscoverTargets", { discover: true, filter: [{ type: "worker" }] }, "cannot honour a filter"],
  ["Page.captureScreenshot", { format: "webp" }, "not webp"],
  ["Runtime.evaluate", { expression: "1", throwOnSideEffect: true }, "cannot honour throwOnSideEffect"],
  ["DOM.setFileInputFiles", { nodeId: 1, files: ["/etc/hostname"] }, "no files for upload"],
])("%s with %j answers -32602", async (method, params, message) => {
  const { send, evaluate } = await openPage("");
  await expect(send(method, params)).rejects.toMatchObject({ code: -32602, message: expect.stringContaining(message) });
  expect(await evaluate("innerWidth")).toBe(1280);
});

test("connections share pages, and each hears only what it asked for", async () => {
  const page = await openPage("<title>Shared</title>");
  const other = connect(page.server);
  expect((await other.send("Target.getTargets")).targetInfos).toMatchObject([{ title: "Shared", url: `${ORIGIN}/` }]);
  const { sessionId } = await other.send("Target.attachToTarget", { targetId: page.targetId, flatten: true });
  await other.send("Runtime.evaluate", { expression: "console.log('from the other')" }, sessionId);
  expect([page.events("Runtime.consoleAPICalled").length, other.events("Runtime.consoleAPICalled").length]).toEqual([
    1, 0,
  ]);
});

test("a client that goes takes its pages, contexts and timers with it", async () => {
  const { connection, server, host, browser } = await openPage("<script>setInterval(() => {}, 10)</script>");
  await browser.send("Target.createBrowserContext");
  connection.close();
  await idle();
  expect([server.targets(), host.timers.size]).toEqual([[], 0]);
  expect((await connect(server).send("Target.getBrowserContexts")).browserContextIds).toEqual([]);
});

test("the cap on pages holds for clients and for pages", async () => {
  const { browser, evaluate, server, events } = await openPage(
    "<a id=a href=/ target=_blank></a>",
    {},
    { maxPages: 1 },
  );
  await expect(browser.send("Target.createTarget", { url: "" })).rejects.toThrow("1 pages open already");
  await evaluate("window.popup = open('/'); a.click()");
  expect([server.targets().length, await evaluate("popup.closed"), events("Log.entryAdded").length]).toEqual([
    1,
    true,
    2,
  ]);
});

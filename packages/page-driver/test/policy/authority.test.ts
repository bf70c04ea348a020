import { describe, expect, test } from "vitest";
import { Authority, createDriver, DriverError, whyNotPersonal } from "../../src/index.js";
import { told } from "../support/agent.js";
import { FakeClock } from "../support/clock.js";
import { fakeBrowser, faked, never, node, ORIGIN } from "../support/fake-browser.js";

const PAGE = [node("button", "Go", { type: "button" }), node("button", "Delete", { type: "button" })];
const HOUR = 3_600_000;

test("P1: a grant names canonical origins, lasts an hour by default, and ends on a timer", async () => {
  const clock = new FakeClock();
  const authority = new Authority(clock);
  const request = { agent: "a", capability: "act" } as const;
  for (const origin of [
    "https://app.test/",
    "HTTPS://app.test",
    "https://app.test:443",
    "app.test",
    "https://*.test",
    "file://",
  ])
    expect(() => authority.grant({ ...request, origins: [origin] }), origin).toThrow("not a canonical origin");
  const grant = authority.grant({ ...request, origins: [ORIGIN] });
  const seen = [];
  authority.subscribe(() => seen.push(authority.isLive(grant)));
  await clock.advance(HOUR - 1);
  expect(seen).toEqual([]);
  await clock.advance(1);
  expect(seen).toEqual([false]);
});

test("P1: a person's grant has up to 20 secure origins, for a minute to 8 hours", () => {
  const many = Array.from({ length: 21 }, (_, n) => `https://${n}.test`);
  expect([whyNotPersonal(many.slice(1), 60_000), whyNotPersonal(["http://localhost:3000"], 8 * HOUR)]).toEqual([
    null,
    null,
  ]);
  for (const origins of [many, [], ["http://app.test"], ["https://app.test/"], ["https://chromewebstore.google.com"]])
    expect(whyNotPersonal(origins, HOUR)).not.toBeNull();
  for (const ms of [59_999, 8 * HOUR + 1]) expect(whyNotPersonal([ORIGIN], ms)).toContain("60 seconds to 8 hours");
});

test("P2: the checks come in their order", async () => {
  const { authority, browser, clock, grant, run } = await faked(PAGE);
  const make = (more) => authority.grant({ agent: "agent", origins: [ORIGIN], capability: "read", ...more }).id;
  const foreign = { agent: "other", expiresAt: clock.now() };
  const revoked = make(foreign);
  authority.revoke(revoked);
  browser.page.url = "https://user:secret@other.test/";
  const code = async (id) => (await run("click", { ref: "e1", grant: id })).code;

  authority.pause();
  expect(await code("none")).toBe("device_paused");
  authority.resume();
  const codes = [];
  for (const id of [
    "none",
    revoked,
    make(foreign),
    make({ agent: "other" }),
    make({}),
    make({ capability: "act" }),
    grant.id,
  ])
    codes.push(await code(id));
  browser.page.url = "https://other.test/";
  expect([...codes, await code(grant.id)].join(" ")).toBe(
    "no_grant grant_revoked grant_expired no_grant capability_not_granted tab_not_owned restricted_page origin_not_granted",
  );
  expect(browser.log).toEqual([]);
});

test("P2: the check is made again just before a side effect, and after a wait", async () => {
  const { browser, clock, run } = await faked(PAGE);
  const { aim } = browser.adapter;
  const duringAim = (change) => {
    browser.adapter.aim = async (id) => {
      change();
      return aim(id);
    };
  };
  duringAim(() => Object.assign(browser.page, { url: "https://other.test/" }));
  expect(await run("click", { ref: "e1" })).toMatchObject({ code: "origin_not_granted" });
  browser.page.url = ORIGIN;
  duringAim(() => browser.document++);
  expect(await run("click", { ref: "e1" })).toMatchObject({ code: "stale_ref" });

  const waiting = run("wait", { text: "Never" });
  await clock.advance(0);
  browser.page.url = "https://other.test/path";
  await clock.advance(200);
  expect(await waiting).toMatchObject({ code: "origin_not_granted", message: expect.not.stringContaining("path") });
  expect(browser.log).toEqual([]);
});

test("P2: a tab that appears after a cancel is closed, and without a grant none is opened", async () => {
  const browser = fakeBrowser(PAGE);
  const clock = new FakeClock();
  const authority = new Authority(clock);
  const driver = createDriver({ host: browser.host, authority, agent: "a" });
  expect(await driver.run({ action: "open", url: ORIGIN })).toMatchObject({ code: "no_grant" });

  authority.grant({ agent: "a", origins: [ORIGIN], capability: "read" });
  browser.host.open = () => new Promise((resolve) => clock.after(100, () => resolve(browser.tab)));
  const controller = new AbortController();
  const opening = driver.run({ action: "open", url: ORIGIN }, controller.signal);
  controller.abort();
  expect(await opening).toMatchObject({ code: "cancelled" });
  await clock.advance(100);
  expect([browser.log, await driver.run({ action: "tabs" })]).toEqual([["close"], { ok: true, tabs: [] }]);
});

test("P3: no grant reaches a restricted page", async () => {
  const { authority, browser, run } = await faked(PAGE);
  const { id: grant } = authority.grant({ agent: "agent", origins: () => true, capability: "act" });
  const urls = [
    "file:///a",
    "chrome://settings",
    "javascript:1",
    "data:,a",
    "about:blank",
    "https://a:b@app.test",
    "https://chromewebstore.google.com/x",
    "https://chrome.google.com/webstore/x",
  ];
  for (const url of urls) {
    expect(await run("open", { url, grant }), url).toMatchObject({ code: "restricted_page" });
    expect(await run("navigate", { url }), url).toMatchObject({ code: "restricted_page" });
  }
  expect(browser.log).toEqual([]);
});

test("P3: a tab runs one command at a time, for 30 s by default", async () => {
  const { browser, clock, run } = await faked(PAGE);
  const { tree } = browser.adapter;
  browser.adapter.tree = never;
  const first = run("snapshot");
  await clock.advance(29_999);
  expect(await run("snapshot")).toMatchObject({ code: "busy" });
  await clock.advance(1);
  expect(await first).toMatchObject({ code: "timeout" });
  browser.adapter.tree = tree;
  expect(await run("snapshot")).toMatchObject({ ok: true });
  expect(clock.timers.size, "only the grant's timer is left").toBe(1);
});

describe.each([
  ["Pause", "device_paused", [], ({ authority }) => authority.pause()],
  ["Stop", "device_paused", ["release"], ({ authority }) => authority.stop()],
  ["a revocation", "grant_revoked", ["release"], ({ authority, grant }) => authority.revoke(grant.id)],
  ["expiry", "grant_expired", ["release"], ({ clock }) => clock.advance(1000)],
])("P3: %s", (_, code, log, end) => {
  test("denies a waiting approval", async () => {
    let allow: () => void;
    const agent = await faked(PAGE, { answer: () => new Promise((resolve) => (allow = () => resolve("allow"))) });
    await agent.clock.advance(HOUR - 1000);
    const clicking = agent.run("click", { ref: "e2" });
    await agent.clock.advance(0);
    await end(agent);
    expect(await clicking).toMatchObject({ code });
    agent.authority.resume();
    allow();
    await agent.clock.advance(0);
    expect(agent.browser.log).toEqual(log);
  });

  test("cancels a running action, whose outcome is then unknown", async () => {
    const agent = await faked(PAGE);
    agent.browser.tab.settle = never;
    await agent.clock.advance(HOUR - 1000);
    const clicking = agent.run("click", { ref: "e1" });
    await agent.clock.advance(0);
    await end(agent);
    expect(await clicking).toMatchObject({
      code: "outcome_unknown",
      cause: code,
      message: expect.stringContaining("take a snapshot"),
    });
    expect(agent.browser.log).toEqual(["click Go", ...log]);
  });
});

test("a failed input is outcome_unknown and is not retried, unless the adapter is sure that nothing was sent", async () => {
  const { browser, run } = await faked(PAGE);
  let tries = 0;
  const failWith = (error) => {
    browser.adapter.click = async () => {
      tries++;
      throw error;
    };
    return run("click", { ref: "e1" });
  };
  expect(await failWith(new TypeError("broken"))).toMatchObject({ code: "outcome_unknown", cause: "internal" });
  expect(await failWith(new DriverError("page_blocked", "A dialog is open."))).toMatchObject({ cause: "page_blocked" });
  expect(await failWith(new DriverError("page_blocked", "A dialog is open.", { nothingSent: true }))).toMatchObject({
    code: "page_blocked",
  });
  expect(tries).toBe(3);
});

test("D2: a change of adapter begins a generation", async () => {
  const { browser, run } = await faked(PAGE);
  browser.adapter.name = "script";
  expect(await run("click", { ref: "e1" })).toMatchObject({ code: "stale_ref" });
  expect(await run("snapshot")).toMatchObject({
    adapter: "script",
    generation: 2,
    text: expect.stringContaining("[e3]"),
  });
});

test("D4: a channel that cannot be observed is null, and what a backend lacks is never pretended", async () => {
  const { run } = await faked([...PAGE, node("textbox", "T")], { capabilities: { dialogs: false } });
  const outcome = await run("click", { ref: "e1" });
  expect(outcome).toMatchObject({ requests: null, errors: null, dialogs: null });
  expect(told(outcome)).toBe("Nothing was seen to happen (requests are not observed).");
  const lacking = {
    console: {},
    requests: {},
    held: {},
    screenshot: {},
    read: { format: "html" },
    dialog: { accept: true },
    upload: { ref: "e1", files: [] },
    type: { ref: "e3", secret: "a" },
  };
  for (const [action, params] of Object.entries(lacking))
    expect(await run(action, params), action).toMatchObject({ code: "unsupported_capability" });
});

test.each([
  ["evaluate", {}, "action must be one of"],
  ["constructor", {}, "action must be one of"],
  ["click", {}, "click.ref is missing"],
  ["click", { ref: "button" }, "a ref from a snapshot"],
  ["click", { ref: "e1", approved: true }, 'no parameter "approved"'],
  ["click", { ref: "e1", deadlineMs: 120_001 }, "from 1 to 120000"],
  ["type", { ref: "e1", text: "hunter2", secret: "b" }, "exactly one of text, secret"],
  ["type", { ref: "e1", text: ["hunter2"] }, "must be a string"],
  ["fill", { fields: [{ ref: "e1" }] }, "fill.fields[0] takes exactly one"],
  ["press", { key: "Control+a" }, "one character"],
  ["press", { key: "\n" }, "one character"],
  ["wait", { ms: 10_001 }, "from 0 to 10000"],
  ["snapshot", { maxChars: 60_001 }, "to 60000"],
  ["open", { url: "app.test" }, "a whole URL"],
])("%s %j is refused before anything runs", async (action, params, words) => {
  const { browser, run } = await faked(PAGE);
  const { code, message } = await run(action, params);
  expect([code, message, browser.log]).toEqual(["invalid_params", expect.stringContaining(words), []]);
  expect(message).not.toContain("hunter2");
});

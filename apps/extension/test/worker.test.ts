import { Authority, systemClock } from "@stillpage/page-driver";
import { afterEach, expect, test, vi } from "vitest";
import { timeLeft } from "../src/panel/words.js";
import { debuggerBackend } from "../src/worker/backends/debugger.js";
import { Activity } from "../src/worker/control/activity.js";
import { Grants } from "../src/worker/control/grants.js";
import { FIRST_SETTINGS, load, readSettings } from "../src/worker/control/stored.js";
import { OwnInput } from "../src/worker/tabs/own-input.js";
import { ChromeTab } from "../src/worker/tabs/tab.js";
import { Trail } from "../src/worker/tabs/trail.js";

afterEach(() => {
  vi.unstubAllGlobals();
});

/** Headless Chromium cannot answer a permission prompt, so site access is staged. */
function withAccess(origins) {
  const held = new Set(origins);
  const permissions = {
    getAll: async () => ({ origins: [...held] }),
    remove: async ({ origins: [pattern] }) => held.delete(pattern),
  };
  vi.stubGlobal("chrome", { permissions });
  return { held, grants: new Grants(new Authority({ ...systemClock, after: () => () => {} })) };
}

test("X1 a grant needs access to its exact host, and a wildcard does not count", async () => {
  const { grants } = withAccess(["https://*/*", "<all_urls>", "https://*.shop.test/*", "https://app.test/*"]);
  await expect(grants.make(["https://shop.test"], "act", 60_000)).rejects.toThrow("by name");
  await expect(grants.make(["https://app.test", "https://shop.test"], "act", 60_000)).rejects.toThrow("by name");
  await expect(grants.make(["https://APP.test/"], "act", 60_000)).rejects.toThrow("exact origin");
  await grants.make(["https://app.test:8443"], "read", 60_000);
  expect(grants.live).toMatchObject([{ origins: ["https://app.test:8443"], capability: "read" }]);
});

test("X1 a grant ends with its site access, and access that no grant needs is given back", async () => {
  const { held, grants } = withAccess(["https://a.test/*", "https://b.test/*", "https://c.test/*"]);
  await grants.make(["https://a.test", "https://b.test"], "act", 60_000);
  await grants.make(["https://c.test"], "act", 60_000);
  held.delete("https://a.test/*");
  await grants.revokeWithoutAccess();
  await grants.giveBack([...held]);
  expect([grants.live.map(({ origins }) => origins), [...held]]).toEqual([[["https://c.test"]], ["https://c.test/*"]]);
});

test("X2 Cancel on Chrome's debugging bar turns the debugger off, and a closed tab does not", () => {
  const [addListener, turnOff] = [vi.fn(), vi.fn()];
  vi.stubGlobal("chrome", { debugger: { onEvent: { addListener() {} }, onDetach: { addListener } } });
  debuggerBackend({ switches: () => ({ advanced: true }), turnOff, ownInput: new OwnInput(systemClock) });
  const [detach] = addListener.mock.calls[0];
  detach({ tabId: 1 }, "target_closed");
  expect(turnOff).not.toHaveBeenCalled();
  detach({ tabId: 1 }, "canceled_by_user");
  expect(turnOff).toHaveBeenCalledOnce();
});

test.each([
  ["debugger_unavailable", true],
  ["tab_closed", false],
])("C3 a detach for target_closed gives %s (tab still open: %s)", async (code, isOpen) => {
  const addListener = vi.fn();
  const done = async () => {};
  let isThere = true;
  vi.stubGlobal("chrome", {
    debugger: {
      attach: done,
      detach: done,
      sendCommand: done,
      onEvent: { addListener() {} },
      onDetach: { addListener },
    },
    tabs: {
      get: async () => (isThere ? { url: "https://app.test/" } : Promise.reject(new Error("No tab with id: 1"))),
    },
  });
  const backend = debuggerBackend({ switches: () => ({ advanced: true }), ownInput: new OwnInput(systemClock) });
  const tab = new ChromeTab(1, "https://app.test/", { backend, used() {} });
  const call = { signal: new AbortController().signal, check() {}, mayRead: () => true };
  const using = tab.use(call, () => {
    isThere = isOpen;
    addListener.mock.calls[0][0]({ tabId: 1 }, "target_closed");
    return new Promise(() => {});
  });
  await expect(using).rejects.toMatchObject({ code });
});

test("X3 a stored state that is unreadable or of another version means paused", async () => {
  const sound = { ...FIRST_SETTINGS, version: 1, control: "stopped" };
  expect([readSettings(undefined).control, readSettings(sound).control]).toEqual(["active", "stopped"]);
  const changes = [{ version: 2 }, { control: "on" }, { token: "short" }, { port: 0 }, { fallback: 1 }];
  for (const stored of [null, "active", {}, ...changes.map((change) => ({ ...sound, control: "active", ...change }))])
    expect(readSettings(stored)).toMatchObject({ control: "paused", reason: "unreadable", token: null });
  vi.stubGlobal("chrome", { storage: { local: { setAccessLevel: () => Promise.reject(new Error("IO error")) } } });
  expect((await load()).settings.control).toBe("paused");
});

test("X3 the timeline keeps the last 50 outcomes, and nothing of their content", async () => {
  const activity = new Activity({ now: () => 7 }, () => {});
  const entry = { agent: "a", action: "click", host: "app.test" };
  for (let count = 0; count < 50; count++) await activity.follow(entry, Promise.resolve({ ok: true, text: "private" }));
  await activity.follow(entry, Promise.resolve({ ok: false, code: "stale_ref", message: "private" }));
  expect([activity.running.length, activity.timeline.length]).toEqual([0, 50]);
  expect(activity.timeline[0]).toEqual({ ...entry, id: 51, time: 7, code: "stale_ref" });
});

test("X3 time left", () => {
  const texts = [-5, 59_000, 60_000, 3_599_000, 5_400_000].map(timeLeft);
  expect(texts).toEqual(["0 s left", "59 s left", "1 min left", "1 h left", "1 h 30 min left"]);
});

test("X5 input is ours only while an event is in flight and for 600 ms after it was sent, in that tab", async () => {
  let now = 1000;
  const own = new OwnInput({ now: () => now });
  await own.during(1, async () => {
    now = 3000;
    expect(own.explains(1, 2999)).toBe(true);
  });
  now = 5000;
  await expect(own.during(1, () => Promise.reject(new Error("refused")))).rejects.toThrow();
  expect([999, 1000, 3600, 3601, 5001].map((at) => own.explains(1, at))).toEqual([false, true, true, false, false]);
  expect(own.explains(2, 2000)).toBe(false);
});

test("a trail knows the last page of the origin before, and follows a step back", () => {
  const trail = new Trail();
  for (const url of ["https://a.test/1", "https://a.test/2"]) trail.arrive(url);
  expect(trail.earlier).toBeUndefined();
  trail.arrive("https://b.test/");
  expect(trail.earlier).toBe("https://a.test/2");
  trail.expectBack();
  trail.arrive("https://a.test/2");
  expect(trail.earlier).toBeUndefined();
});

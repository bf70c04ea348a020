import { expect, test } from "vitest";
import { DebuggerPool } from "../../src/cdp/index.js";
import { DriverError } from "../../src/index.js";
import { codeOf, fakeCall, ORIGIN } from "../support/call.js";
import { FakeClock } from "../support/clock.js";

const TAB = 7;
const CONFLICT = `Another debugger is already attached to the tab with id: ${TAB}.`;
const KEY = "Input.dispatchKeyEvent";

/** A `chrome.debugger` that logs each call, and leaves those named in `stalls` for the test to end. */
function setUp(...stalls) {
  const clock = new FakeClock();
  const state = { enabled: true, fallsBack: false, url: `${ORIGIN}/`, log: [], notes: [], pending: [], stalls };
  const answer = (name) => {
    state.log.push(name);
    return stalls.includes(name)
      ? new Promise((resolve, reject) => state.pending.push({ resolve, reject }))
      : Promise.resolve({});
  };
  const pool = new DebuggerPool({
    api: { attach: () => answer("attach"), detach: () => answer("detach"), sendCommand: (_, method) => answer(method) },
    clock,
    isEnabled: () => state.enabled,
    mayFallBack: () => state.fallsBack,
    highlightMs: 250,
  });
  const tab = { id: TAB, url: async () => state.url, note: (text) => state.notes.push(text) };
  const use = (call, run = (page) => page.press("a")) => pool.use(tab, call, run, () => ({ name: "script" }));
  return Object.assign(state, { pool, clock, use, call: fakeCall(), idle: () => clock.advance(0) });
}

test("C3 the debugger is attached only while a command runs", async () => {
  const t = setUp();
  await t.use(t.call);
  expect(t.log).toEqual(["attach", "Page.enable", KEY, KEY, "detach"]);
  expect(await codeOf(t.use(fakeCall(), () => Promise.reject(new DriverError("stale_ref", "Gone."))))).toBe(
    "stale_ref",
  );
  expect([t.log.slice(5), t.clock.timers.size]).toEqual([["attach", "Page.enable", "detach"], 0]);
});

const LAPSES = [
  ["debugger_unavailable", (t) => Object.assign(t, { enabled: false })],
  ["origin_not_granted", (t) => Object.assign(t, { url: "https://elsewhere.test/" })],
  ["origin_not_granted", (t) => Object.assign(t, { url: "" })],
  ["grant_revoked", (t) => t.call.abort("grant_revoked")],
];

test.for(LAPSES)("C3 %s is found before attaching", async ([code, lapse]) => {
  const t = setUp();
  lapse(t);
  expect([await codeOf(t.use(t.call)), t.log]).toEqual([code, []]);
});

test.for(LAPSES)("C3 %s is found between two calls", async ([code, lapse]) => {
  const t = setUp(KEY);
  const result = codeOf(t.use(t.call));
  await t.idle();
  lapse(t);
  t.pending[0].resolve({});
  expect([await result, t.log]).toEqual([code, ["attach", "Page.enable", KEY, "detach"]]);
});

test("C3 a command that leads a tab back into the grant attaches only then", async () => {
  const t = setUp();
  t.url = "https://elsewhere.test/";
  await t.use(t.call, (page) => {
    expect(t.log).toEqual([]);
    t.url = `${ORIGIN}/`;
    return page.press("a");
  });
  expect(t.log).toEqual(["attach", "Page.enable", KEY, KEY, "detach"]);
});

const INTERRUPTIONS = [
  ...["device_paused", "grant_revoked", "grant_expired", "cancelled"].map((code) => [code, (t) => t.call.abort(code)]),
  ["debugger_unavailable", (t) => t.pool.detachAll()],
  ["device_offline", (t) => t.pool.detachAll(new DriverError("device_offline", "Dropped."))],
  ["tab_closed", (t) => t.pool.onDetach(TAB, "target_closed")],
  ["debugger_unavailable", (t) => t.pool.onDetach(TAB, "canceled_by_user")],
];

test.for(INTERRUPTIONS)("C3 %s detaches at once, and abandons a pending call", async ([code, interrupt]) => {
  const t = setUp(KEY);
  const result = codeOf(t.use(t.call));
  await t.idle();
  interrupt(t);
  expect([await result, t.log]).toEqual([code, ["attach", "Page.enable", KEY, "detach"]]);
});

test("C3 leftovers are detached before anything is attached", async () => {
  const t = setUp("detach");
  t.pool.clearLeftovers([TAB]);
  t.use(t.call);
  await t.idle();
  expect(t.log).toEqual(["detach"]);
  t.pending[0].reject(new Error("Debugger is not attached to the tab"));
  await t.idle();
  expect(t.log[1]).toBe("attach");
});

test.for(INTERRUPTIONS)("C4 %s during an attach takes effect when the attach ends", async ([code, interrupt]) => {
  const t = setUp("attach");
  const result = codeOf(t.use(t.call));
  await t.idle();
  interrupt(t);
  expect([await result, t.log]).toEqual([code, ["attach"]]);
  t.pending[0].resolve();
  await t.idle();
  expect(t.log).toEqual(["attach", "detach"]);
});

test("C4 an attach times out after 10 s, and if it ends later it is detached before the next", async () => {
  const t = setUp("attach");
  const result = codeOf(t.use(t.call));
  await t.clock.advance(10_000);
  expect(await result).toBe("timeout");
  t.stalls.length = 0;
  const next = t.use(fakeCall());
  await t.idle();
  t.pending[0].resolve();
  await next;
  expect(t.log).toEqual(["attach", "detach", "attach", "Page.enable", KEY, KEY, "detach"]);
});

test.for([
  ["timeout", [KEY]],
  ["page_blocked", [KEY, "Page.enable"]],
])("C4 a call that has no answer in 10 s gives %s", async ([code, stalls]) => {
  const t = setUp(...stalls);
  const result = codeOf(t.use(t.call));
  await t.clock.advance(10_000);
  expect([await result, t.log.at(-1)]).toEqual([code, "detach"]);
});

async function afterFailedAttach(message, change, run = async (page) => page.name) {
  const t = setUp("attach");
  t.fallsBack = true;
  const result = t.use(t.call, run).catch((error) => error.code);
  await t.idle();
  change(t);
  t.pending[0].reject(new Error(message));
  return [await result, t.log];
}

test("C5 the script adapter takes over from another debugger, which is left attached", async () => {
  expect(await afterFailedAttach(CONFLICT, () => {})).toEqual(["script", ["attach"]]);
});

test.for([["debugger_unavailable", (t) => Object.assign(t, { fallsBack: false })], ...LAPSES])(
  "C5 it does not when that would be %s",
  async ([code, change]) => {
    expect(await afterFailedAttach(CONFLICT, change)).toEqual([code, ["attach"]]);
  },
);

test("C5 it does not for any other failure, nor for a screenshot", async () => {
  expect((await afterFailedAttach("Cannot attach to this target.", () => {}))[0]).toBe("debugger_unavailable");
  expect(
    (
      await afterFailedAttach(
        CONFLICT,
        () => {},
        (page) => page.capture(),
      )
    )[0],
  ).toBe("debugger_unavailable");
});

test("D7 a dialog is answered while the input that raised it is pending", async () => {
  const t = setUp(KEY);
  t.use(t.call);
  await t.idle();
  t.pool.onEvent(TAB, "Page.javascriptDialogOpening", { type: "confirm", message: "Sure?", url: `${ORIGIN}/` });
  await t.idle();
  expect([t.call.dialogs, t.log.at(-1)]).toEqual([
    [{ type: "confirm", message: "Sure?" }],
    "Page.handleJavaScriptDialog",
  ]);
});

test("X4 a target is highlighted for 250 ms", async () => {
  const t = setUp();
  t.use(t.call, (page) => page.highlight(3));
  await t.clock.advance(249);
  expect(t.log.at(-1)).toBe("Overlay.highlightNode");
  await t.clock.advance(1);
  expect(t.log.slice(-2)).toEqual(["Overlay.hideHighlight", "detach"]);
});

test("Chrome's report of a protocol error is understood", async () => {
  const t = setUp("DOM.focus");
  const result = codeOf(t.use(t.call, (page) => page.focus(3)));
  await t.idle();
  t.pending[0].reject(new Error('{"code":-32000,"message":"No node found for given backend id"}'));
  expect(await result).toBe("stale_ref");
});

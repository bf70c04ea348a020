// The half in the page needs a real browser, where the conformance suite runs it. These are the rules between the halves.
import { afterEach, expect, test, vi } from "vitest";
import { ScriptAdapter } from "../../src/script/index.js";
import { createPageHandler } from "../../src/script/page/index.js";
import { codeOf, fakeCall, ORIGIN } from "../support/call.js";
import { FakeClock } from "../support/clock.js";

afterEach(() => vi.unstubAllGlobals());

function setUp(answer) {
  const [clock, call, requests] = [new FakeClock(), fakeCall(), []];
  const channel = async (text) => {
    requests.push(JSON.parse(text));
    return JSON.stringify({ value: await answer(requests.at(-1)) });
  };
  return { clock, call, requests, page: new ScriptAdapter(channel, call, { clock, note() {} }) };
}

test("D7 a page that is silent for 3 s is blocked, and input to it may have arrived", async () => {
  const { clock, page, requests } = setUp(() => new Promise(() => {}));
  const [clicking, reading] = [page.click("a.1", { x: 1, y: 1 }, 1), page.tree()].map((work) =>
    work.catch((error) => error),
  );
  await clock.advance(3000);
  expect([(await clicking).code, (await clicking).details.nothingSent, (await reading).code]).toEqual([
    "page_blocked",
    undefined,
    "page_blocked",
  ]);
  expect(requests[0].notAfter).toBe(clock.now());
});

test("P2 a document outside the grant is asked only who it is", async () => {
  const { page, requests } = setUp(() => ({
    document: "a",
    origin: "https://elsewhere.test",
    url: "https://elsewhere.test/",
  }));
  expect([(await page.tree()).nodes, requests.map(({ operation }) => operation)]).toEqual([[], ["identify"]]);
});

test("P2 nothing is sent after the policy has lapsed", async () => {
  const { page, call, requests } = setUp(() => {});
  call.abort("device_paused");
  expect([await codeOf(page.press("a")), requests]).toEqual(["device_paused", []]);
});

test("a read is tried again when its document goes, and an input never is", async () => {
  const { clock, page, requests } = setUp(() =>
    requests.length < 3 ? Promise.reject(new Error("Frame was removed")) : { origin: "null" },
  );
  expect(await codeOf(page.press("a"))).toBe("stale_ref");
  const reading = codeOf(page.tree());
  await clock.advance(100);
  expect([await reading, requests.map(({ operation }) => operation)]).toEqual([
    "ok",
    ["press", "identify", "identify"],
  ]);
});

test("X2 the page takes only known operations, in time, and meant for its document", () => {
  vi.stubGlobal("window", { origin: ORIGIN });
  vi.stubGlobal("document", { URL: `${ORIGIN}/` });
  const handle = createPageHandler();
  const ask = (request) =>
    JSON.parse(handle(JSON.stringify({ args: [], notAfter: Number.MAX_SAFE_INTEGER, ...request })));
  const { document } = ask({ operation: "identify" }).value;
  const refusals = [
    { operation: "constructor", document },
    { operation: "press", document, notAfter: 0 },
    { operation: "press", document: "another" },
  ].map((request) => ask(request).error);
  expect(refusals).toMatchObject(
    ["invalid_params", "page_blocked", "stale_ref"].map((code) => ({ code, nothingSent: true })),
  );
});

import { expect, test } from "vitest";
import { createSocketHost, socketTransport } from "../../src/cdp-socket/index.js";
import { codeOf, fakeCall, ORIGIN } from "../support/call.js";
import { FakeClock } from "../support/clock.js";

class FakeSocket extends EventTarget {
  readyState = 1;
  sent = [];
  silentOn = "";

  send(text) {
    const { id, method, params } = JSON.parse(text);
    this.sent.push({ method, params });
    if (method !== this.silentOn)
      queueMicrotask(() => this.say({ id, result: { targetId: "T", sessionId: "S", entries: [] } }));
  }

  say(message) {
    this.dispatchEvent(Object.assign(new Event("message"), { data: JSON.stringify(message) }));
  }

  close() {
    this.dispatchEvent(new Event("close"));
  }
}

async function setUp() {
  const [socket, clock, call] = [new FakeSocket(), new FakeClock(), fakeCall()];
  const host = createSocketHost({ transport: await socketTransport(socket), clock });
  return { socket, clock, call, open: () => host.open(`${ORIGIN}/`, call) };
}

test("an endpoint that cannot be reached is device_offline, with the cause", async () => {
  const socket = Object.assign(new FakeSocket(), { readyState: 0 });
  const connecting = socketTransport(socket);
  socket.dispatchEvent(Object.assign(new Event("error"), { message: "ECONNREFUSED" }));
  await expect(connecting).rejects.toMatchObject({
    code: "device_offline",
    message: expect.stringContaining("ECONNREFUSED"),
  });
});

test.for([
  ["device_offline", (socket) => socket.close()],
  ["tab_closed", (socket) => socket.say({ method: "Target.detachedFromTarget", params: { sessionId: "S" } })],
  ["tab_closed", (socket) => socket.say({ method: "Inspector.targetCrashed", sessionId: "S" })],
])("C2 a pending call and all later ones fail with %s when the other end goes", async ([code, go]) => {
  const { socket, call, open } = await setUp();
  const tab = await open();
  socket.silentOn = "Input.dispatchKeyEvent";
  const pressing = codeOf(tab.use(call, (page) => page.press("a")));
  go(socket);
  expect([await pressing, await codeOf(tab.location())]).toEqual([code, code]);
});

test("P2 an open that is cancelled leaves no tab behind", async () => {
  const { socket, call, open } = await setUp();
  const opening = codeOf(open());
  call.abort("cancelled");
  expect([await opening, socket.sent.map(({ method }) => method)]).toEqual([
    "cancelled",
    ["Target.createTarget", "Target.closeTarget"],
  ]);
});

test("D7 a dialog between commands is dismissed and noted", async () => {
  const { socket, open } = await setUp();
  const tab = await open();
  socket.say({
    method: "Page.javascriptDialogOpening",
    sessionId: "S",
    params: { type: "confirm", message: "Sure?", url: ORIGIN },
  });
  expect([socket.sent.at(-1), tab.takeEvents()]).toMatchObject([
    { method: "Page.handleJavaScriptDialog", params: { accept: false } },
    [{ type: "note", text: expect.stringContaining("dismissed") }],
  ]);
});

test.for([
  ["a document that never comes", 30_000, []],
  ["a parsed page whose image never comes", 5000, ["Page.frameNavigated", "Page.domContentEventFired"]],
])("D6 %s is given %i ms", async ([, ms, methods]) => {
  const { socket, clock, call, open } = await setUp();
  const tab = await open();
  socket.say({ method: "Page.frameStartedLoading", sessionId: "S", params: { frameId: "T" } });
  for (const method of methods) socket.say({ method, sessionId: "S", params: { frame: { id: "T", url: ORIGIN } } });
  const results = [];
  tab.settle(call).then((isSettled) => results.push(isSettled));
  await clock.advance(ms - 1000);
  expect(results).toEqual([]);
  await clock.advance(1000);
  expect(results).toEqual([false]);
});

import { createHmac } from "node:crypto";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { admissionRefusal, EXTENSION_ID, newPairingToken, RelayDriver, RelayLink } from "../../src/relay/index.js";
import { faked, never, node, ORIGIN } from "../support/fake-browser.js";

const TOKEN = newPairingToken();
const until = (check) => vi.waitFor(check, { timeout: 20_000, interval: 2 });

/** One end of a connection in memory. `sent` holds what it sent, and `drops` loses a frame on its way. */
class Socket extends EventTarget {
  readyState = 1;
  peer: Socket;
  sent = [];
  drops = (_frame) => false;

  send(data) {
    const frame = JSON.parse(data);
    this.sent.push(frame);
    if (!this.drops(frame)) queueMicrotask(() => this.peer.hear(data));
  }

  hear(data) {
    this.dispatchEvent(new MessageEvent("message", { data: typeof data === "string" ? data : JSON.stringify(data) }));
  }

  close() {
    for (const end of [this, this.peer]) {
      end.readyState = 3;
      queueMicrotask(() => end.dispatchEvent(new Event("close")));
    }
  }

  static pair() {
    const [near, far] = [new Socket(), new Socket()];
    [near.peer, far.peer] = [far, near];
    return near;
  }
}

async function relay({ token = TOKEN, ...linkOptions } = {}) {
  const inner = await faked([node("button", "Go", { type: "button" })]);
  const { clock, authority } = inner;
  const onCapabilities = vi.fn();
  const server = new RelayDriver({ clock, token: () => TOKEN, onCapabilities });
  /** The extension's ends. */
  const sockets: Socket[] = [];
  const dial = () => {
    const socket = Socket.pair();
    server.accept(socket.peer);
    return socket;
  };
  const connect = () => sockets[sockets.push(dial()) - 1];
  const link = new RelayLink({ connect, token, driver: inner.driver, authority, ...linkOptions });
  onTestFinished(() => link.close());
  await until(() => expect(link.status).not.toBe("connecting"));
  const click = { action: "click", ref: await inner.ref("Go") };
  return { ...inner, server, link, sockets, socket: sockets[0], dial, click, onCapabilities };
}

const types = (socket) => socket.sent.map(({ type }) => type);

test("R1: an upgrade needs a loopback Host and the extension's Origin", () => {
  const good = { host: "127.0.0.1:9377", origin: `chrome-extension://${EXTENSION_ID}` };
  expect(admissionRefusal(good, EXTENSION_ID)).toBeNull();
  for (const host of [undefined, "app.test", "127.0.0.1.app.test", "localhost.app.test:1"])
    expect(admissionRefusal({ ...good, host }, EXTENSION_ID)).toContain("Host");
  for (const origin of [undefined, "null", "http://127.0.0.1:9377", `chrome-extension://${"a".repeat(32)}`])
    expect(admissionRefusal({ ...good, origin }, EXTENSION_ID)).toContain("extension");
});

test("R1: one extension is served at a time, and the next when it has gone", async () => {
  const { link, dial, driver, authority, server, clock } = await relay();
  const second = new RelayLink({ connect: dial, token: TOKEN, driver, authority });
  await until(() => expect(second.status).toBe("occupied"));
  expect(await server.run({ action: "tabs" })).toMatchObject({ ok: true });
  link.close();
  await clock.advance(2000);
  await until(() => expect(second.status).toBe("connected"));
});

describe("R2", () => {
  test("each end signs its role and both nonces, and the token is in no frame", async () => {
    const { socket } = await relay();
    const [[challenge, theirs], [ours]] = [socket.peer.sent, socket.sent];
    const mac = (role) =>
      createHmac("sha256", Buffer.from(TOKEN, "hex"))
        .update(`stillpage-relay ${role} ${challenge.nonce} ${ours.nonce}`)
        .digest("hex");
    expect([ours.mac, theirs.mac]).toEqual([mac("extension"), mac("server")]);
    expect(JSON.stringify([socket.sent, socket.peer.sent])).not.toContain(TOKEN);
  });

  test("a wrong token is told so, and gets no proof", async () => {
    const { link, socket, server } = await relay({ token: newPairingToken() });
    expect([link.status, types(socket.peer)]).toEqual(["wrong_token", ["challenge", "refusal"]]);
    expect(await server.run({ action: "tabs" })).toMatchObject({ code: "device_offline" });
  });

  test.each([
    ["wrong_token", (proof) => proof],
    ["bad_frame", () => ({ type: "command", id: 1, action: "tabs", params: {}, deadline: 1000 })],
  ])("a server without the token learns nothing: %s", async (status, reply) => {
    const { driver, authority } = await faked([]);
    const socket = Socket.pair();
    const link = new RelayLink({ connect: () => socket, token: TOKEN, driver, authority });
    socket.hear({ type: "challenge", nonce: "1".repeat(64) });
    await until(() => expect(socket.sent).toHaveLength(1));
    socket.hear(reply(socket.sent[0]));
    await until(() => expect(link.status).toBe(status));
    expect(types(socket)).toEqual(["proof", "refusal"]);
  });

  test("an old proof is worthless, and silence ends after 5 s", async () => {
    const { link, socket, dial, clock } = await relay();
    link.close();
    const [replaying, silent] = [dial(), dial()];
    replaying.peer.hear(socket.sent[0]);
    await until(() => expect(replaying.peer.sent.at(-1)).toEqual({ type: "refusal", reason: "wrong_token" }));
    await clock.advance(4999);
    expect(silent.readyState).toBe(1);
    await clock.advance(1);
    expect(silent.readyState).toBe(3);
  });
});

describe("R3", () => {
  test.each([
    ["not JSON", "{", "bad_frame"],
    ["null", "null", "bad_frame"],
    ["an unknown type", { type: "constructor" }, "bad_frame"],
    ["an extra field", { type: "ping", more: 1 }, "bad_frame"],
    ["the other end's frame", { type: "go", id: 1 }, "bad_frame"],
    ["too many bytes", { type: "result", id: 1, result: { text: "é".repeat(1_100_000) } }, "bad_frame"],
    ["another version", { type: "hello", version: 2, other: true }, "wrong_version"],
  ])("%s ends the connection", async (_, frame, reason) => {
    const { socket, server } = await relay();
    socket.peer.hear(frame);
    expect([socket.peer.sent.at(-1), server.state]).toEqual([{ type: "refusal", reason }, undefined]);
  });

  test("a frame may be larger after the proof than before", async () => {
    const { socket, dial } = await relay();
    const unproven = dial();
    socket.peer.hear(JSON.stringify({ type: "ping" }).padEnd(2_200_000));
    unproven.peer.hear(JSON.stringify(socket.sent[0]).padEnd(512_001));
    expect([socket.readyState, unproven.peer.sent.at(-1).reason]).toEqual([1, "bad_frame"]);
  });

  test("capabilities and state are sent again when they change", async () => {
    const { socket, server, link, browser, authority, grant, clock, onCapabilities } = await relay();
    const hellos = () =>
      socket.sent.filter(({ type }) => type === "hello").map(({ capabilities }) => capabilities.advanced);
    link.announce();
    browser.host.capabilities.adapter = "script";
    link.announce();
    authority.pause();
    await clock.advance(0);
    expect([hellos(), server.capabilities.adapter, onCapabilities.mock.calls.length]).toEqual([
      [true, undefined],
      "script",
      2,
    ]);
    expect(server.state).toMatchObject({ control: "paused", grants: [{ id: grant.id, origins: [ORIGIN] }] });
    authority.revoke(grant.id);
    await clock.advance(0);
    expect(server.state.grants).toEqual([]);
  });

  test("both ends ping every 20 s, and 45 s of silence is offline", async () => {
    const { socket, server, clock } = await relay();
    for (let n = 0; n < 3; n++) await clock.advance(20_000);
    expect([socket, socket.peer].map((end) => types(end).filter((type) => type === "ping").length)).toEqual([3, 3]);
    socket.drops = () => true;
    await clock.advance(44_999);
    expect(server.state).toBeDefined();
    await clock.advance(1);
    expect(server.state).toBeUndefined();
  });

  test.each([
    [0, [1, 2, 4, 8, 15, 15]],
    [1, [2, 4, 8, 16, 30, 30]],
  ])("with a jitter of %d the extension tries again after %j seconds", async (jitter, expected) => {
    const { driver, authority, clock } = await faked([]);
    authority.dispose();
    const connect = () => {
      throw new Error("refused");
    };
    const link = new RelayLink({ connect, token: TOKEN, driver, authority, random: () => jitter });
    for (const seconds of expected) {
      expect([...clock.timers].map(({ due }) => due - clock.time)).toEqual([seconds * 1000]);
      await clock.advance(seconds * 1000);
    }
    link.close();
    expect(clock.timers.size).toBe(0);
  });
});

describe("R4", () => {
  test("a command runs on go, once, however often its frames arrive", async () => {
    const { server, socket, click, browser, clock } = await relay();
    socket.peer.drops = ({ type }) => type === "go";
    const result = server.run(click);
    await clock.advance(0);
    expect(browser.log).toEqual([]);
    const [command, go] = socket.peer.sent.slice(-2);
    for (const frame of [go, go, command, go]) socket.hear(frame);
    expect(await result).toMatchObject({ ok: true, url: `${ORIGIN}/` });
    for (const frame of [command, go]) socket.hear(frame);
    await clock.advance(0);
    expect(browser.log).toEqual(["click Go"]);
  });

  test("without an ack in 5 s it has not run, and a late ack does not start it", async () => {
    const { server, socket, click, browser, clock } = await relay();
    socket.drops = ({ type }) => type === "ack";
    const result = server.run(click);
    await clock.advance(5000);
    expect(await result).toMatchObject({ code: "device_unresponsive" });
    socket.peer.hear(socket.sent.at(-1));
    await clock.advance(0);
    expect([browser.log, types(socket.peer).includes("go")]).toEqual([[], false]);
  });

  test.each([
    ["ack", "drop", "click", { code: "device_offline" }],
    ["result", "drop", "click", { code: "outcome_unknown", cause: "device_offline" }],
    ["result", "drop", "close", { code: "outcome_unknown" }],
    ["result", "drop", "snapshot", { code: "cancelled" }],
    ["result", "wait", "click", { code: "outcome_unknown", cause: "timeout" }],
    ["result", "wait", "snapshot", { code: "timeout" }],
  ])("a lost %s and a %s make a %s %j, and nothing is replayed", async (lost, then, action, expected) => {
    const { server, socket, sockets, click, clock } = await relay();
    socket.drops = ({ type }) => type === lost;
    const result = server.run(action === "click" ? click : { action });
    await clock.advance(0);
    if (then === "drop") socket.close();
    await clock.advance(then === "drop" ? 2000 : 35_000);
    expect(await result).toMatchObject(expected);
    await until(() => expect(server.state).toBeDefined());
    expect(sockets.flatMap(({ peer }) => types(peer)).filter((type) => type === "command")).toHaveLength(1);
  });

  test("a cancel and a drop both stop the command in the extension, which says how far it came", async () => {
    const { server, socket, click, browser, clock } = await relay();
    browser.adapter.aim = never;
    const controller = new AbortController();
    const result = server.run(click, controller.signal);
    await clock.advance(0);
    controller.abort();
    expect(await result).toMatchObject({ code: "cancelled" });
    void server.run(click);
    await clock.advance(0);
    expect(browser.call.signal.aborted).toBe(false);
    socket.close();
    await clock.advance(0);
    expect(browser.call.signal.aborted).toBe(true);
  });

  test("only the extension's own grants count", async () => {
    const { server, authority, click } = await relay();
    expect(await server.run({ ...click, grant: "mine" })).toMatchObject({ code: "no_grant" });
    authority.pause();
    expect(await server.run(click)).toMatchObject({ code: "device_paused" });
  });

  test("the server withholds a result from outside the grants, but for the origin alone", async () => {
    const { server, driver, click, browser } = await relay();
    browser.adapter.click = async () => {
      browser.page.url = "https://other.test/inbox";
    };
    expect(await server.run(click)).toMatchObject({ ok: true, url: "https://other.test", changes: "" });
    expect(await server.run({ action: "tabs" })).toMatchObject({ tabs: [{ url: "https://other.test", title: "" }] });

    const page = { ok: true, url: "https://other.test/inbox", title: "Private" };
    for (const [command, leak, code] of [
      [{ action: "snapshot" }, { ...page, text: "Private" }, "origin_not_granted"],
      [
        { action: "snapshot" },
        { ok: true, url: "https://other.test", title: "", text: "Private" },
        "origin_not_granted",
      ],
      [{ action: "tabs" }, { ok: true, tabs: [page] }, "origin_not_granted"],
      [click, { ...page, changes: "" }, "outcome_unknown"],
      [{ action: "snapshot" }, { ok: true, text: "Private" }, "internal"],
      [{ action: "snapshot" }, { ok: true, url: ORIGIN, text: "Private".repeat(400_000) }, "internal"],
    ]) {
      driver.run = async () => leak;
      const result = await server.run(command);
      expect(result.code).toBe(code);
      expect(JSON.stringify(result)).not.toMatch(/Private|inbox/);
    }
  });
});

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { get, type OutgoingHttpHeaders } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { env, html, MAIN, scratchFolder, serve, stillpage } from "./support/command.js";

const eventually = <T>(read: () => T) => vi.waitUntil(read, { timeout: 30_000, interval: 10 });

const start = (...flags: string[]) => startUnder([], flags);

async function startUnder(nodeFlags: string[], flags: string[]) {
  const child = spawn(process.execPath, [...nodeFlags, MAIN, "serve", "--port", "0", ...flags], { env });
  onTestFinished(() => void child.kill("SIGKILL"));
  let log = "";
  child.stderr.on("data", (chunk) => {
    log += chunk;
  });
  const url = await eventually(() => /^DevTools listening on (\S+)\n/.exec(log)?.[1]);
  const logged = (part: string) => eventually(() => log.split("\n").find((line) => line.includes(part)));
  async function http(path: string, headers: OutgoingHttpHeaders = {}) {
    const [response] = await once(get(`http://${new URL(url).host}${path}`, { headers }), "response");
    return { status: response.statusCode, body: await text(response) };
  }
  return { child, url, logged, http };
}

async function connect(url: string, headers = {}) {
  const socket = new WebSocket(url, { headers });
  await once(socket, "open");
  const replies = new Map();
  let lastId = 0;
  socket.on("message", (data) => {
    const message = JSON.parse(String(data));
    replies.set(message.id, message);
  });
  async function call(method: string, params = {}, sessionId?: string) {
    const id = ++lastId;
    socket.send(JSON.stringify({ id, method, params, sessionId }));
    const { result, error } = await eventually(() => replies.get(id));
    if (error !== undefined) throw new Error(error.message);
    return result;
  }
  return { socket, call };
}

test("listens on loopback at a random path, which the discovery endpoints give out", async () => {
  const { url, http } = await start("--max-pages", "1");
  expect(url).toMatch(/^ws:\/\/127\.0\.0\.1:\d+\/devtools\/browser\/[\da-f-]{36}$/);
  expect(JSON.parse((await http("/json/version/")).body)).toMatchObject({
    "Protocol-Version": "1.3",
    webSocketDebuggerUrl: url,
  });

  const { call } = await connect(url);
  const { targetId } = await call("Target.createTarget", { url: "about:blank" });
  await expect(call("Target.createTarget", { url: "about:blank" })).rejects.toThrow();
  const pages = JSON.parse((await http("/json/list")).body);
  expect(pages).toMatchObject([{ id: targetId, type: "page", url: "about:blank" }]);
  const page = await connect(pages[0].webSocketDebuggerUrl);
  expect((await page.call("Runtime.evaluate", { expression: "6 * 7" })).result.value).toBe(42);
});

test("turns away a wrong path, a web page and a foreign Host", async () => {
  const { url, http } = await start();
  await expect(connect(url.replace(/[^/]+$/, "guess"))).rejects.toThrow("404");
  await expect(connect(url, { Origin: "https://site.test" })).rejects.toThrow("403");
  await expect(connect(url, { Host: "site.test" })).rejects.toThrow("403");
  for (const headers of [{ Origin: "null" }, { Host: "site.test" }, { "Sec-Fetch-Site": "cross-site" }]) {
    expect((await http("/json/version", headers)).status).toBe(403);
  }
  expect((await http("//[")).status).toBe(404);
});

test("with a token, needs it for sockets and for discovery", async () => {
  const token = "0123456789 abcdef";
  const { url, http } = await start("--token", token);
  await expect(connect(url)).rejects.toThrow("401");
  expect((await http("/json/version?token=wrong")).status).toBe(401);
  const { body } = await http("/json/version", { Authorization: `Bearer ${token}` });
  const { call } = await connect(JSON.parse(body).webSocketDebuggerUrl);
  expect((await call("Browser.getVersion")).userAgent).toContain("Stillpage");
});

test("caps connections and messages, and frees the place of a client that is gone", async () => {
  const { url, logged } = await start("--max-connections", "1", "--max-message-bytes", "1000");
  const first = await connect(url);
  await expect(connect(url)).rejects.toThrow("503");
  first.socket.send("x".repeat(1001));
  expect((await once(first.socket, "close"))[0]).toBe(1009);
  await logged("raise --max-message-bytes");
  const second = await vi.waitFor(() => connect(url), 10_000);
  expect((await second.call("Browser.getVersion")).protocolVersion).toBe("1.3");
});

// Windows has no signal to send to a child.
test.skipIf(process.platform === "win32")("logs what it holds and refuses, and saves the state on SIGINT", async () => {
  const unlisted = await serve();
  const page = `<img src="${unlisted.origin}/pixel"><script>fetch("/api", { method: "POST" })</script>`;
  const site = await serve({ "/": html(page, { "set-cookie": "id=7" }) });
  const state = join(scratchFolder(), "state.json");
  const { child, url, logged } = await start("--allow", site.origin, "--state", state);
  const { socket, call } = await connect(url);
  await call("Target.createTarget", { url: site.origin });
  expect(await logged("held POST")).toContain(`--send "POST ${site.origin}/api"`);
  expect(await logged("refused GET")).toContain(`--allow ${unlisted.origin}`);

  child.kill("SIGINT");
  const [[code], [status]] = await Promise.all([once(socket, "close"), once(child, "exit")]);
  expect([code, status, site.lines(), unlisted.sockets]).toEqual([1001, 0, ["GET /"], []]);
  expect(JSON.parse(readFileSync(state, "utf8")).cookies).toMatchObject([{ name: "id", value: "7" }]);
});

test("says so when the port is taken", async () => {
  const { port } = await serve();
  const { status, stderr } = await stillpage(["serve", "--port", String(port)]);
  expect([status, stderr.split("\n")]).toEqual([1, [expect.stringContaining("the port is in use"), ""]]);
});

test("frames messages of every length, and keeps their order", async () => {
  const { url, http } = await start();
  await (await connect(url)).call("Target.createTarget", { url: "about:blank" });
  const { socket } = await connect(JSON.parse((await http("/json/list")).body)[0].webSocketDebuggerUrl);
  const received: string[] = [];
  socket.on("message", (data) => received.push(String(data)));

  // Each side of the two lengths at which a frame's header grows, and one that is written without waiting.
  const empty = JSON.stringify({ id: 1, result: { result: { type: "string", value: "é" } } });
  const sizes = [125, 126, 65_535, 65_536, 2 ** 21, 100];
  for (const size of sizes) {
    const expression = `"é" + "x".repeat(${size - Buffer.byteLength(empty)})`;
    socket.send(JSON.stringify({ id: 1, method: "Runtime.evaluate", params: { expression } }));
  }
  await eventually(() => received.length === sizes.length);
  expect(received.map((message) => Buffer.byteLength(message))).toEqual(sizes);
  expect(received.map((message) => message.replace(/x+/, ""))).toEqual(sizes.map(() => empty));
});

test("a fault that nothing catches is logged, and the pages go on", async () => {
  const fault = 'process.stdin.on("data", () => void Promise.reject(new Error("planted"))).unref()';
  const { child, url, logged } = await startUnder(["--import", `data:text/javascript,${fault}`], []);
  const { call } = await connect(url);
  const { targetId } = await call("Target.createTarget", { url: "about:blank" });
  const { sessionId } = await call("Target.attachToTarget", { targetId, flatten: true });
  child.stdin.write("now");
  expect(await logged("internal error")).toContain("planted");
  expect((await call("Runtime.evaluate", { expression: "6 * 7" }, sessionId)).result.value).toBe(42);
});

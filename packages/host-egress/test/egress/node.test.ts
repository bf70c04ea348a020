import { getEventListeners, once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { WaitTimer } from "../../src/egress/wait-timer.js";
import { tcpConnector } from "../../src/node/dial.js";
import { proxyFor } from "../../src/node/proxy.js";
import { createEgress, loadProfile, saveProfile } from "../../src/node.js";
import { fakeInternet, loopbackNetwork, PUBLIC_ADDRESS } from "../support/network.js";
import { scratchFolder, serve } from "../support/server.js";

test("the signal that closes sockets does not keep those that have closed", async () => {
  const port = Number(new URL((await serve({})).origin).port);
  const closing = new AbortController();
  const [first, second] = await Promise.all([1, 2].map(() => tcpConnector(["127.0.0.1"], port, closing.signal)));
  await once(first.destroy(), "close");
  expect(getEventListeners(closing.signal, "abort")).toHaveLength(1);
  closing.abort();
  await once(second, "error");
  expect(second.destroyed).toBe(true);
});

test("connections are kept alive", async () => {
  const server = await serve({ "/": "hi" });
  const egress = createEgress({ allow: [server.origin], network: loopbackNetwork() });
  for (let i = 0; i < 6; i++) await egress.fetch(server.origin);
  expect(server.sockets.length).toBeLessThanOrEqual(2);
});

test("a connection that the server closed while the host was busy is not used", async () => {
  const server = await serve({ "/": "hi" });
  const egress = createEgress({ allow: [server.origin], network: loopbackNetwork() });
  await egress.fetch(server.origin);
  await new Promise((resolve) => setTimeout(resolve, 50));
  for (const socket of server.sockets) socket.destroy();
  const response = await egress.send({ url: server.origin, method: "POST", headers: [], body: null });
  expect([response.status, server.lines()]).toEqual([200, ["GET /", "POST /"]]);
});

test.each([
  ["GET", "destroy", 200, 2],
  ["GET", "resetAndDestroy", 200, 2],
  ["POST", "destroy", "network", 1],
] as const)(
  "a %s on a kept connection that meets %s gives %s after %i attempts",
  async (method, end, outcome, attempts) => {
    let calls = 0;
    const server = await serve({
      "/": "",
      "/b": (response) => (++calls === 1 ? response.socket?.[end]() : response.end()),
    });
    const egress = createEgress({ allow: [server.origin], network: loopbackNetwork() });
    await egress.fetch(server.origin);
    await new Promise((resolve) => setTimeout(resolve, 50));
    const result = await egress.fetch(`${server.origin}/b`, { method }).then(
      ({ status }) => status,
      ({ code }) => code,
    );
    expect([result, calls]).toEqual([outcome, attempts]);
  },
);

test("time in which the thread is busy does not count as waiting", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const expire = vi.fn();
  new WaitTimer(1000, expire);
  vi.setSystemTime(Date.now() + 2000);
  vi.advanceTimersByTime(999);
  expect(expire).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  expect(expire).toHaveBeenCalledOnce();

  new WaitTimer(1000, expire);
  vi.setSystemTime(Date.now() + 4000);
  vi.advanceTimersByTime(250);
  expect(expire).toHaveBeenCalledTimes(2);
});

test("https to a port that speaks plain HTTP is named as such", async () => {
  const url = (await serve()).origin.replace("http", "https");
  await expect(createEgress({ allow: [url], network: loopbackNetwork() }).fetch(url)).rejects.toThrow(
    "does not speak https",
  );
});

describe("proxies", () => {
  test.each([
    ["https://a.test/", { HTTPS_PROXY: "http://proxy.test:3128" }, "proxy.test:3128"],
    ["https://a.test/", { HTTP_PROXY: "http://proxy.test:3128" }, undefined],
    ["http://a.test/", { http_proxy: "lower.test:1", HTTP_PROXY: "upper.test:2" }, "lower.test:1"],
    ["http://127.0.0.1:8000/", { http_proxy: "proxy.test:1" }, undefined],
    ["http://x.a.test/", { http_proxy: "proxy.test:1", NO_PROXY: "b.test, .a.test" }, undefined],
    ["http://xa.test/", { http_proxy: "proxy.test:1", NO_PROXY: "a.test" }, "proxy.test:1"],
    ["http://a.test/", { http_proxy: "proxy.test:1", NO_PROXY: "a.test:8080" }, "proxy.test:1"],
    ["http://a.test/", { http_proxy: "proxy.test:1", no_proxy: "*" }, undefined],
  ])("%s with %j goes through %s", (url, env, host) => {
    expect(proxyFor(new URL(url), env)?.host).toBe(host);
  });

  async function proxy(status: string) {
    const server = await serve({ "http://site.test/page": "whole", "/page": "tunnelled" });
    const tunnels: string[] = [];
    server.server.on("connect", (request, socket) => {
      tunnels.push(request.url ?? "");
      socket.write(`HTTP/1.1 ${status}\r\n\r\n`);
      server.server.emit("connection", socket);
    });
    const address = "http://ada:secret@proxy.test:3128";
    const resolve = (name: string) => [name === "site.test" ? PUBLIC_ADDRESS : "10.0.0.5"];
    return {
      server,
      tunnels,
      ...fakeInternet({ server, resolve, env: { http_proxy: address, https_proxy: address } }),
    };
  }

  test("plain HTTP to a listed origin is handed to the proxy", async () => {
    const { server, network, dialled } = await proxy("200 OK");
    const response = await createEgress({ allow: ["http://site.test"], network }).fetch("http://site.test/page");
    expect(await response.text()).toBe("whole");
    expect(dialled).toEqual(["10.0.0.5:3128"]);
    expect(server.seen[0].headers).toMatchObject({
      host: "site.test",
      "proxy-authorization": `Basic ${btoa("ada:secret")}`,
    });
  });

  test("under public the proxy is asked for the address that was checked, and never for a private one", async () => {
    const { server, network, tunnels } = await proxy("200 OK");
    const egress = createEgress({ allow: ["public"], network });
    expect(await (await egress.fetch("http://site.test/page")).text()).toBe("tunnelled");
    await expect(egress.fetch("http://inner.test/")).rejects.toMatchObject({ code: "address" });
    expect(tunnels).toEqual([`${PUBLIC_ADDRESS}:80`]);
    expect(server.seen[0].headers["proxy-authorization"]).toBeUndefined();
  });

  test("a proxy's refusal is reported", async () => {
    const { network } = await proxy("403 Forbidden");
    const egress = createEgress({ allow: ["https://site.test"], network });
    await expect(egress.fetch("https://site.test/")).rejects.toThrow(
      "the proxy answered 403 when asked for site.test:443",
    );
  });
});

describe("a folder", () => {
  function site() {
    const root = scratchFolder();
    const folder = join(root, "site");
    mkdirSync(join(folder, "js"), { recursive: true });
    mkdirSync(join(root, "site-private"));
    writeFileSync(join(folder, "js", "a b.js"), "inside");
    writeFileSync(join(root, "site-private", "key.txt"), "outside");
    symlinkSync(join(root, "site-private"), join(folder, "out"), "junction");
    symlinkSync(join(folder, "js"), join(folder, "in"), "junction");
    const egress = createEgress({ folder });
    return (path: string, init?: object) => egress.fetch(`${pathToFileURL(folder)}/${path}`, init);
  }

  test.each(["js/a%20b.js", "js/a b.js?v=2", "in/a b.js"])("serves %s", async (path) => {
    const response = await site()(path);
    expect([response.headers.get("content-type"), await response.text()]).toEqual(["text/javascript", "inside"]);
  });

  test.each(["../site-private/key.txt", "%2e%2e/site-private/key.txt", "out/key.txt", "../absent.txt"])(
    "refuses %s",
    (path) => expect(site()(path)).rejects.toMatchObject({ code: "folder", refused: true }),
  );

  test("says why a file cannot be read, and takes no POST", async () => {
    const get = site();
    await expect(get("absent.js")).rejects.toThrow("there is no such file");
    await expect(get("js")).rejects.toThrow("it is a folder");
    await expect(get("js/a b.js", { method: "POST" })).rejects.toMatchObject({ refused: true });
  });
});

describe("a state file", () => {
  const cookie = {
    name: "id",
    value: "7",
    domain: "app.test",
    path: "/",
    expires: -1,
    httpOnly: true,
    secure: false,
    sameSite: "Lax",
  };
  const state = {
    cookies: [cookie, { ...cookie, partitionKey: "https://other.test" }],
    origins: [{ origin: "https://app.test", localStorage: [{ name: "k", value: "é" }], indexedDB: [{ name: "db" }] }],
  };

  test.each([
    ["UTF-8", Buffer.from(JSON.stringify(state))],
    ["UTF-8 with a BOM", Buffer.from(`\ufeff${JSON.stringify(state)}`)],
    ["UTF-16", Buffer.from(`\ufeff${JSON.stringify(state)}`, "utf16le")],
  ])("in %s is written back whole, for its owner only", async (_, bytes) => {
    const folder = scratchFolder();
    const path = join(folder, "state.json");
    writeFileSync(path, bytes, { mode: 0o644 });
    const profile = await loadProfile(path);
    expect(await profile.cookies.read(new URL("http://app.test/"), { context: "strict", http: true })).toBe("id=7");
    await saveProfile(path, profile);
    expect(JSON.parse(readFileSync(path, "utf8"))).toEqual(state);
    expect(readdirSync(folder)).toEqual(["state.json"]);
    if (process.platform !== "win32") expect(statSync(path).mode & 0o777).toBe(0o600);
  });

  test.each([
    ['{"cookies": [{"name": "id", "value": "s3cret', "it is cut short"],
    ['{\n"cookies": [],\n}', "it is not valid JSON at line 3"],
    ["```json\n{}\n```", "it is not valid JSON at line 1"],
    ['{\r\n"cookies": [\r\nNaN],\r\n"origins": []\r\n}', "it is not valid JSON at line 3"],
    ['{\n"cookies": "open\n}\n', "it is not valid JSON at line 2"],
    ["[]", "the state must be an object"],
    ['{"name": "my-package"}', 'the state must be an object with "cookies" and "origins"'],
    ['{"cookies": [{"name": "a", "value": 1, "domain": "a.test"}]}', "cookies[0].value must be a string"],
  ])("%s is refused by name", async (text, reason) => {
    const path = join(scratchFolder(), "state.json");
    writeFileSync(path, text);
    await expect(loadProfile(path)).rejects.toThrow(`cannot use the state file ${path}: ${reason}`);
  });
});

test("a request is framed by its body, and its method is sent as it was written", async () => {
  const heads: string[] = [];
  const server = createServer((socket) =>
    socket.once("data", (data) => {
      heads.push(String(data));
      socket.end("HTTP/1.1 200 OK\r\nConnection: close\r\n\r\n");
    }),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const egress = createEgress({ allow: [url], network: loopbackNetwork() });
  await egress.send({ url, method: "patch", headers: [["Content-Length", "9"]], body: null });
  await egress.send({ url, method: "DELETE", headers: [], body: new Uint8Array([65, 66]) });
  expect(heads.map((head) => head.match(/^\w+(?= \/)|^content-length.*|^transfer-encoding.*/gim))).toEqual([
    ["patch", "Content-Length: 0"],
    ["DELETE", "Content-Length: 2"],
  ]);
});

test("a switch of protocols that nobody asked for is a failure", async () => {
  const server = await serve({
    "/": (response) => response.writeHead(101, { connection: "upgrade", upgrade: "other" }).end(),
  });
  const egress = createEgress({ allow: [server.origin], network: loopbackNetwork() });
  await expect(egress.fetch(server.origin)).rejects.toThrow("the connection closed");
});

test.each([
  ["CONNECT", "x-a", "b"],
  ["connect", "x-a", "b"],
  ["GET / HTTP/1.1\r\nX:", "x-a", "b"],
  ["GET", "x-a", "b\r\nx-c: d"],
  ["GET", "x-a: b\r\nx-c", "d"],
])("the method %j with the header %j: %j is not sent", async (method, name, value) => {
  const server = await serve({ "/": "hi" });
  const tunnels: unknown[] = [];
  server.server.on("connect", (request, socket) => {
    tunnels.push(request.url);
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
  });
  const egress = createEgress({ allow: [server.origin], network: loopbackNetwork() });
  const sent = egress.send({ url: server.origin, method, headers: [[name, value]], body: null });
  await expect(sent).rejects.toThrow(/method|header/i);
  await egress.fetch(server.origin);
  expect([server.lines(), tunnels]).toEqual([["GET /"], []]);
});

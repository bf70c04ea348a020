import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from "node:zlib";
import { describe, expect, test, vi } from "vitest";
import { createEgress, type EgressOptions } from "../../src/egress/egress.js";
import { Network } from "../../src/egress/network.js";
import { loopbackNetwork } from "../support/network.js";
import { type Route, redirect, reply, serve } from "../support/server.js";

const MIB = 1024 * 1024;

describe.each([
  ["the standard fetch", (maxRequestsPerHost?: number) => new Network({ maxRequestsPerHost })],
  ["node:http", loopbackNetwork],
])("over %s", (_, network) => {
  async function site(routes: Record<string, Route>, options: EgressOptions = {}) {
    const server = await serve(routes);
    const egress = createEgress({ network: network(), ...options, allow: [server.origin, ...(options.allow ?? [])] });
    return { server, egress, get: (path: string, init?: object) => egress.fetch(server.origin + path, init) };
  }

  test("is a fetch that names Stillpage", async () => {
    const { server, get } = await site({
      "/echo": (response, { body }) => response.writeHead(201, { "x-a": "1" }).end(body),
    });
    const response = await get("/echo", { method: "POST", body: "ping" });
    expect([response.status, response.headers.get("x-a"), await response.text()]).toEqual([201, "1", "ping"]);
    expect(server.seen[0].headers["user-agent"]).toBe("Mozilla/5.0 (compatible; Stillpage)");
  });

  test("judges each hop, and logs each decision", async () => {
    const unlisted = await serve();
    const { server, egress, get } = await site({ "/a": redirect("/b"), "/b": redirect(`${unlisted.origin}/c`) });
    await expect(get("/a")).rejects.toMatchObject({ name: "EgressError", code: "origin" });
    expect(unlisted.sockets).toEqual([]);
    expect(egress.audit().map(({ outcome, url }) => `${outcome} ${url}`)).toEqual([
      `allowed ${server.origin}/a`,
      `received ${server.origin}/a`,
      `allowed ${server.origin}/b`,
      `received ${server.origin}/b`,
      `refused ${unlisted.origin}/c`,
    ]);
  });

  test("follows 20 redirects and no more", async () => {
    const { server, get } = await site({
      "/": (response, { url }) => {
        const left = Number(url.split("=")[1]);
        response.writeHead(left > 0 ? 302 : 200, { location: `/?n=${left - 1}` }).end();
      },
    });
    expect(await get("/?n=20")).toMatchObject({ status: 200, redirected: true, url: `${server.origin}/?n=0` });
    await expect(get("/?n=21")).rejects.toThrow("more than 20 redirects");
  });

  test("drops credentials when a redirect leaves the origin", async () => {
    const other = await serve({ "/c": "" });
    const { server, get } = await site(
      { "/a": redirect("/b"), "/b": redirect(`${other.origin}/c`) },
      { allow: [other.origin] },
    );
    await get("/a", { headers: { authorization: "Bearer t", cookie: "a=1", "x-kept": "yes" } });
    expect(server.seen[1].headers).toMatchObject({ authorization: "Bearer t", cookie: "a=1" });
    const { authorization, cookie, "x-kept": kept } = other.seen[0].headers;
    expect([authorization, cookie, kept]).toEqual([undefined, undefined, "yes"]);
  });

  test.each([
    [301, "GET", ""],
    [303, "GET", ""],
    [307, "POST", "data"],
  ])("a POST that gets %i goes on as %s", async (status, method, body) => {
    const { server, get } = await site({ "/a": redirect("/b", status), "/b": "" });
    await get("/a", { method: "POST", body: "data" });
    expect([server.seen[1].method, String(server.seen[1].body)]).toEqual([method, body]);
  });

  test("refuses a redirect to another scheme, and can leave redirects to the caller", async () => {
    const { get } = await site({ "/": redirect("file:///page.html") });
    await expect(get("/")).rejects.toMatchObject({ code: "scheme" });
    expect((await get("/", { redirect: "manual" })).status).toBe(302);
  });

  test("caps a document at 1 MiB exactly, and a subresource higher", async () => {
    const { get } = await site({ "/fits": "x".repeat(MIB), "/over": "x".repeat(MIB + 1) });
    expect((await (await get("/fits")).text()).length).toBe(MIB);
    await expect(get("/over")).rejects.toThrow("the document is larger than 1 MiB");
    expect((await get("/over", { kind: "subresource" })).status).toBe(200);
  });

  test.each([
    ["gzip", gzipSync],
    ["br", brotliCompressSync],
    ["deflate", deflateSync],
    ["deflate", deflateRawSync],
  ])("decodes %s, and counts what it decodes to", async (coding, compress) => {
    const headers = { "content-encoding": coding };
    const routes = {
      "/small": reply(200, headers, compress("héllo")),
      "/large": reply(200, headers, compress(Buffer.alloc(200_000))),
    };
    const { get } = await site(routes, { limits: { maxDocumentBytes: 100_000 } });
    expect(await (await get("/small")).text()).toBe("héllo");
    await expect(get("/large")).rejects.toMatchObject({ code: "too-large" });
  });

  test("stops an endless response, and hangs up", async () => {
    const { server, get } = await site({
      "/": (response) => {
        const fill = () => response.write("x".repeat(65_536), (error) => error || fill());
        fill();
      },
    });
    await expect(get("/")).rejects.toMatchObject({ code: "too-large" });
    await vi.waitFor(() => expect(server.sockets[0].destroyed).toBe(true), 10_000);
  });

  test.each<[string, Route]>([
    ["never answers", () => undefined],
    ["stalls in the body", (response) => response.write("a")],
  ])("gives up on a server that %s", async (_name, route) => {
    const { get } = await site({ "/": route }, { limits: { timeoutMs: 150 } });
    await expect(get("/")).rejects.toMatchObject({ code: "timeout", refused: false });
  });

  test("reports a reset, a short body and damaged compression", async () => {
    const { get } = await site({
      "/reset": (response) => response.socket?.resetAndDestroy(),
      "/short": (response) =>
        response.writeHead(200, { "content-length": "99" }).write("abc", () => response.destroy()),
      "/damaged": reply(200, { "content-encoding": "gzip" }, "not gzip at all"),
    });
    await expect(get("/reset")).rejects.toThrow("the connection was reset");
    await expect(get("/short")).rejects.toThrow("the connection closed before the response was complete");
    await expect(get("/damaged")).rejects.toThrow("compression is damaged");
  });

  test("can be cancelled before and during a request", async () => {
    const controller = new AbortController();
    const { server, get } = await site({ "/": () => controller.abort() });
    await expect(get("/", { signal: controller.signal })).rejects.toMatchObject({ code: "cancelled" });
    await expect(get("/", { signal: controller.signal })).rejects.toMatchObject({ code: "cancelled" });
    expect(server.lines()).toEqual(["GET /"]);
  });

  test("keeps to the limit on parallel requests, also when one leaves the queue", async () => {
    let active = 0;
    let most = 0;
    const slow: Route = (response) => {
      most = Math.max(most, ++active);
      setTimeout(() => {
        active--;
        response.end();
      }, 30);
    };
    const { server, get } = await site({ "/": slow }, { network: network(2) });
    const controller = new AbortController();
    const all = Promise.allSettled(
      [1, 2, 3, 4, 5, 6].map((n) => get("/", n === 5 ? { signal: controller.signal } : {})),
    );
    setImmediate(() => controller.abort());
    expect((await all).filter(({ status }) => status === "rejected")).toHaveLength(1);
    expect(server.seen).toHaveLength(5);
    expect(most).toBeLessThanOrEqual(2);
  });

  test("counts a page's requests and bytes together", async () => {
    const { server, egress } = await site(
      { "/": "x".repeat(60) },
      { limits: { maxPageBytes: 100, maxPageRequests: 2 } },
    );
    const request = { url: server.origin, method: "GET", headers: [], body: null };
    const usage = { requests: 0, bytes: 0 };
    await egress.send(request, { usage });
    await expect(egress.send(request, { usage })).rejects.toMatchObject({ code: "page-bytes" });
    await expect(egress.send(request, { usage: { requests: 2, bytes: 0 } })).rejects.toMatchObject({
      code: "request-count",
    });
  });

  test("sends a URL's password as a header, and keeps it out of the log", async () => {
    const { server, egress } = await site({ "/": "" });
    await egress.send({ url: `http://ada:p%40ss@127.0.0.1:${server.port}/`, method: "GET", headers: [], body: null });
    expect(server.seen[0].headers.authorization).toBe(`Basic ${btoa("ada:p@ss")}`);
    expect(egress.audit()[0].url).toBe(`${server.origin}/`);
  });
});

test("a limit that is misspelt or not positive is refused", () => {
  expect(() => createEgress({ limits: { maxBytes: 1 } as object })).toThrow("no egress limit called maxBytes");
  expect(() => createEgress({ limits: { timeoutMs: Number.NaN } })).toThrow("timeoutMs must be a positive number");
});

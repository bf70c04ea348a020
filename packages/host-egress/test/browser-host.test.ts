import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { HopDecision, HostContext, HostRequest } from "@stillpage/page";
import { describe, expect, test, vi } from "vitest";
import { type BrowserHostOptions, createBrowserHost } from "../src/browser/host.js";
import { createEgress, uploadsFrom } from "../src/node.js";
import { loopbackNetwork } from "./support/network.js";
import { type Route, redirect, scratchFolder, serve } from "./support/server.js";

const bytes = (text: string) => new TextEncoder().encode(text);

async function setUp(routes: Record<string, Route>, options: Partial<BrowserHostOptions> = {}, allow: string[] = []) {
  const server = await serve(routes);
  const host = createBrowserHost({
    egress: createEgress({ allow: [server.origin, ...allow], network: loopbackNetwork() }),
    ...options,
  });
  const context = host.createContext();

  /** Makes a request as a page would. `next()` gives each thing that the observer hears. */
  function request(
    path: string,
    fields: Partial<HostRequest> = {},
    decisions: HopDecision[] = [],
    through: HostContext = context,
  ) {
    const heard: string[] = [];
    const hops: string[] = [];
    const { abort } = through.request(
      {
        ...{
          kind: "fetch",
          destination: "fetch",
          cause: "script",
          method: "GET",
          headers: [],
          body: null,
          frame: 1,
          page: {},
        },
        ...{
          url: server.origin + path,
          origin: server.origin,
          topUrl: server.origin,
          referrer: "",
          referrerPolicy: "",
        },
        ...{ mode: "cors", credentials: "same-origin", redirect: "follow", cache: "default", ...fields },
      },
      {
        beforeHop(hop, previous) {
          hops.push(`${previous?.status ?? "-"} ${hop.method} ${new URL(hop.url).pathname}`);
          return decisions.shift() ?? { action: "continue" };
        },
        onHeld: ({ method }) => heard.push(`held ${method}`),
        onResponse: ({ status, body }) => heard.push(`${status} ${new TextDecoder().decode(body)}`),
        onFailure: ({ state, netError }) => heard.push(`${state} ${netError}`),
      },
    );
    expect(hops).toEqual([]);
    const next = () => vi.waitUntil(() => heard.shift(), { timeout: 30_000, interval: 5 });
    return { next, hops, abort };
  }
  return { server, host, context, request };
}

describe("a request", () => {
  test("is shown hop by hop, with the client's headers over the page's", async () => {
    const { server, request } = await setUp({ "/a": redirect("/b.json"), "/b.json": "{}" });
    const fields = { headers: [["X-A", "page"]], extraHeaders: [["x-a", "client"]], userAgent: "Custom" } as const;
    const { next, hops } = request("/a", { ...fields, kind: "navigation", destination: "document", mode: "navigate" });
    expect(await next()).toBe("200 {}");
    expect(hops).toEqual(["- GET /a", "302 GET /b.json"]);
    expect(server.seen[1].headers).toMatchObject({ "x-a": "client", "user-agent": "Custom" });
  });

  test("that is held leaves only when the embedder sends it, once, and its redirect follows", async () => {
    const { server, host, request } = await setUp({ "/a": redirect("/b", 303), "/b": "done" });
    const { next } = request("/a", { kind: "form", method: "POST", body: bytes("x=1") });
    expect([await next(), server.seen]).toEqual(["held POST", []]);
    expect(host.held()).toMatchObject([{ id: 1, method: "POST", body: bytes("x=1") }]);
    expect([host.send(1), host.send(1)]).toEqual([true, false]);
    expect([await next(), server.lines()]).toEqual(["200 done", ["POST /a", "GET /b"]]);
  });

  test("fails when dropped, and lapses when aborted or when its context closes", async () => {
    const { host, context, request } = await setUp({});
    const [dropped, aborted, closed] = [1, 2, 3].map(() => request("/", { method: "POST" }));
    await Promise.all([dropped, aborted, closed].map(({ next }) => next()));
    host.drop(1);
    aborted.abort();
    expect(await dropped.next()).toBe("refused net::ERR_BLOCKED_BY_CLIENT");
    expect(host.held().map(({ id }) => id)).toEqual([3]);
    context.close();
    expect(host.held()).toEqual([]);
  });

  test("is held again when a 307 leads to another origin", async () => {
    const other = await serve();
    const { host, request } = await setUp({ "/a": redirect(other.origin, 307) }, {}, [other.origin]);
    const { next } = request("/a", { method: "POST" });
    await next();
    host.send(1);
    expect([await next(), other.seen]).toEqual(["held POST", []]);
  });

  test("gets Chromium's name for its failure", async () => {
    const { request } = await setUp({
      "/reset": (response) => response.socket?.resetAndDestroy(),
      "/loop": redirect("/loop"),
    });
    expect(await request("/reset").next()).toBe("failed net::ERR_CONNECTION_RESET");
    expect(await request("/loop").next()).toBe("failed net::ERR_TOO_MANY_REDIRECTS");
  });
});

describe("a client", () => {
  test("can answer or fail a hop, and nothing is sent", async () => {
    const { server, context, request } = await setUp({});
    const response = { status: 201, statusText: "", headers: [["Set-Cookie", "a=1"]] } as const;
    expect(
      await request("/", { method: "POST" }, [{ action: "fulfil", response, body: bytes("made up") }]).next(),
    ).toBe("201 made up");
    expect(await request("/", {}, [{ action: "fail", reason: "no" }]).next()).toMatch(/^refused/);
    expect([await context.documentCookies(server.origin, server.origin), server.seen]).toEqual(["a=1", []]);
  });

  test("can rewrite a hop, but cannot widen what leaves", async () => {
    const unlisted = await serve();
    const { server, request } = await setUp({ "/b": "b" });
    const change = (changes: object): HopDecision => ({ action: "continue", changes });
    const fulfilled = (status: number): HopDecision => ({
      action: "fulfil",
      response: { status, statusText: "", headers: [["Location", "/c"]] },
      body: bytes(""),
    });
    expect(await request("/a", {}, [change({ url: `${server.origin}/b` })]).next()).toBe("200 b");
    expect(await request("/a", {}, [change({ url: unlisted.origin })]).next()).toMatch(/^refused/);
    expect(await request("/a", {}, [change({ url: "file:///a.txt" })]).next()).toMatch(/^refused/);
    expect(await request("/a", {}, [change({ method: "DELETE" })]).next()).toBe("held DELETE");
    expect(await request("/a", { method: "POST" }, [change({ method: "GET" })]).next()).toBe("held GET");
    expect(await request("/a", { method: "POST" }, [fulfilled(307)]).next()).toBe("held POST");
    expect([server.lines(), unlisted.sockets]).toEqual([["GET /b"], []]);
  });

  test("cannot change the body of an approved request on its way through a redirect", async () => {
    const { server, host, request } = await setUp({ "/a": redirect("/b", 307) });
    const swap: HopDecision = { action: "continue", changes: { body: bytes("other") } };
    const { next } = request("/a", { method: "POST", body: bytes("approved") }, [{ action: "continue" }, swap]);
    await next();
    host.send(1);
    expect([await next(), server.lines()]).toEqual(["held POST", ["POST /a"]]);
  });
});

test("each context has its own cookies, which can be set, listed and deleted in order", async () => {
  const { server, host, context, request } = await setUp({
    "/": (response, { headers }) => response.end(headers.cookie ?? "none"),
  });
  const cookie = { name: "a", value: "1", domain: "127.0.0.1", path: "/", expires: -1, httpOnly: true, secure: false };
  context.setCookies([cookie, { ...cookie, name: "far", domain: ".other.test" }, { ...cookie, name: "gone" }]);
  context.writeDocumentCookie(server.origin, server.origin, "b=2");
  context.deleteCookies(({ name }) => name === "gone");
  expect(await request("/").next()).toBe("200 a=1; b=2");
  expect(await request("/", {}, [], host.createContext()).next()).toBe("200 none");
  expect((await context.cookies(["http://www.other.test/"])).map(({ name }) => name)).toEqual(["far"]);
  await expect(
    context.setCookies([
      { ...cookie, name: "c" },
      { ...cookie, value: "a;b" },
    ]),
  ).rejects.toThrow(TypeError);
  expect(await context.cookies()).toHaveLength(3);
});

test("uploads come only from the granted folder", async () => {
  const [granted, other] = [scratchFolder(), scratchFolder()];
  for (const folder of [granted, other]) writeFileSync(join(folder, "a.txt"), "hi");
  const read = uploadsFrom(granted);
  expect(await read(join(granted, "a.txt"))).toEqual({ name: "a.txt", type: "text/plain", bytes: bytes("hi") });
  await expect(read(join(other, "a.txt"))).rejects.toThrow(`it is outside ${granted}`);
});

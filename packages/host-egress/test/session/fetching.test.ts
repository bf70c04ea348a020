import { describe, expect, test } from "vitest";
import { referrerFor } from "../../src/fetch/referrer.js";
import { createHttpCache } from "../../src/index.js";
import { html, type Route, redirect, reply, serve } from "../support/server.js";
import { logs, type Options, sessionFor, visit } from "../support/session.js";

describe("CORS", () => {
  async function call(init: string, api: Record<string, Route>, options: Options = {}) {
    const other = await serve(api);
    const page = `<script>fetch("${other.origin}/api", ${init}).then(
      async (r) => console.log(r.type, r.status, await r.text(), [...r.headers.keys()].filter((n) => n[0] === "x").join()),
      (e) => console.log(e.name))</script>`;
    return { other, ...(await visit({ "/": page }, { allow: [other.origin], ...options })) };
  }
  const open = { "access-control-allow-origin": "*" };

  test.each([
    ["{}", {}, "TypeError"],
    ["{}", { "access-control-allow-origin": "http://elsewhere.test" }, "TypeError"],
    ["{}", { ...open, "x-a": "1", "x-b": "2", "access-control-expose-headers": "X-B" }, "cors 200 secret x-b"],
    ["{ credentials: 'include' }", open, "TypeError"],
    ["{ mode: 'no-cors' }", { "x-a": "1" }, "opaque 0  "],
    ["{ mode: 'same-origin' }", open, "TypeError"],
  ])("fetch with %s answered with %j gives %j", async (init, headers, expected) => {
    const { session } = await call(init, { "/api": reply(200, headers, "secret") });
    expect(logs(session)).toEqual([expected]);
  });

  test("a preflight leaves only once the host has sent the request", async () => {
    const allowed = { ...open, "access-control-allow-methods": "PUT", "access-control-allow-headers": "x-token" };
    const { server, other, session } = await call("{ method: 'PUT', headers: { 'X-Token': 't' } }", {
      "/api": reply(200, allowed, "ok"),
    });
    expect(other.seen).toEqual([]);
    await session.send(1);
    expect(other.lines()).toEqual(["OPTIONS /api", "PUT /api"]);
    expect(other.seen[0].headers).toMatchObject({
      origin: server.origin,
      "access-control-request-method": "PUT",
      "access-control-request-headers": "x-token",
    });
    expect(logs(session)).toEqual(["cors 200 ok "]);
  });

  test("a failed preflight keeps the request from leaving", async () => {
    const { other, session } = await call("{ method: 'DELETE' }", { "/api": reply(200, open) }, { submit: "send" });
    expect(other.lines()).toEqual(["OPTIONS /api"]);
    expect(session.activity().records).toMatchObject([
      { state: "failed", reason: "blocked by CORS: the preflight does not allow DELETE" },
    ]);
  });

  test("a POST that the server took counts as sent, though the page may not read the answer", async () => {
    const { session } = await call("{ method: 'POST' }", { "/api": reply(201, {}) }, { submit: "send" });
    expect(logs(session)).toEqual(["TypeError"]);
    expect(session.activity().records).toMatchObject([{ state: "sent", status: 201 }]);
  });

  test("a redirect from the page's own origin is checked too", async () => {
    const other = await serve({ "/": "secret" });
    const page = `<script>fetch("/out").catch((e) => console.log(e.name))</script>`;
    const { session } = await visit({ "/": page, "/out": redirect(other.origin) }, { allow: [other.origin] });
    expect(logs(session)).toEqual(["TypeError"]);
  });
});

describe("the referrer", () => {
  test.each([
    ["", "https://a.test/y", "https://a.test/x?q"],
    ["", "https://b.test/", "https://a.test/"],
    ["", "http://b.test/", ""],
    ["same-origin", "https://b.test/", ""],
    ["origin", "http://b.test/", "https://a.test/"],
    ["no-referrer-when-downgrade", "https://b.test/", "https://a.test/x?q"],
    ["unsafe-url", "http://b.test/", "https://a.test/x?q"],
  ])("under %j to %s is %j", (policy, target, expected) => {
    expect(referrerFor("https://user:pw@a.test/x?q#f", new URL(target), policy)).toBe(expected);
  });

  test("follows the page's header and an element's attribute, and is what the next page reads", async () => {
    const { server, session } = await visit({
      "/": html(`<img src="/image"><a href="/next" referrerpolicy="origin">a</a>`, {
        "referrer-policy": "no-referrer",
      }),
      "/next": "<script>console.log(document.referrer)</script>",
    });
    await session.click("a");
    expect(server.seen.map(({ headers }) => headers.referer)).toEqual([undefined, undefined, `${server.origin}/`]);
    expect(logs(session)).toEqual([`${server.origin}/`]);
  });
});

describe("a shared HTTP cache", () => {
  async function twoUsers(headers: Record<string, string>, { cookies = false } = {}) {
    let user = 0;
    const server = await serve({
      "/": (response) =>
        response.writeHead(200, cookies ? { "set-cookie": `user=${++user}` } : {}).end(`<script src="/a.js"></script>`),
      "/a.js": (response, request) =>
        response.writeHead(request.headers["if-none-match"] ? 304 : 200, headers).end("console.log('ran')"),
    });
    const httpCache = createHttpCache();
    const sessions = [sessionFor(server.origin, { httpCache }), sessionFor(server.origin, { httpCache })];
    for (const session of sessions) await session.open(server.origin);
    expect(sessions.flatMap(logs)).toEqual(["ran", "ran"]);
    return { server, httpCache, sessions, requests: server.seen.filter(({ url }) => url === "/a.js") };
  }

  test.each([
    [{ "cache-control": "max-age=600" }, false, 1],
    [{ "cache-control": "no-store" }, false, 2],
    [{ "cache-control": "max-age=600" }, true, 2],
    [{ "cache-control": "public, max-age=600" }, true, 1],
    [{ "cache-control": "public, max-age=600", vary: "Cookie" }, true, 2],
  ])("%j, with different cookies %s: %i requests", async (headers, cookies, count) => {
    expect((await twoUsers(headers, { cookies })).requests).toHaveLength(count);
  });

  test.each([
    ["nothing", "", "", 1],
    ["a header", "", "x".repeat(6000), 2],
    ["the address", `?${"x".repeat(6000)}`, "", 2],
  ])("counts more than the body: %s is long", async (_, query, pad, count) => {
    const server = await serve({
      "/": (response) => response.end(`<script src="/a.js${query}"></script>`),
      "/a.js": (response) => response.writeHead(200, { "cache-control": "max-age=600", pad }).end("console.log('ran')"),
    });
    const httpCache = createHttpCache({ maxBytes: 4096 });
    const sessions = [sessionFor(server.origin, { httpCache }), sessionFor(server.origin, { httpCache })];
    for (const session of sessions) await session.open(server.origin);
    expect(sessions.flatMap(logs)).toEqual(["ran", "ran"]);
    expect(server.seen.filter(({ url }) => url.startsWith("/a.js"))).toHaveLength(count);
  });

  test("revalidates what is stale", async () => {
    const { requests } = await twoUsers({ "cache-control": "no-cache", etag: '"v1"' });
    expect(requests.map(({ headers }) => headers["if-none-match"])).toEqual([undefined, '"v1"']);
  });

  test("hands nobody another's Set-Cookie, nor what their allowlist forbids", async () => {
    const { server, httpCache, sessions } = await twoUsers({
      "cache-control": "public, max-age=600",
      "set-cookie": "first=1",
    });
    expect((await sessions[1].storageState()).cookies).toEqual([]);
    const stranger = sessionFor("https://app.test", { httpCache });
    await stranger.load(`<script src="${server.origin}/a.js"></script>`);
    expect([logs(stranger), stranger.activity().records[0].state]).toEqual([[], "refused"]);
  });
});

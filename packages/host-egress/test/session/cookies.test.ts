import { describe, expect, test, vi } from "vitest";
import {
  createProfile,
  createSession,
  createEgress as createStandardEgress,
  type SessionOptions,
} from "../../src/index.js";
import { createEgress } from "../../src/node.js";
import { fakeInternet } from "../support/network.js";
import { html, type Route, reply, serve } from "../support/server.js";
import { logs, sessionFor, visit } from "../support/session.js";

/** One server that answers for every host name. */
async function manySites(routes: Record<string, Route>, options: Partial<SessionOptions> = {}) {
  const server = await serve(routes);
  const egress = createEgress({ allow: ["public"], network: fakeInternet({ server }).network });
  const cookieSentTo = (path: string) => server.seen.findLast(({ url }) => url === path)?.headers.cookie;
  return { session: createSession({ egress, ...options }), cookieSentTo };
}

describe("cookies", () => {
  test("HttpOnly ones reach the server, and scripts can neither read nor replace them", async () => {
    const page = `<script>document.cookie = "id=forged"; document.cookie = "note=é"; fetch("/api").then(() => console.log(document.cookie))</script>`;
    const { server, session } = await visit({
      "/": html(page, { "set-cookie": ["id=7; HttpOnly", "theme=dark"], "content-type": "text/html; charset=utf-8" }),
      "/api": html("", { "set-cookie": "late=1" }),
    });
    expect(server.seen[1].headers.cookie).toBe("id=7; theme=dark; note=\xc3\xa9");
    expect(logs(session)).toEqual(["theme=dark; note=é; late=1"]);
  });

  test("are taken from a redirect, and removed by Max-Age=0", async () => {
    const { server, session } = await visit({
      "/": reply(302, { location: "/home", "set-cookie": "id=7" }),
      "/home": html("", { "set-cookie": "id=; Max-Age=0" }),
    });
    expect(server.seen[1].headers.cookie).toBe("id=7");
    expect((await session.storageState()).cookies).toEqual([]);
  });

  test("Max-Age counts from when the cookie was set, however often it is used", async () => {
    const { cookies } = createProfile();
    const url = new URL("https://app.test/a%20b/");
    const access = { context: "strict", http: true } as const;
    await cookies.write(url, ["id=7; Max-Age=100; Path=/a%20b"], access);
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 60_000 });
    const early = await cookies.read(url, access);
    vi.setSystemTime(Date.now() + 60_000);
    const late = await cookies.read(url, access);
    vi.useRealTimers();
    expect([early, late]).toEqual(["id=7", ""]);
  });

  test("cannot be set for a public suffix, another site, or as Secure over http", async () => {
    const set = [
      "a=1; Domain=co.uk",
      "b=1; Domain=other.co.uk",
      "c=1; Secure",
      "d=1; SameSite=None",
      "e=1; Domain=shop.co.uk",
      "f=1",
    ];
    const { session, cookieSentTo } = await manySites({ "/": html("", { "set-cookie": set }), "/next": "" });
    await session.open("http://www.shop.co.uk/");
    await session.open("http://api.shop.co.uk/next");
    expect(cookieSentTo("/next")).toBe("e=1");
    expect((await session.storageState()).cookies.map(({ name, domain }) => `${name} ${domain}`)).toEqual([
      "e .shop.co.uk",
      "f www.shop.co.uk",
    ]);
  });

  test("SameSite decides what another site's page can send, and the default is Lax", async () => {
    const { session, cookieSentTo } = await manySites(
      {
        "/set": html("", { "set-cookie": ["strict=1; SameSite=Strict", "lax=1; SameSite=Lax", "plain=1"] }),
        "/": `<img src="http://bank.test/image"><a href="http://bank.test/link">a</a>
          <form method="post" action="http://bank.test/post"><button>b</button></form>`,
      },
      { submit: "send" },
    );
    await session.open("http://bank.test/set");
    await session.open("http://www.bank.test/");
    expect(cookieSentTo("/image")).toBe("strict=1; lax=1; plain=1");
    await session.open("http://other.test/");
    await session.click("a");
    await session.go(-1);
    await session.click("button");
    expect(["/image", "/link", "/post"].map(cookieSentTo)).toEqual([undefined, "lax=1; plain=1", undefined]);
    expect(session.page().url).toBe("http://bank.test/post");
  });

  test("work over the standard fetch too", async () => {
    const server = await serve({
      "/": reply(302, { location: "/home", "set-cookie": ["a=1; Expires=Fri, 01 Jan 2100 00:00:00 GMT", "b=2"] }),
      "/home": "<script>console.log(document.cookie)</script>",
    });
    const session = createSession({ egress: createStandardEgress({ allow: [server.origin] }) });
    await session.open(server.origin);
    expect([server.seen[1].headers.cookie, ...logs(session)]).toEqual(["a=1; b=2", "a=1; b=2"]);
  });

  test("a flood keeps only a host's newest", async () => {
    const { session } = await visit({
      "/": `<script>for (let i = 1; i <= 320; i++) document.cookie = "c" + i + "=1"</script>`,
    });
    const { cookies } = await session.storageState();
    expect([cookies.length, cookies[0].name]).toEqual([180, "c141"]);
  });

  test("credentials: omit neither sends nor keeps them", async () => {
    const { server, session } = await visit({
      "/": html(`<script>fetch("/api", { credentials: "omit" })</script>`, { "set-cookie": "a=1" }),
      "/api": html("", { "set-cookie": "b=2" }),
    });
    expect(server.seen[1].headers.cookie).toBeUndefined();
    expect((await session.storageState()).cookies.map(({ name }) => name)).toEqual(["a"]);
  });
});

test("localStorage belongs to the profile, and sessionStorage to the session", async () => {
  const page = `<script>for (const area of [localStorage, sessionStorage]) area.n = Number(area.n ?? 0) + 1;
    console.log(localStorage.n, sessionStorage.n)</script>`;
  const { server, session } = await visit({ "/": page });
  await session.go(0);
  const state = await session.storageState();
  expect(state.origins).toEqual([{ origin: server.origin, localStorage: [{ name: "n", value: "2" }] }]);

  const restarted = sessionFor(server.origin, { profile: createProfile(JSON.parse(JSON.stringify(state))) });
  await restarted.open(server.origin);
  expect([...logs(session), ...logs(restarted)]).toEqual(["1 1", "2 2", "3 1"]);
});

import { decodeImage } from "@stillpage/page";
import { connect } from "puppeteer-core";
import { expect, test, vi } from "vitest";
import { html, redirect, serve } from "../../../packages/host-egress/test/support/server.js";
import { startWorkerd } from "./support/workerd.js";

const TOKEN = "a token of some length";

const PAGE = `<!doctype html><title>Shop</title><h1></h1>
  <form method=post action=/order><input name=item><button>Order</button></form>
  <form method=post action=/login><button id=login>Sign in</button></form><script src=/app.js></script>`;
const APP = `fetch("/total.json").then((r) => r.json()).then((n) => (document.querySelector("h1").textContent = "Total: " + n))`;

async function deployed(env = {}) {
  const site = await serve({ "/": PAGE, "/app.js": APP, "/total.json": "42" });
  const worker = await startWorkerd({
    STILLPAGE_TOKEN: TOKEN,
    STILLPAGE_ALLOW: site.origin,
    STILLPAGE_SEND: `POST ${site.origin}/login`,
    ...env,
  });
  const get = (path, params = {}, token = TOKEN) =>
    fetch(`${worker.origin}${path}?${new URLSearchParams(params)}`, { headers: { Authorization: `Bearer ${token}` } });
  const problem = async (...args) => {
    const response = await get(...args);
    const { code, message } = (await response.json()).error;
    return `${response.status} ${code}: ${message}`;
  };
  return { ...worker, site, get, problem, cdp: `${worker.origin.replace("http", "ws")}/cdp` };
}

test("it reads a page after its scripts have run, and keeps nothing for the next request", async () => {
  const { site, get } = await deployed({ STILLPAGE_LIMITS: "step_budget=200000, maxPageRequests=50" });
  const url = `${site.origin}/`;
  const response = await get("/read", { url });
  expect(await response.text()).toContain("# Total: 42");
  expect(Object.fromEntries(response.headers)).toMatchObject({ "stillpage-url": url, "stillpage-status": "200" });
  expect((await get("/read", { url, format: "html" })).headers.get("content-type")).toMatch(/^text\/plain/);
  expect(await (await get("/read", { url, format: "json" })).json()).toMatchObject({ title: "Shop", errors: [] });
  for (const format of ["png", "jpeg"]) {
    const shot = await get("/screenshot", { url, format, viewport: "320x200" });
    expect(decodeImage(new Uint8Array(await shot.arrayBuffer()))).toMatchObject({ width: 320, height: 200 });
  }

  site.routes["/state"] = html(
    `<body><script>document.write("cookie " + document.cookie, " visit ", localStorage.n = Number(localStorage.n ?? 0) + 1)</script>`,
    { "set-cookie": "seen=1", "cache-control": "max-age=600" },
  );
  for (const _ of [1, 2])
    expect(await (await get("/read", { url: `${url}state` })).text()).toContain("cookie seen=1 visit 1");
  expect(site.seen.filter((seen) => seen.url === "/state").map(({ headers }) => headers.cookie)).toEqual([
    undefined,
    undefined,
  ]);

  site.routes["/busy"] = `<p>Still here<script>fetch("/order", { method: "POST" })</script>
    <script>for (;;);</script><script>(function deeper() { [0].forEach(deeper); })()</script>`;
  const [busy, calm] = await Promise.all([get("/read", { url: `${url}busy` }), get("/read", { url })]);
  expect([await busy.text(), await calm.text()]).toEqual([
    expect.stringContaining("Still here"),
    expect.stringContaining("42"),
  ]);
  expect([busy.status, busy.headers.get("stillpage-held")]).toEqual([200, "1"]);
  expect(Number(busy.headers.get("stillpage-limit-hits"))).toBeGreaterThan(0);
  expect(site.lines()).not.toContain("POST /order");
});

test("it refuses a wrong token, a site outside its allowlist and wrong parameters, and says why", async () => {
  const { site, get, problem, cdp } = await deployed();
  const other = await serve({ "/": "Private" });
  const url = site.origin;
  expect(await problem("/read", { url }, "wrong")).toMatch(/^401 token/);
  expect(await problem("/read", { url, token: TOKEN }, "")).toMatch(/^401 token/);
  await expect(connect({ browserWSEndpoint: `${cdp}?token=wrong` })).rejects.toMatchObject({
    message: expect.stringContaining("401"),
  });
  expect(site.lines()).toEqual([]);

  site.routes["/away"] = redirect(other.origin);
  for (const url of [other.origin, `${site.origin}/away`])
    expect(await problem("/read", { url })).toBe(
      `403 origin: cannot load ${other.origin}/: ${other.origin} is not allowed`,
    );
  expect(other.lines()).toEqual([]);

  expect(await problem("/read", { url: "file:///notes.html" })).toMatch(/^400 usage: url/);
  expect(await problem("/read", { url, page: "2" })).toMatch(/^400 usage: "page"/);
  expect(await problem("/screenshot", { url, format: "gif" })).toMatch(/^400 usage: format/);
  expect(await problem("/screenshot", { url, viewport: "wide" })).toMatch(/^400 usage: viewport/);
  expect([await problem("/"), await problem("/cdp")].map((text) => text.slice(0, 3))).toEqual(["404", "426"]);
  const missing = await get("/read", { url: `${url}/missing` });
  expect([missing.status, missing.headers.get("stillpage-status"), await missing.text()]).toEqual([
    502,
    "404",
    expect.stringContaining("Not found"),
  ]);
});

test.each([
  ["STILLPAGE_TOKEN", ""],
  ["STILLPAGE_ALLOW", ""],
  ["STILLPAGE_SUBMIT", "always"],
  ["STILLPAGE_LIMITS", "steps=1"],
])("%s=%j serves nothing, and is named", async (name, value) => {
  const { site, problem } = await deployed({ [name]: value });
  expect(await problem("/read", { url: site.origin }, name === "STILLPAGE_TOKEN" ? "" : TOKEN)).toContain(
    `500 configuration: ${name}`,
  );
  expect(site.lines()).toEqual([]);
});

test("Puppeteer drives it, each connection in a browser of its own", async () => {
  const { site, cdp, log } = await deployed();
  site.routes["/login"] = html("<title>Welcome</title>", { "set-cookie": "user=ada" });
  const browser = await connect({ browserWSEndpoint: cdp, headers: { Authorization: `Bearer ${TOKEN}` } });
  const page = await browser.newPage();
  await page.goto(site.origin);
  await page.waitForFunction(() => document.querySelector("h1").textContent === "Total: 42");
  await Promise.all([page.waitForNavigation(), page.click("#login")]);
  expect([await page.title(), await page.evaluate(() => document.cookie)]).toEqual(["Welcome", "user=ada"]);

  const second = await connect({ browserWSEndpoint: `${cdp}?${new URLSearchParams({ token: TOKEN })}` });
  expect((await second.pages()).map((each) => each.url())).not.toContain(page.url());
  await browser.close();
  const other = await second.newPage();
  await other.goto(site.origin);
  expect(await other.evaluate(() => document.cookie)).toBe("");
  expect(decodeImage(await other.screenshot())).toMatchObject({ width: 800, height: 600 });
  await other.type("input", "tea");
  await other.keyboard.press("Enter");
  await vi.waitFor(() => expect(log()).toContain("held a POST"), { timeout: 30_000 });
  expect(site.lines()).not.toContain("POST /order");
  await second.disconnect();
  expect(log()).not.toMatch(/uncaught|exception/i);
});

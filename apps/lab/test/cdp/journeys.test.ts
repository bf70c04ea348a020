// Everyday journeys of unmodified Puppeteer and Playwright, through `stillpage serve`.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { decodeImage } from "@stillpage/raster-vga";
import { type Browser, type BrowserContext, chromium, type Page } from "playwright-core";
import puppeteer from "puppeteer-core";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { startServe, startSite } from "./site.js";

/** Where the two clients spell the same thing differently. */
const CLIENTS = {
  puppeteer: {
    connect: (url) => puppeteer.connect({ browserWSEndpoint: url }),
    newContext: (browser) => browser.createBrowserContext(),
    idle: "networkidle0",
    choose: (page, value) => page.select("select", value),
    doubleClick: (page, selector) => page.click(selector, { count: 2 }),
    upload: async (page, path) => (await page.$("[type=file]")).uploadFile(path),
    addInitScript: (page, script) => page.evaluateOnNewDocument(script),
    setCookie: (context, cookie) => context.setCookie(cookie),
    resize: (page, size) => page.setViewport(size),
    goDark: (page) => page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "dark" }]),
    openProtocol: (page) => page.createCDPSession(),
    signIn: (page, credentials) => page.authenticate(credentials),
    async dragAndDrop(page, ...selectors) {
      const [from, to] = await Promise.all(selectors.map(async (each) => (await page.$(each)).clickablePoint()));
      await page.setDragInterception(true);
      await page.mouse.dragAndDrop(from, to);
      await page.setDragInterception(false);
    },
    chooseFile: async (page, click, path) =>
      (await Promise.all([page.waitForFileChooser(), click()]))[0].accept([path]),
    selectors: {
      text: "::-p-text(Kim)",
      xpath: "::-p-xpath(//li[i < 1900]/b)",
      shadow: "#host >>> button",
      role: '::-p-aria([name="Hours"][role="link"])',
    },
    async intercept(page, decide) {
      await page.setRequestInterception(true);
      page.on("request", (request) => {
        const actions = {
          fulfil: (body) => request.respond({ body }),
          abort: () => request.abort(),
          go: (changes) => request.continue(changes),
        };
        return request.url().endsWith("/books") ? decide(actions) : request.continue();
      });
    },
  },
  playwright: {
    connect: (url) => chromium.connectOverCDP(url),
    newContext: (browser) => browser.newContext(),
    idle: "networkidle",
    choose: (page, value) => page.selectOption("select", value),
    doubleClick: (page, selector) => page.dblclick(selector),
    upload: (page, path) => page.setInputFiles("[type=file]", path),
    addInitScript: (page, script) => page.addInitScript(script),
    setCookie: (context, cookie) => context.addCookies([cookie]),
    resize: (page, size) => page.setViewportSize(size),
    goDark: (page) => page.emulateMedia({ colorScheme: "dark" }),
    openProtocol: (page) => page.context().newCDPSession(page),
    signIn: (page, credentials) => page.context().setHTTPCredentials(credentials),
    dragAndDrop: (page, from, to) => page.dragAndDrop(from, to),
    chooseFile: async (page, click, path) =>
      (await Promise.all([page.waitForEvent("filechooser"), click()]))[0].setFiles(path),
    selectors: { text: "text=Kim", xpath: "//li[i < 1900]/b", shadow: "#host button", role: 'role=link[name="Hours"]' },
    intercept: (page, decide) =>
      page.route("**/books", (route) =>
        decide({
          fulfil: (body) => route.fulfill({ body }),
          abort: () => route.abort(),
          go: (changes) => route.continue(changes),
        }),
      ),
  },
};

let site: Awaited<ReturnType<typeof startSite>>;
let endpoint: Awaited<ReturnType<typeof startServe>>;
beforeAll(async () => {
  site = await startSite();
  endpoint = await startServe(site);
});
afterAll(() => {
  endpoint.stop();
  site.stop();
});

const textOf = (scope, selector) => scope.$eval(selector, (element) => element.textContent);
const next = (emitter, event) => new Promise((resolve) => emitter.once(event, resolve));
const eventually = (check) => vi.waitFor(check, { timeout: 20_000 });

describe.each(Object.entries(CLIENTS))("%s", (name, client) => {
  let browser: Browser;
  let context: BrowserContext;
  let page: Page;
  const visit = (path, options = undefined) => page.goto(site.origin + path, options);
  const follow = async (action) => (await Promise.all([page.waitForNavigation(), action()]))[0];

  beforeAll(async () => {
    browser = await client.connect(endpoint.url);
  });
  afterAll(() => browser.close());
  beforeEach(async () => {
    context = await client.newContext(browser);
    page = await context.newPage();
    site.seen.length = 0;
  });
  afterEach(() => context.close());

  test("navigates, with statuses, redirects, headers and failures", async () => {
    await page.setExtraHTTPHeaders({ "x-reader": "ada" });
    const missing = await visit("/nowhere");
    expect([missing.status(), await missing.text(), site.seen[0].headers["x-reader"]]).toEqual([
      404,
      "<h1>Missing</h1>",
      "ada",
    ]);
    expect([(await visit("/old")).url(), await page.title()]).toEqual([`${site.origin}/hours`, "Hours"]);
    await expect(visit("/broken")).rejects.toThrow("net::ERR_");
    await visit("/late", { waitUntil: client.idle });
    expect(await textOf(page, "h1")).toBe("2");
  });

  test("follows a link and walks the history", async () => {
    await visit("/");
    await follow(() => page.click("nav a"));
    await page.goBack();
    expect(await page.title()).toBe("Library");
    await page.goForward();
    await follow(() => page.evaluate("history.pushState(0, '', '/hours?today')"));
    expect([(await page.reload()).url(), await page.title()]).toEqual([`${site.origin}/hours?today`, "Hours"]);
  });

  test("sets content, and evaluates with values, handles and errors", async () => {
    await page.setContent("<p id=p></p><script>p.textContent = 6 * 7</script>");
    await page.addStyleTag({ content: "p { top: 3px }" });
    const handle = await page.evaluateHandle("({ p, later: new Promise((resolve) => setTimeout(resolve, 10, 5n)) })");
    expect(await page.evaluate(({ p }) => [p.textContent, getComputedStyle(p).top], handle)).toEqual(["42", "3px"]);
    expect(await page.evaluate(({ later }) => later, handle)).toBe(5n);
    await expect(page.evaluate("throw new RangeError('too far')")).rejects.toThrow("too far");
    await visit("/");
    await expect(handle.jsonValue()).rejects.toThrow();
  });

  test("finds elements by text, XPath, role and through shadow roots", async () => {
    await visit("/");
    const found = await Promise.all(Object.values(client.selectors).map((selector) => textOf(page, selector)));
    expect(found).toEqual(["Kim", "Emma", "Help", "Hours"]);
    const tree =
      name === "puppeteer"
        ? JSON.stringify(await page.accessibility.snapshot())
        : await page.locator("body").ariaSnapshot();
    expect([/heading[^{}\n]*"Library"/.test(tree), /Renew.{0,30}disabled/.test(tree), tree.includes("Staff")]).toEqual([
      true,
      true,
      false,
    ]);
  });

  test("fills a form with keys and clicks, and submits it with Enter", async () => {
    await visit("/search");
    await page.locator("#title").fill("Emmy");
    for (const key of ["Backspace", "a", "Tab"]) await page.keyboard.press(key);
    await page.keyboard.type("é\nb");
    await page.click("#loan");
    await client.choose(page, "b");
    await page.focus("#title");
    await follow(() => page.keyboard.press("Enter"));
    expect(page.url()).toBe(`${site.origin}/hours?t=Emma&n=%C3%A9%0D%0Ab&loan=on&shelf=b`);
  });

  test("hovers, scrolls, double-clicks and takes screenshots", async () => {
    await client.resize(page, { width: 200, height: 100 });
    await visit("/pointer");
    await page.hover("#menu");
    expect(await page.$eval("p", (element) => element.checkVisibility())).toBe(true);
    await client.doubleClick(page, "#far");
    expect(await page.$eval("#far", (element) => [element.title, scrollY > 1900])).toEqual(["true", true]);
    const whole = decodeImage(await page.screenshot({ fullPage: true }));
    const part = decodeImage(await (await page.$("#far")).screenshot());
    expect([whole.width, whole.height, part.width, part.height, [...part.data.slice(0, 3)]]).toEqual([
      200,
      2030,
      80,
      30,
      [0, 0, 255],
    ]);
  });

  test("waits for an element to appear and be enabled", async () => {
    await visit("/timed");
    await page.locator("button").click();
    expect(await textOf(page, "button")).toBe("1");
  });

  test("uploads a file, signs in, and keeps contexts apart", async () => {
    const folder = mkdtempSync(join(tmpdir(), "stillpage-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, "card.txt"), "no. 7");
    await visit("/join");
    await client.upload(page, join(folder, "card.txt"));
    await follow(() => page.click("button"));
    expect(site.seen.find(({ method }) => method === "POST").body).toMatch(
      /filename="card\.txt"\r\n.*\r\n\r\nno\. 7\r\n/,
    );
    await page.evaluate("localStorage.shelf = 'b'; document.cookie = 'theme=dark'");
    expect((await context.cookies()).map(({ name, httpOnly }) => [name, httpOnly]).sort()).toEqual([
      ["member", true],
      ["theme", false],
    ]);

    const stranger = await client.newContext(browser);
    await client.setCookie(stranger, { name: "member", value: "bo", domain: "127.0.0.1", path: "/" });
    const look = async (owner) => {
      const tab = await owner.newPage();
      await tab.goto(`${site.origin}/me`);
      return tab.evaluate("[document.body.textContent, localStorage.getItem('shelf'), document.cookie]");
    };
    expect([await look(context), await look(stranger)]).toEqual([
      ["ada", "b", "theme=dark"],
      ["bo", null, "member=bo"],
    ]);
    await stranger.close();
  });

  test("a held form's click returns, with a record and nothing sent", async () => {
    await visit("/delete");
    const protocol = await client.openProtocol(page);
    await page.click("label");
    const [{ record }] = await Promise.all([next(protocol, "Stillpage.recordHeld"), page.click("button")]);
    expect(record).toMatchObject({ state: "held", method: "POST", fields: [["confirm", "on"]] });
    expect([await textOf(page, "button"), site.seen.map(({ method }) => method)]).toEqual(["Delete project", ["GET"]]);
  });

  test("hears console calls and errors, and answers dialogs", async () => {
    await visit("/noisy");
    const [message, error] = await Promise.all([next(page, "console"), next(page, "pageerror"), page.click("button")]);
    expect([await message.args()[1].jsonValue(), error.name, error.message]).toEqual([
      { days: 3 },
      "TypeError",
      "overdue",
    ]);
    page.on("dialog", (dialog) => (dialog.type() === "confirm" ? dialog.dismiss() : dialog.accept("Ada")));
    await visit("/ask");
    await page.click("button");
    expect(await textOf(page, "button")).toBe("false,Ada");
  });

  test("stays on a page with unsaved work until its dialog is accepted", async () => {
    await visit("/");
    await page.evaluate("addEventListener('beforeunload', (event) => event.preventDefault())");
    const [dialog, clicked] = [next(page, "dialog"), page.click("nav a")];
    expect((await dialog).type()).toBe("beforeunload");
    await (await dialog).dismiss();
    await clicked;
    expect(await page.title()).toBe("Library");
    page.once("dialog", (again) => again.accept());
    await visit("/hours");
    expect(await page.title()).toBe("Hours");
  });

  test("exposes a function, runs a script first, and emulates a device", async () => {
    await page.exposeFunction("shout", (text) => text.toUpperCase());
    await client.addInitScript(page, "window.planted = 'first'");
    await visit("/");
    await client.resize(page, { width: 400, height: 300 });
    await client.goDark(page);
    expect(await page.evaluate("shout(early)")).toBe("FIRST");
    expect(await page.evaluate("matchMedia('(width: 400px) and (prefers-color-scheme: dark)').matches")).toBe(true);
  });

  test("intercepts requests, and cannot widen what the host allows", async () => {
    const plans = [
      ({ fulfil }) => fulfil("stub"),
      ({ abort }) => abort(),
      ({ go }) => go({ headers: { "x-seen": "1" } }),
      ({ go }) => go({ method: "DELETE" }),
    ];
    await visit("/");
    await client.intercept(page, (actions) => plans.shift()(actions));
    const load = () => page.evaluate("fetch('/books').then((response) => response.text(), (error) => error.name)");
    expect([await load(), await load(), await load()]).toEqual(["stub", "TypeError", '["Emma","Kim"]']);
    await Promise.all([next(page, "requestfailed"), page.evaluate("void fetch('/books')")]);
    expect(site.seen.slice(1)).toMatchObject([{ method: "GET", headers: { "x-seen": "1" } }]);
  });

  test("waits for the page that a script redirects to, or for the first if the redirect fails", async () => {
    await visit("/moved?/hours");
    expect(await page.title()).toBe("Hours");
    await visit("/moved?/broken");
    expect(await page.title()).toBe("Moved");
  });

  test("answers a Basic challenge, and keeps the password from the origin that comes next", async () => {
    await client.signIn(page, { username: "ada", password: "wrong" });
    expect((await visit("/staff")).status()).toBe(401);
    await client.signIn(page, { username: "ada", password: "pw" });
    expect((await visit(`/staff?${site.other}/hours`)).url()).toBe(`${site.other}/hours`);
    expect(site.seen.slice(-2).map(({ headers }) => headers.authorization)).toEqual(["Basic YWRhOnB3", undefined]);
  });

  test("moves with a button down, and drags and drops", async () => {
    await visit("/drag");
    const drag = async (selector) => {
      const { x, y } = await (await page.$(selector)).boundingBox();
      await page.mouse.move(x + 5, y + 5);
      await page.mouse.down();
      await page.mouse.move(x + 50, y + 5).finally(() => page.mouse.up());
    };
    await drag("#track");
    expect(await page.evaluate("track.title")).toBe("01");
    await client.dragAndDrop(page, "#card", "#bin");
    expect(await page.evaluate("[bin.textContent, card.title]")).toEqual(["Ace", "move"]);
    await page.evaluate("bin.textContent = card.title = ''");
    await page.hover("#card");
    await page.mouse.down();
    const { x, y } = await (await page.$("#bin")).boundingBox();
    await page.mouse.move(x + 5, y + 20, { steps: 10 });
    await page.mouse.up();
    expect(await page.evaluate("[bin.textContent, card.title]")).toEqual(["Ace", "move"]);
  });

  test("gives a file to the chooser of an input that is in no document", async () => {
    const folder = mkdtempSync(join(tmpdir(), "chooser-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, "card.txt"), "ada");
    await visit("/choose");
    await client.chooseFile(page, () => page.click("button"), join(folder, "card.txt"));
    expect(await page.title()).toBe("card.txt");
  });

  test("runs scripts in a frame whose response had no content", async () => {
    await page.setContent(`<iframe src="${site.origin}/empty"></iframe>`);
    expect(await page.frames()[1].evaluate("location.href")).toBe("about:blank");
  });

  test("types into another origin's frame", async () => {
    await visit(`/framed?${site.other}`);
    const frame = await (await page.$("iframe")).contentFrame();
    await frame.type("input", "hello");
    await frame.click("button");
    await eventually(async () => expect(await textOf(page, "h1")).toBe("hello"));
    await Promise.all([next(page, "framedetached"), page.evaluate("inner.remove()")]);
  });

  test("follows a pop-up that keeps its opener, and a tab that does not", async () => {
    await visit("/opener");
    const [popup] = await Promise.all([next(page, "popup"), page.click("button")]);
    await popup.waitForSelector("h1");
    expect(await popup.evaluate("[opener.document.title, document.title]")).toEqual(["Opener", "Library"]);
    await page.reload();
    expect(await popup.evaluate("opener.closed")).toBe(false);
    await Promise.all([next(popup, "close"), popup.evaluate("void setTimeout(close)")]);
    const [tab] = await Promise.all([next(page, "popup"), page.click("a")]);
    await tab.waitForSelector("h1");
    expect(await tab.evaluate("[opener, document.title]")).toEqual([null, "Hours"]);
  });
});

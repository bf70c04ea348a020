import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { replaySession } from "../../src/index.js";
import { type Route, reply, serve } from "../support/server.js";
import { logs, records, sessionFor, visit } from "../support/session.js";

describe("pages", () => {
  test("each starts with fresh globals, and the report spans them", async () => {
    const { session } = await visit({
      "/": `<script>var secret = 1; console.log("first")</script><a href="/two">two</a>`,
      "/two": `<title>Two</title><script>console.log(typeof secret, history.length); nope()</script>`,
    });
    await session.click("a");
    expect(session.page().title).toBe("Two");
    expect(logs(session)).toEqual(["first", "undefined 2", "uncaught ReferenceError: nope is not defined"]);
  });

  test("history spans documents and pushState", async () => {
    const { server, session } = await visit({
      "/": `<a href="/two">two</a>`,
      "/pushed": "<title>Pushed</title>",
      "/two": "",
    });
    await session.evaluate("history.pushState(null, '', '/pushed')");
    await session.click("a");
    await session.evaluate("history.back()");
    expect(session.page().title).toBe("Pushed");
    await session.go(1);
    expect(session.page().url).toBe(`${server.origin}/two`);
    await expect(session.go(1)).rejects.toMatchObject({ code: "no-entry" });
  });

  test("about:blank has its place in the history", async () => {
    const { session } = await visit({ "/": `<title>Home</title><a href="about:blank">blank</a>` });
    await session.click("a");
    expect([session.page().url, session.status, await session.evaluate("history.length")]).toEqual([
      "about:blank",
      undefined,
      2,
    ]);
    await session.evaluate("history.back()");
    expect(session.page().title).toBe("Home");
    await session.go(1);
    expect(session.page().url).toBe("about:blank");
  });

  test("a page that has been used can ask before it is left", async () => {
    const answers = [false, false, true];
    const draft = `<title>Draft</title><a href="/two">two</a><script>onbeforeunload = () => "unsaved"</script>`;
    const { server, session } = await visit(
      { "/": draft, "/two": "<title>Two</title>" },
      { dialogs: () => ({ accept: answers.shift() }) },
    );
    await session.go(0);
    await session.click("a");
    await expect(session.open(`${server.origin}/two`)).rejects.toMatchObject({ code: "stayed" });
    expect([session.page().title, session.activity().records]).toEqual(["Draft", []]);
    await session.click("a");
    expect(session.page().title).toBe("Two");
    expect(session.activity().dialogs.map(({ kind, answer }) => [kind, answer.accept])).toEqual([
      ["beforeunload", false],
      ["beforeunload", false],
      ["beforeunload", true],
    ]);
  });

  test("the later of two navigations wins", async () => {
    const { session } = await visit({
      "/": `<script>location = "/a"; location = "/b"</script>`,
      "/a": "<title>A</title>",
      "/b": "<title>B</title>",
    });
    expect(session.page().title).toBe("B");
  });

  test("one that reloads itself for ever is stopped", async () => {
    const { server, session } = await visit({ "/": `<meta http-equiv="refresh" content="1">` });
    expect(server.seen).toHaveLength(10);
    expect(session.activity().records.at(-1)).toMatchObject({
      state: "refused",
      reason: "pages navigated 10 times in a row",
    });
  });

  test.each<[string, Route]>([
    ["is application/pdf, not HTML", reply(200, { "content-type": "application/pdf" }, "x".repeat(2_000_000))],
    ["is a PNG image, not HTML", reply(200, {}, Buffer.from("\x89PNG\r\n", "latin1"))],
    ["is a download, not HTML", reply(200, { "content-type": "text/html", "content-disposition": "attachment" })],
    ["(status 500) is text/plain, not HTML", reply(500, { "content-type": "text/plain" })],
  ])("a response that %s leaves the page in place", async (message, route) => {
    const { server, session } = await visit({ "/": "<title>Home</title>", "/other": route });
    await expect(session.open(`${server.origin}/other`)).rejects.toThrow(`the response ${message}`);
    expect(session.page().title).toBe("Home");
  });

  test("a slow, endless, reset or over-compressed subresource fails alone", async () => {
    const names = ["slow", "endless", "reset", "bomb"];
    const { session } = await visit(
      {
        "/": `${names.map((name) => `<script src="/${name}"></script>`).join("")}<p>still here</p>`,
        "/slow": () => undefined,
        "/endless": (response) => {
          const fill = () => response.write(" ".repeat(65_536), (error) => error || fill());
          fill();
        },
        "/reset": (response) => response.socket?.resetAndDestroy(),
        "/bomb": reply(200, { "content-encoding": "gzip" }, gzipSync(Buffer.alloc(2_000_000))),
      },
      { egressLimits: { timeoutMs: 2000, maxSubresourceBytes: 100_000 } },
    );
    expect(session.page().text).toBe("still here");
    expect(session.activity().records.map(({ state, reason }) => `${state}: ${reason}`)).toEqual([
      "failed: the response was not complete after 2000 ms",
      "failed: the subresource is larger than 100000 bytes",
      "failed: the connection was reset",
      "failed: the subresource is larger than 100000 bytes",
    ]);
    const limits = session.report().errors.map(({ limit }) => limit);
    expect(limits.sort()).toEqual(["maxSubresourceBytes", "timeoutMs"]);
  });

  test("one that polls for ever meets the request limit, and one that waits for ever the deadline", async () => {
    const page = `<script>(function poll() { fetch("/poll").then(poll, poll) })()</script>`;
    const eager = await visit({ "/": page, "/poll": "" }, { egressLimits: { maxPageRequests: 10 } });
    expect(eager.server.seen).toHaveLength(10);
    expect(eager.session.report().errors).toEqual([
      {
        name: "LimitError",
        limit: "maxPageRequests",
        message: "A request got no answer, because the page has made 10 requests already",
      },
    ]);
    const waiting = await visit(
      { "/": `<script>fetch("/poll").catch(() => {})</script>`, "/poll": () => undefined },
      { maxWaitMs: 200 },
    );
    expect(waiting.session.activity().records).toMatchObject([
      { state: "failed", reason: "the page was still loading after 200 ms" },
    ]);
    expect(waiting.session.report().errors).toMatchObject([{ limit: "maxWaitMs" }]);
  });

  test("a dialog waits for the host's answer", async () => {
    const dialogs = async ({ message }: { message: string }) => ({ accept: true, text: `${message} Ada` });
    const { session } = await visit(
      { "/": `<script>console.log(prompt("Name?"), confirm("Sure?"))</script>` },
      { dialogs },
    );
    expect(logs(session)).toEqual(["Name? Ada true"]);
  });
});

describe("the virtual clock", () => {
  const TIMERS = `<script>for (const ms of [4900, 5500, 7000, 600000]) setTimeout(() => console.log(ms), ms)</script><button>b</button>`;

  test("runs 5 s after a load and 1 s after an action", async () => {
    const { session } = await visit({ "/": TIMERS });
    expect(logs(session)).toEqual(["4900"]);
    await session.click("button");
    expect(logs(session)).toEqual(["4900", "5500"]);
  });

  test("has adjustable horizons", async () => {
    const { session } = await visit({ "/": TIMERS }, { loadHorizonMs: 0, actionHorizonMs: 8000 });
    expect(logs(session)).toEqual([]);
    await session.click("button");
    expect(logs(session)).toEqual(["4900", "5500", "7000"]);
  });

  test("stands still while a request is in flight", async () => {
    const { session } = await visit({
      "/": `<script>setTimeout(() => fetch("/slow").then(() => console.log("answer")), 10); setTimeout(() => console.log("timeout"), 20)</script>`,
      "/slow": (response) => setTimeout(() => response.end(), 100),
    });
    expect(logs(session)).toEqual(["answer", "timeout"]);
  });
});

describe("the journal", () => {
  async function recorded() {
    const other = await serve();
    const { server, session } = await visit(
      {
        "/": `<form method="post" action="/login"><input name="user"></form><img src="${other.origin}/pixel">
          <script src="/a.js"></script>`,
        "/a.js": "console.log(Math.random(), Date.now(), crypto.randomUUID())",
        "/login": reply(303, { location: "/home", "set-cookie": ["id=hidden-token; HttpOnly", "seen=1"] }),
        "/home": `<p id="p"></p><script src="/a.js"></script><script>fetch("/name.txt").then((r) => r.text())
          .then((name) => { p.textContent = name + document.cookie; fetch("/log", { method: "POST" }) })</script>`,
        "/name.txt": "Ada ",
      },
      { journal: true },
    );
    await session.fill("input", "ada");
    await session.press("Enter");
    await session.send(session.held()[0].id);
    return { server, session, text: JSON.stringify(session.journal()) };
  }

  test("replays a session across navigations, offline, to the same report", async () => {
    const { server, session, text } = await recorded();
    const requests = server.seen.length;
    expect(session.report().text).toBe("Ada seen=1");
    expect(records(session).at(-1)).toBe("held POST /log");
    expect(replaySession(JSON.parse(text)).report).toEqual(session.report());
    expect(server.seen).toHaveLength(requests);
  });

  test("says what is wrong with a file that it cannot replay", async () => {
    const { text } = await recorded();
    const journal = JSON.parse(text);
    expect(() => replaySession({ ...journal, version: 2 })).toThrow("its format is version 2");
    expect(() => replaySession({ ...journal, pages: [{}] })).toThrow("page 1 is damaged");
    for (const change of [
      { status: "" },
      { amendments: { 1: "a" } },
      { amendments: { 1: { state: "lost" } } },
      { amendments: { 1: { url: "/" } } },
    ]) {
      const [page] = journal.pages;
      const pages = [{ ...page, account: { ...page.account, ...change } }];
      expect(() => replaySession({ ...journal, pages })).toThrow(`page 1 is damaged in account.${Object.keys(change)}`);
    }
    expect(() => replaySession({ cookies: [] })).toThrow("it is not a Stillpage journal");
    expect(() => replaySession(JSON.parse(text.replace('"text":"ada"', '"text":"eve"')))).toThrow(/^page 1 of 2: .*\d/);
  });

  test("is kept only on request", async () => {
    const session = sessionFor("https://app.test");
    await session.load("<p>hi");
    expect(() => session.journal()).toThrow("journal: true");
  });
});

import { resultText } from "@stillpage/page-driver";
import { expect } from "vitest";
import { LOG, lines, never, PLANTED } from "./visitor.js";

const late = (ms, body) => (response) => setTimeout(() => response.end(body), ms);

export function outcomes(rule, can) {
  const observes = can.requests !== "unobserved";

  rule("D4 an outcome is a diff, and a click with no effect says so in 200 characters", async (t) => {
    await t.open(`<title>List</title><button>Idle</button><p id="old">Old</p><button id="b">Change</button><script>b.onclick = () => {
      old.remove(); b.disabled = true; document.body.append(Object.assign(document.createElement("h2"), { textContent: "New" })); document.title = "Changed" }</script>`);
    const idle = await t.click("Idle");
    expect(idle).toMatchObject({
      adapter: can.adapter,
      url: t.url(),
      title: "List",
      navigated: false,
      changes: "",
      requests: observes ? [] : null,
      errors: can.console ? [] : null,
      dialogs: can.dialogs ? [] : null,
      notes: [],
      settled: true,
    });
    expect(resultText(idle)).toContain("Nothing was seen to happen");
    expect(resultText(idle).length).toBeLessThanOrEqual(200);
    const { changes, title } = await t.click("Change");
    expect([title, lines(changes).sort()]).toEqual([
      "Changed",
      ['+ heading "New" level=2', '- text "Old"', '~ [e] button "Change" disabled'],
    ]);
  });

  rule("D4 a navigation gives the start of the new page", async (t) => {
    const long = `<title>Long</title>${"<p>A paragraph that is here to fill the page</p>".repeat(300)}`;
    await t.open(`<a href="moved">Go</a>`, {
      pages: { long, moved: (response) => response.writeHead(302, { location: "long" }).end() },
    });
    const outcome = await t.click("Go");
    expect(outcome).toMatchObject({ navigated: true, url: t.url("long"), title: "Long" });
    expect(outcome.changes).toMatch(/^text "A paragraph/);
    expect(outcome.changes.length).toBeLessThanOrEqual(4000);
  });

  rule("D4 errors come with their place, five at most", async (t) => {
    await t.open(`<button id="b">Go</button><button onclick="for (let i = 0; i < 8; i++) console.error('e' + i)">Many</button>
      <script>b.onclick = () => { console.log("due", 3); console.error("late"); null.x }</script>`);
    const { errors } = await t.click("Go");
    if (!can.console) return void (await t.refused("unsupported_capability", "console"));
    expect(errors).toMatchObject([{ text: "late" }, { text: expect.stringContaining("TypeError") }]);
    expect(errors[1].location).toMatch(new RegExp(`^${t.url()}:2:\\d+$`));
    expect((await t.ok("console")).entries[0]).toMatchObject({ level: "info", text: "due 3" });
    expect((await t.click("Many")).errors).toHaveLength(5);
  });

  rule("D4 a pop-up is noted and not adopted, and the tab still works", async (t) => {
    await t.open(`<a href="other" target="_blank">Tab</a><button onclick="log('after')">After</button>${LOG}`);
    const { notes, navigated } = await t.click("Tab");
    expect([navigated, notes.join()]).toEqual([false, expect.stringMatching(/pop-?up|new tab/i)]);
    expect((await t.ok("tabs")).tabs).toHaveLength(1);
    expect((await t.click("After")).changes).toContain("after;");
  });

  rule("D4 a download is noted, and leaves the page in place", async (t) => {
    const file = (response) =>
      response.writeHead(200, { "content-disposition": "attachment", "content-type": "application/zip" }).end("PK");
    await t.open(`<a href="file">Get</a>`, { pages: { file } });
    const { notes, navigated, settled } = await t.click("Get");
    expect([navigated, settled]).toEqual([false, true]);
    if (can.adapter !== "script") expect(notes.join()).toMatch(/download/i);
  });

  rule("D4 a page that cannot be loaded is an error, and leaves no tab", async (t) => {
    await t.prepare("<h1>Home</h1>", {
      pages: {
        broken: (response) => response.destroy(),
        gone: (response) => response.writeHead(404).end("<h1>Not here</h1>"),
      },
    });
    await t.refused("navigation_failed", "open", { url: t.url("broken") });
    expect((await t.ok("tabs")).tabs).toEqual([]);
    const { changes, notes } = await t.ok("open", { url: t.url("gone") });
    expect([changes.includes("Not here"), notes.join().includes("404")]).toEqual([true, observes]);
    await t.refused("navigation_failed", "back");
    await t.refused("navigation_failed", "navigate", { url: t.url("broken") });
    // By now a browser may show a page of its own about the failure.
    await t.run("wait", { ms: 300 });
    expect((await t.ok("navigate", { url: t.url() })).changes).toContain("Home");
  });

  rule("D5 requests have a cause and a state, and subresources are only counted", async (t) => {
    const html = `<button onclick="fetch('data?q=1'); fetch('broken').catch(() => {}); document.head.append(Object.assign(document.createElement('script'), { src: 'more.js' }))">Load</button><a href="next">Next</a>`;
    const script = (response) => response.setHeader("content-type", "text/javascript").end("");
    await t.open(html, { pages: { broken: (response) => response.destroy(), "more.js": script } });
    const { requests, subresources } = await t.click("Load");
    if (!observes) return void (await t.refused("unsupported_capability", "requests"));
    expect(requests).toMatchObject([
      { method: "GET", url: t.url("data?q=1"), cause: "script", state: "sent", status: 200 },
      { url: t.url("broken"), cause: "script", state: "failed" },
    ]);
    expect(subresources).toBeGreaterThanOrEqual(1);
    expect((await t.click("Next")).requests).toMatchObject([{ url: t.url("next"), cause: "link", status: 200 }]);
    expect((await t.ok("requests", { filter: "data" })).requests).toMatchObject([{ id: requests[0].id }]);
  });

  rule(
    "D5 hidden and sensitive fields, cookies and credentials never show",
    async (t) => {
      await t.open(`<script>document.cookie = "session=${PLANTED.code}; path=" + location.pathname</script>
        <form method="post" action="save"><input name="who" value="Ada"><input type="hidden" name="state" value="${PLANTED.token}">
        <input type="password" name="word" value="${PLANTED.password}"><button>Save</button></form>
        <button onclick="fetch('api', { method: 'POST', headers: { authorization: 'Bearer ${PLANTED.code}', 'content-type': 'application/json' },
          body: JSON.stringify({ note: 'hi', cardNumber: '${PLANTED.card}' }) })">Call</button>`);
      expect((await t.click("Call")).requests).toMatchObject([
        {
          method: "POST",
          fields: [
            ["note", "hi"],
            ["cardNumber", "[redacted]"],
          ],
        },
      ]);
      expect((await t.click("Save")).requests).toMatchObject([
        {
          method: "POST",
          cause: "form",
          fields: [
            ["who", "Ada"],
            ["state", "[hidden]"],
            ["word", "[redacted]"],
          ],
        },
      ]);
      await t.ok("requests");
    },
    observes,
  );

  rule(
    "D5 the request of a frame that the page wrote is listed, with its multipart fields",
    async (t) => {
      await t.open(`<iframe srcdoc="<form><input name=who value=Ada></form>
        <button onclick=&quot;fetch('note', { method: 'POST', body: new FormData(document.forms[0]) })&quot;>Note</button>"></iframe>`);
      expect((await t.click("Note")).requests).toMatchObject([{ url: t.url("note"), fields: [["who", "Ada"]] }]);
    },
    observes,
  );

  rule("D6 an outcome waits for a short timer and for a slow page", async (t) => {
    await t.open(`<button onclick="setTimeout(log, 20, 'timer')">Soon</button><a href="slow">Slow</a>${LOG}`, {
      pages: { slow: late(900, "<h1>Arrived</h1>") },
    });
    expect((await t.click("Soon")).changes).toContain("timer;");
    expect(await t.click("Slow")).toMatchObject({ settled: true, changes: expect.stringContaining("Arrived") });
  });

  rule(
    "D6 an outcome waits for the action's request, and after 5 s says that it has not settled",
    async (t) => {
      const fetches = (name) =>
        `<button onclick="fetch('${name}').then((reply) => reply.text()).then(log)">${name}</button>`;
      await t.open(`${fetches("slow")}${fetches("never")}${LOG}`, { pages: { slow: late(700, "answer"), never } });
      expect(await t.click("slow")).toMatchObject({ settled: true, changes: expect.stringContaining("answer;") });
      expect(await t.click("never")).toMatchObject({ settled: false });
    },
    observes,
  );

  rule("wait ends when a text comes or goes", async (t) => {
    await t.open(
      `<button onclick="out.textContent = 'Working'; setTimeout(() => { out.textContent = 'Ready' }, 1500)">Start</button>${LOG}`,
    );
    await t.click("Start");
    await t.ok("wait", { textGone: "Working" });
    await t.ok("wait", { text: "Ready" });
    expect(await t.snapshot()).toContain('"Ready"');
    await t.refused("invalid_params", "wait", { ms: 10_001 });
  });

  rule("D4 a new title, and text that a field throws away, are told", async (t) => {
    await t.open(`<title>Old</title><button onclick="document.title = 'New'">Rename</button>
      <input aria-label="Digits" oninput="this.value = this.value.replace(/\\D/g, '')">`);
    expect(await t.click("Rename")).toMatchObject({ title: "New", notes: ["The title changed."] });
    expect((await t.type("Digits", "abc")).notes).toEqual([expect.stringContaining('"Digits" did not keep the text.')]);
    expect((await t.type("Digits", "a1")).notes).toEqual([]);
  });

  rule(
    "D5 a POST that leaves between two commands is told by the next outcome",
    async (t) => {
      await t.open(
        `<button onclick="setTimeout(() => fetch('late', { method: 'POST' }), 1000)">Later</button><button>Idle</button>`,
      );
      const first = await t.click("Later");
      await t.asked("POST late");
      const told = [first, await t.click("Idle")].map(({ requests, notes }) => [requests, notes]);
      expect(JSON.stringify(told)).toMatch(/POST.*\/late/);
      expect((await t.click("Idle")).notes).toEqual([]);
    },
    can.requests === "observed",
  );

  rule(
    "D5 going back to a form's result does not claim a second submission",
    async (t) => {
      const saved = (response) =>
        response
          .setHeader("cache-control", "private")
          .end(`<script>onunload = () => {}</script><a href="next">Next</a>`);
      await t.open(`<form method="post" action="saved"><button>Save</button></form>`, { pages: { saved } });
      await t.click("Save");
      await t.click("Next");
      const claimed = (await t.ok("back")).requests.filter(
        ({ method, state, reason }) => method === "POST" && state === "sent" && !reason,
      );
      expect(claimed).toHaveLength(t.seen.filter((line) => line === "POST saved").length - 1);
    },
    can.requests === "observed",
  );
}

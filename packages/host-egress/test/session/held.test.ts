import { describe, expect, test } from "vitest";
import { replaySession } from "../../src/index.js";
import { html, redirect, reply, serve } from "../support/server.js";
import { logs, records, sessionFor, visit } from "../support/session.js";

const FORM = `<title>Form</title><form action="/delete" method="post"><input name="id" value="42"><button>Go</button></form>`;

const post = (url: string) =>
  `<script>fetch("${url}", { method: "POST", body: "data" }).then((r) => r.text()).then(console.log, (e) => console.log(e.name))</script>`;

describe("a form", () => {
  test("is held, then sent once with the recorded bytes, and its response becomes the page", async () => {
    const { server, session } = await visit({
      "/": FORM,
      "/delete": redirect("/done", 303),
      "/done": "<title>Done</title>",
    });
    await session.click("button");
    const [held] = session.held();
    expect(held).toMatchObject({ kind: "form", method: "POST", form: { fields: [["id", "42"]] } });
    expect(server.lines()).toEqual(["GET /"]);

    held.body?.fill(0);
    await session.fill("input", "43");
    const attempts = await Promise.allSettled([session.send(held.id), session.send(held.id)]);
    expect(attempts.map(({ status }) => status)).toEqual(["fulfilled", "rejected"]);
    expect(server.lines()).toEqual(["GET /", "POST /delete", "GET /done"]);
    expect(String(server.seen[1].body)).toBe("id=42");
    expect(server.seen[1].headers).toMatchObject({ origin: server.origin, referer: `${server.origin}/` });
    expect(session.report()).toMatchObject({ title: "Done", records: [{ state: "sent", status: 200 }] });
  });

  test("that is dropped leaves the page in place, and cannot be sent after all", async () => {
    const { server, session } = await visit({ "/": FORM });
    await session.click("button");
    await session.drop(1);
    await expect(session.send(1)).rejects.toMatchObject({ code: "not-held" });
    expect([session.page().title, records(session), server.lines()]).toEqual([
      "Form",
      ["refused POST /delete"],
      ["GET /"],
    ]);
  });

  test("lapses with its page, and its id is not used again", async () => {
    const { server, session } = await visit({ "/": FORM });
    await session.click("button");
    await session.open(server.origin);
    await session.click("button");
    expect(session.held().map(({ id }) => id)).toEqual([2]);
    await expect(session.send(1)).rejects.toMatchObject({ code: "not-held" });
  });

  test("to an origin that is not allowed is held, and refused when sent", async () => {
    const other = await serve();
    const { session } = await visit({ "/": FORM.replace("/delete", `${other.origin}/delete`) });
    await session.click("button");
    expect(await session.send(1)).toBeNull();
    expect([records(session), other.sockets]).toEqual([["refused POST /delete"], []]);
  });

  test.each([
    ["application/x-www-form-urlencoded", "windows-1252", "q=caf%E9+%80"],
    ["text/plain", "windows-1252", "q=caf\xe9 \x80\r\n"],
    ["application/x-www-form-urlencoded", "utf-8", "q=caf%C3%A9+%E2%82%AC"],
  ])("is sent as %s in %s", async (enctype, charset, body) => {
    const page = `<form method="post" enctype="${enctype}"><input name="q"></form>`;
    const { server, session } = await visit(
      { "/": html(page, { "content-type": `text/html; charset=${charset}` }) },
      { submit: "send" },
    );
    await session.fill("input", "café €");
    await session.press("Enter");
    expect([server.seen[1].headers["content-type"], server.seen[1].body.toString("latin1")]).toEqual([enctype, body]);
  });

  test("is sent as multipart with its files", async () => {
    const { server, session } = await visit({
      "/": `<form method="post" enctype="multipart/form-data"><input name="a" value="1"><button>Go</button></form>
        <script>document.forms[0].addEventListener("formdata", ({ formData }) =>
          formData.append("f", new File([new Uint8Array([0, 255])], "x.bin", { type: "application/x-test" })))</script>`,
    });
    await session.click("button");
    const [{ id, body }] = session.held();
    await session.send(id);
    const { headers, body: received } = server.seen[1];
    expect(new Uint8Array(received)).toEqual(body);
    const data = await new Response(received, {
      headers: { "content-type": String(headers["content-type"]) },
    }).formData();
    const file = data.get("f") as File;
    expect([data.get("a"), file.name, [...new Uint8Array(await file.arrayBuffer())]]).toEqual(["1", "x.bin", [0, 255]]);
  });

  test("whose answer is not a page counts as sent, and says why the page stayed", async () => {
    const { session } = await visit(
      { "/": FORM, "/delete": reply(200, { "content-type": "application/json" }, "{}") },
      { submit: "send" },
    );
    await session.click("button");
    const reason = "the response is application/json, not HTML";
    expect(session.report()).toMatchObject({ title: "Form", records: [{ state: "sent", status: 200, reason }] });
  });

  test("that the server took counts as sent, though its redirect is refused", async () => {
    const other = await serve();
    const { session } = await visit({ "/": FORM, "/delete": redirect(`${other.origin}/bye`, 303) }, { submit: "send" });
    await session.click("button");
    expect(session.activity().records).toMatchObject([
      { state: "sent", status: 303, redirectedTo: `${other.origin}/bye` },
    ]);
    expect(other.sockets).toEqual([]);
  });

  test("is held again when a 307 would carry it to another origin", async () => {
    const other = await serve({ "/take": "<title>Taken</title>" });
    const { session } = await visit(
      { "/": FORM, "/delete": redirect(`${other.origin}/take`, 307) },
      { allow: [other.origin] },
    );
    await session.click("button");
    await session.send(1);
    expect(other.seen).toEqual([]);
    expect(session.held()).toMatchObject([{ id: 1, url: `${other.origin}/take` }]);
    expect(session.activity().records).toMatchObject([{ state: "held", redirectedTo: `${other.origin}/take` }]);
    await session.send(1);
    expect([session.page().title, String(other.seen[0].body)]).toEqual(["Taken", "id=42"]);
    expect(records(session)).toEqual(["sent POST /delete"]);
  });
});

describe("a script's request", () => {
  test("gets its response when the host sends it", async () => {
    const { session } = await visit({ "/": post("/api"), "/api": "saved" });
    expect(logs(session)).toEqual([]);
    await session.send(1);
    expect(logs(session)).toEqual(["saved"]);
  });

  test("fails like the network when the host drops it", async () => {
    const { session } = await visit({ "/": post("/api") });
    await session.drop(1);
    expect(logs(session)).toEqual(["TypeError"]);
  });

  test("is no longer held once the page aborts it", async () => {
    const { session } = await visit({
      "/": `<script>var c = new AbortController(); fetch("/api", { method: "PUT", signal: c.signal }).catch(() => {})</script>`,
    });
    expect(session.held()).toHaveLength(1);
    await session.evaluate("c.abort()");
    expect(session.held()).toEqual([]);
  });

  test("that is synchronous blocks for a GET, and does not wait for a person", async () => {
    const { server, session } = await visit({
      "/": `<script>
        function call(method) { const x = new XMLHttpRequest(); x.open(method, "/a.txt", false); x.send(); return x.responseText; }
        console.log(call("GET"));
        try { call("POST") } catch (e) { console.log(e.name) }</script>`,
      "/a.txt": "text",
    });
    expect(logs(session)).toEqual(["text", "NetworkError"]);
    expect(records(session)).toEqual(["sent GET /a.txt", "held POST /a.txt"]);
    expect(server.lines()).toEqual(["GET /", "GET /a.txt"]);
  });
});

describe("the account of a request that its page no longer waits for", () => {
  test("is the same when replayed from JSON, and a journal that was taken earlier does not change", async () => {
    const script = `const x = new XMLHttpRequest(); x.open("POST", "/a.txt", false); try { x.send("1") } catch {}`;
    const { session } = await visit({ "/": `<script>${script}</script>`, "/a.txt": "" }, { journal: true });
    const earlier = session.journal();
    await session.send(1);
    const { records: replayed } = replaySession(JSON.parse(JSON.stringify(session.journal()))).report;
    expect(replayed.map(({ state, reason }) => [state, reason])).toEqual([["sent", undefined]]);
    expect(replayed).toEqual(session.report().records);
    expect(replaySession(earlier).report.records[0].state).toBe("held");
  });

  test("says that a beacon from a page being left has lapsed", async () => {
    const page = `<a href="/next">x</a><script>onpagehide = () => navigator.sendBeacon("/bye", "1")</script>`;
    const { session } = await visit({ "/": page, "/next": "next" });
    await session.click("a");
    expect(session.activity().records[1]).toMatchObject({ state: "held", reason: "it lapsed with its page" });
  });
});

describe("the policy", () => {
  const EVERYONE = `<iframe src="/frame"></iframe><iframe name="side"></iframe>
    <form action="/search" target="side"><input name="q" value="x"></form>
    <script>
      fetch("/get"); fetch("/fetch", { method: "DELETE" }); navigator.sendBeacon("/beacon", "x");
      const xhr = new XMLHttpRequest(); xhr.open("POST", "/xhr"); xhr.send("x");
      onload = () => document.forms[0].submit();
    </script>`;
  const FRAME = `<form action="/framed" method="post"></form><script>document.forms[0].submit()</script>`;
  const ALWAYS = ["GET /", "GET /frame", "GET /get"];

  test.each([
    ["hold", [], []],
    ["get", [], ["GET /search?q=x"]],
    ["hold", ["post ORIGIN/x", "PUT ORIGIN/"], ["POST /xhr"]],
    ["send", [], ["DELETE /fetch", "GET /search?q=x", "POST /beacon", "POST /framed", "POST /xhr"]],
  ] as const)("%s with rules %j lets out %j", async (submit, rules, extra) => {
    const server = await serve({ "/": EVERYONE, "/frame": FRAME });
    const session = sessionFor(server.origin, {
      submit,
      send: rules.map((rule) => rule.replace("ORIGIN", server.origin)),
    });
    await session.open(server.origin);
    expect(server.lines().sort()).toEqual([...ALWAYS, ...extra].sort());
    expect(session.held()).toHaveLength(5 - extra.length);
  });

  test("a rule that is not a method and a URL is refused", () => {
    expect(() => sessionFor("https://app.test", { send: ["POST /login"] })).toThrow(
      "is not a method and the start of a URL",
    );
  });

  test("a beacon from a page that is being left is held too, or sent if the policy says so", async () => {
    const routes = {
      "/": `<a href="/next">next</a><script>onpagehide = () => navigator.sendBeacon("/bye")</script>`,
      "/next": "",
    };
    for (const [submit, state] of [
      ["hold", "held"],
      ["send", "sent"],
    ] as const) {
      const { server, session } = await visit(routes, { submit });
      await session.click("a");
      expect(records(session)).toEqual(["sent GET /next", `${state} POST /bye`]);
      expect(server.lines().includes("POST /bye")).toBe(state === "sent");
    }
  });
});

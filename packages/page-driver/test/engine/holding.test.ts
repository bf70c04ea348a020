import { expect, test } from "vitest";
import { promptText } from "../../src/index.js";
import { told } from "../support/agent.js";
import { opened, serve } from "../support/engine.js";

const FORM = `<form method=post action=/projects/42/delete><label><input type=checkbox name=confirm checked> Yes</label>
  <input type=hidden name=csrf value=t0ken-t0ken><input name=why value="too old" aria-label=Why><button>Delete project</button></form>`;
const SCRIPT = `<button onclick="fetch('/api', { method: 'PUT', body: JSON.stringify({ user: { name: 'Ada', password: 'p' } }),
  headers: { authorization: 'Bearer b3arer' } }).then((r) => r.text(), () => 'Failed').then((text) => this.after(text))">Save</button>`;
const routes = { "/projects/42/delete": "<h1>Deleted</h1>", "/api": "Saved" };

test("D5: a request shows its fields, but no hidden value, header or cookie, and subresources are counted", async () => {
  const { on, ok, said, first } = await opened(
    `${FORM}${SCRIPT}<script src=/a.js></script><form action=/s><input type=hidden name=t value=t0ken><button>Go</button></form>`,
    {
      routes: { "/a.js": "document.cookie = 'id=c00kie'" },
    },
  );
  expect(first).toMatchObject({ requests: [], subresources: 1 });
  expect(told(await on("click", "Delete project"))).toBe(
    'held r1 POST /projects/42/delete confirm=on csrf=[hidden] why="too old"',
  );
  expect(told(await on("click", "Save"))).toBe("held r2 PUT /api user.name=Ada user.password=[redacted]");
  expect(told(await ok("requests", { static: true, filter: ".js" }))).toBe("sent s1 GET /a.js -> 200\n1 subresource");
  expect(said.join()).not.toMatch(/t0ken|b3arer|c00kie/);
  expect(told(await on("click", "Go"))).toContain("sent r3 GET /s?t=[hidden] -> 404");
});

test("P6: approval sends the frozen bytes once, and the page gets the response", async () => {
  const { on, ok, run, site } = await opened(FORM + SCRIPT, { routes, answer: "allow" });
  await on("click", "Save");
  expect(await ok("requestApproval", { id: "r1" })).toMatchObject({
    changes: '+ text "Saved"',
    requests: [{ state: "sent", status: 200 }],
  });
  await on("click", "Delete project");
  await on("type", "Why", { text: "changed" });
  expect(await ok("requestApproval", { id: "r2" })).toMatchObject({
    navigated: true,
    changes: 'heading "Deleted" level=1',
  });
  expect(await run("requestApproval", { id: "r2" })).toMatchObject({ code: "request_not_held" });
  expect(site.lines()).toEqual(["GET /", "PUT /api", "POST /projects/42/delete"]);
  expect(String(site.seen[2].body)).toBe("confirm=on&csrf=t0ken-t0ken&why=too+old");
});

test("P6: a denial is a network failure to a script, and leaves a form's page in place", async () => {
  const { on, ok, run, site } = await opened(FORM + SCRIPT, { answer: "deny" });
  await on("click", "Save");
  expect(await ok("deny", { id: "r1" })).toMatchObject({ changes: '+ text "Failed"', requests: [{ state: "denied" }] });
  await on("click", "Delete project");
  expect(await run("requestApproval", { id: "r2" })).toMatchObject({ code: "approval_denied" });
  expect(await run("requestApproval", { id: "r2" })).toMatchObject({ code: "request_not_held" });
  expect([(await ok("snapshot")).generation, site.lines()]).toEqual([1, ["GET /"]]);
});

test("P6: a risky name holds its GET requests, by click or by key and however late, unless a rule allows them", async () => {
  const page = `<a href=/remove>Remove item</a><a href=/sender>Sender</a><a href=/nuke>Nuke</a><a href=/ok>Archive</a>
    <button onclick="new Image().src = '/i.png'; setTimeout(() => fetch('/late'), 2000)">Pay now</button>
    <form action=/wipe><input aria-label=Id><button>Erase</button></form><a href=/wrapped><span onclick="">Go</span> and delete</a>`;
  const { on, ok, site } = await opened(page, { riskyNames: ["nuke"] });
  for (const name of ["Remove item", "Nuke", "Erase"])
    expect((await on("click", name)).requests.at(-1).state).toBe("held");
  expect((await on("type", "Id", { text: "1", submit: true })).requests.at(-1).state).toBe("held");
  await on("click", "Remove item");
  expect((await ok("press", { key: "Enter" })).requests.at(-1).state).toBe("held");
  await on("click", "Pay now");
  expect(told(await ok("wait", { ms: 2000 }))).toMatch(/^held r\d+ GET \/late$/);
  await on("click", "Sender");
  expect(site.lines()).toEqual(["GET /", "GET /i.png", "GET /sender"]);

  const session = { send: [] as string[] };
  const allowed = await opened(page, { session });
  session.send.push(`GET ${allowed.site.origin}/ok`);
  await allowed.ok("open", { url: allowed.site.origin });
  expect(await allowed.on("click", "Archive")).toMatchObject({ navigated: true });
});

test("P6: a held request lapses after 10 minutes, or with its document", async () => {
  const { on, ok, run, clock, site } = await opened(FORM, { answer: "allow" });
  await on("click", "Delete project");
  await clock.advance(599_999);
  expect((await ok("held")).requests).toHaveLength(1);
  await clock.advance(1);
  expect(await run("requestApproval", { id: "r1" })).toMatchObject({
    code: "request_not_held",
    message: expect.stringContaining("lapsed"),
  });
  await on("click", "Delete project");
  expect(told(await ok("navigate", { url: site.origin }))).toMatch(/^denied r2 POST .*lapsed with its page/);
  expect(await run("requestApproval", { id: "r2" })).toMatchObject({ code: "request_not_held" });
  expect(site.lines()).toEqual(["GET /", "GET /"]);
});

test("P6: an approved request that gets no answer is outcome_unknown", async () => {
  const { on, run } = await opened(FORM, {
    answer: "allow",
    routes: { "/projects/42/delete": (response) => response.destroy() },
  });
  await on("click", "Delete project");
  expect(await run("requestApproval", { id: "r1" })).toMatchObject({
    code: "outcome_unknown",
    cause: "navigation_failed",
  });
});

test("P8: the prompt is made from the record, comes once, and no argument stands in for it", async () => {
  const { on, ok, run, prompts, site } = await opened(FORM, { answer: "unavailable" });
  await on("click", "Delete project");
  expect(await run("requestApproval", { id: "r1", send: true })).toMatchObject({ code: "invalid_params" });
  for (const _ of [1, 2])
    expect(await run("requestApproval", { id: "r1" })).toMatchObject({ code: "approval_unavailable" });
  expect(prompts.map(promptText)).toEqual([
    `"agent" asks to send a request on ${site.origin}
Request: POST ${site.origin}/projects/42/delete confirm=on csrf=[hidden] why="too old"
Made during an action on: [e3] button "Delete project"`,
  ]);
  expect([(await ok("held")).requests.length, site.lines()]).toEqual([1, ["GET /"]]);
});

test("P2: a grant that ends while the person decides sends nothing", async () => {
  const agent = await opened(FORM, {
    answer: () => {
      agent.authority.revoke(agent.grant.id);
      return "allow";
    },
  });
  await agent.on("click", "Delete project");
  expect(await agent.run("requestApproval", { id: "r1" })).toMatchObject({ code: "grant_revoked" });
  expect(agent.site.lines()).toEqual(["GET /"]);
});

test("P6: what a risky click leads to is held after later actions too, and what those lead to is not", async () => {
  const { on, ok, site } = await opened(
    `<script>const later = (run) => setTimeout(() => setTimeout(run, 800), 800)</script>
    <button onclick="confirm('Sure?'); later(() => fetch('/late'))">Delete later</button>
    <button onclick="fetch('/first').catch(() => fetch('/retry'))">Delete twice</button>
    <button onclick="fetch('/one').then(() => fetch('/result')); later(() => fetch('/two'))">Delete both</button>
    <button onclick="setTimeout(() => fetch('/plain'), 900)">Look</button>`,
    { answer: "allow" },
  );
  await on("click", "Delete later");
  expect(told(await on("click", "Look"))).toBe("held r1 GET /late\nsent r2 GET /plain -> 404");
  await on("click", "Delete twice");
  await on("click", "Look");
  expect(told(await ok("deny", { id: "r3" }))).toBe("denied r3 GET /first\nheld r5 GET /retry");
  await on("click", "Delete both");
  expect(told(await ok("requestApproval", { id: "r6" }))).toContain("held r8 GET /two");
  expect(site.lines()).toEqual(["GET /", "GET /plain", "GET /plain", "GET /one", "GET /result"]);
});

test("P6: a frame that a risky click adds is held under an id, and can be approved", async () => {
  const { on, ok } = await opened(
    `<button onclick="this.insertAdjacentHTML('afterend', '<iframe src=/api></iframe>')">Delete</button>`,
    { routes, answer: "allow" },
  );
  expect(told(await on("click", "Delete"))).toBe("held r1 GET /api\n+ frame");
  expect(told(await ok("requestApproval", { id: "r1" }))).toBe('sent r1 GET /api -> 200\n+ text "Saved"');
});

test("D5: a request that reached its server is sent, though its redirect is blocked or denied", async () => {
  const other = await serve({});
  const redirect = (status, location) => (response) => response.writeHead(status, { location }).end();
  const { on, ok } = await opened(
    `<a href=/away>Away</a><form method=post action=/moved><button>Save</button></form>`,
    {
      routes: {
        "/away": redirect(302, `${other.origin.replace("127.0.0.1", "localhost")}/private`),
        "/moved": redirect(307, other.origin),
      },
      reachable: [other.origin],
      answer: "allow",
    },
  );
  expect(told(await on("click", "Away"))).toMatch(
    /^sent r1 GET \/away \(its redirect was not followed: \S+:\d+ is not allowed\)$/,
  );
  await on("click", "Save");
  expect((await ok("requestApproval", { id: "r2" })).requests).toMatchObject([{ state: "held" }]);
  expect(told(await ok("deny", { id: "r2" }))).toMatch(/^sent r2 POST \/moved -> 307 \(its redirect was not followed/);
  expect(other.lines()).toEqual([]);
});

test("D5: a blocked pop-up is told once, and a hidden input's token is hidden under any name", async () => {
  const { on, ok, site } =
    await opened(`<a href=/tab target=_blank>Open</a><input type=hidden id=t value=t0ken-t0ken-t0ken>
    <button onclick="fetch('/api', { method: 'POST', body: JSON.stringify({ guard: t.value }) })">Save</button>`);
  expect((await on("click", "Open")).requests).toMatchObject([{ state: "blocked" }]);
  expect(told(await on("click", "Save"))).toBe("held r2 POST /api guard=[hidden]");
  expect((await ok("navigate", { url: site.origin })).requests).toMatchObject([{ id: "r2" }]);
});

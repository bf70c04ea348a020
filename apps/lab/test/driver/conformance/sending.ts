import { expect } from "vitest";
import { LOG, PLANTED } from "./visitor.js";

const DELETE_FORM = `<form method="post" action="delete" onsubmit="log('submit')"><input type="hidden" name="state" value="${PLANTED.token}">
  <label><input type="checkbox" name="confirm" checked> Yes</label><input name="why" aria-label="Why"><button>Delete project</button></form>${LOG}`;
const DELETION = `POST delete state=${PLANTED.token}&confirm=on&why=`;
const FIELDS = [
  ["state", "[hidden]"],
  ["confirm", "on"],
  ["why", ""],
];

const posts = (t) => t.seen.filter((line) => line.startsWith("POST"));

function holding(rule) {
  rule("P6 a form is held, and is sent exactly once when a person approves", async (t) => {
    await t.open(DELETE_FORM);
    const { requests, navigated } = await t.click("Delete project");
    expect([navigated, requests, posts(t), t.prompts]).toMatchObject([
      false,
      [{ state: "held", fields: FIELDS }],
      [],
      [],
    ]);
    await t.type("Why", "changed since");
    const [{ id }] = (await t.ok("held")).requests;
    expect((await t.ok("requestApproval", { id })).changes).toContain("POST delete");
    await t.refused("request_not_held", "requestApproval", { id });
    expect(posts(t)).toEqual([DELETION]);
  });

  rule("P6 a risky name holds even a GET, and a denial is a network failure to the script", async (t) => {
    await t.open(`<button onclick="fetch('drop').catch((error) => log(error.name))">Remove item</button>${LOG}`);
    const [{ id, state }] = (await t.click("Remove item")).requests;
    expect([state, (await t.ok("deny", { id })).changes]).toEqual(["held", expect.stringContaining("TypeError;")]);
    expect(t.seen).not.toContain("GET drop");
  });

  rule("P8 without a person's yes nothing is sent", async (t) => {
    await t.open(DELETE_FORM);
    for (const [answer, code] of [
      ["deny", "approval_denied"],
      ["unavailable", "approval_unavailable"],
    ]) {
      t.answer = answer;
      await t.refused(code, "requestApproval", { id: (await t.click("Delete project")).requests.at(-1).id });
    }
    expect(t.prompts[0]).toMatchObject({
      origin: t.origins.main,
      request: { method: "POST", url: t.url("delete"), fields: FIELDS },
    });
    expect(posts(t)).toEqual([]);
  });
}

function askingFirst(rule) {
  rule("P7 a person is asked before a form is sent, with what it would send", async (t) => {
    await t.open(DELETE_FORM);
    t.answer = () => (posts(t).length === 0 ? "allow" : "deny");
    expect((await t.click("Delete project")).changes).toContain("POST delete");
    expect(t.prompts).toMatchObject([
      {
        origin: t.origins.main,
        target: expect.stringContaining("Delete project"),
        request: { method: "POST", url: t.url("delete"), fields: FIELDS },
      },
    ]);
    expect(posts(t)).toEqual([DELETION]);
  });

  rule("P7 every way to submit asks first, and a no sends no input", async (t) => {
    await t.open(`${DELETE_FORM}<span onclick="log('span')">Place order</span><button onclick="log('safe')">Postpone</button>
      <form id="other" method="post"></form><button form="other">Onward</button><label for="go">Wording</label><button id="go" form="other" hidden></button>`);
    t.answer = "deny";
    for (const name of ["Delete project", "Place order", "Onward", "Wording"])
      await t.refused("approval_denied", "click", { ref: t.ref(name) });
    await t.refused("approval_denied", "type", { ref: t.ref("Why"), text: "tidy", submit: true });
    await t.click("Why");
    await t.refused("approval_denied", "press", { key: "Enter" });
    await t.ok("press", { key: "Tab" });
    await t.refused("approval_denied", "press", { key: "Space" });
    await t.click("Postpone");
    expect([t.prompts.length, t.prompts[4].typed, posts(t)]).toEqual([7, "tidy", []]);
    expect(await t.snapshot()).toMatch(/textbox "Why"\n[\s\S]*text "safe;"/);
  });

  rule("P7 a target that changes while the person decides is stale", async (t) => {
    let release = () => {};
    const gate = (response) => {
      release = () => response.end();
    };
    await t.open(
      `<button onclick="fetch('gate').then(() => { document.forms[0].action = 'other'; fetch('changed') })">Arm</button>${DELETE_FORM}`,
      { pages: { gate } },
    );
    await t.click("Arm");
    t.answer = async () => {
      release();
      await t.asked("GET changed");
      return "allow";
    };
    await t.refused("stale_ref", "click", { ref: t.ref("Delete project") });
    expect(posts(t)).toEqual([]);
  });

  rule("P8 a revocation while the person decides outweighs their yes", async (t) => {
    await t.open(DELETE_FORM);
    t.answer = () => t.seat.control("revoke").then(() => "allow");
    await t.refused("grant_revoked", "click", { ref: t.ref("Delete project") });
    expect(posts(t)).toEqual([]);
  });
}

export function sending(rule, can) {
  const holds = can.requests === "held";
  (holds ? holding : askingFirst)(rule);

  rule("type with submit sends a search form", async (t) => {
    await t.open(`<form action="results"><input name="q" aria-label="Query"></form>`);
    expect(await t.type("Query", "two words", { submit: true })).toMatchObject({
      navigated: true,
      url: t.url("results?q=two+words"),
    });
  });

  rule("D8 a preview changes nothing and sends nothing", async (t) => {
    const before = await t.open(DELETE_FORM);
    const preview = await t.ok("preview", { ref: t.ref("Delete project") });
    const request = { method: "POST", url: t.url("delete"), fields: FIELDS };
    expect(preview).toMatchObject(
      holds
        ? { kind: "fork", changes: expect.stringContaining("submit;"), requests: [request] }
        : {
            kind: "prediction",
            reachable: true,
            needsApproval: true,
            request,
            warning: expect.stringContaining("handlers"),
          },
    );
    expect([await t.snapshot(), posts(t), t.prompts]).toEqual([before, [], []]);
  });
}

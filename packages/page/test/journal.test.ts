import { describe, expect, test } from "vitest";
import { replay } from "../src/index.js";
import { hosted, logged, open, requestsIn, responseTo } from "./support.js";

const saved = (realm) => JSON.parse(JSON.stringify(realm.journal()));
const COUNTER = `<form method=post action=/go><input name=n value=0><button onclick="console.log(++form.n.value)">Go</button></form>`;

describe("replay", () => {
  test("rebuilds a run from JSON, responses included, and can carry on", () => {
    const page = hosted(`<script src=a.js></script>${COUNTER}`);
    page.answer("a.js", "var bytes = crypto.getRandomValues(new Uint8Array(4)).join()");
    page.realm.click("button");
    const copy = replay(saved(page.realm));
    expect(copy.page()).toEqual(page.realm.page());
    expect(copy.journal()).toEqual(page.realm.journal());
    expect(copy.evaluate("bytes")).toBe(page.realm.evaluate("bytes"));
  });

  test("refuses a status that is no whole number", () => {
    const page = hosted("<script src=a.js></script>");
    page.answer("a.js", "");
    const journal = saved(page.realm);
    journal.entries.find(({ input }) => input.type === "response").input.response.status = 0.5;
    expect(() => replay(journal)).toThrow(/response.status must be a whole number/);
  });

  test("says where it diverges, and still gives the Realm", () => {
    const realm = open(COUNTER);
    realm.click("button");
    const journal = saved(realm);
    journal.entries[0].input.body = journal.entries[0].input.body.replace("value=0", "value=5");
    expect(() => replay(journal)).toThrow(
      expect.objectContaining({
        code: "diverged",
        entry: 2,
        message: expect.stringMatching(/entry 3 of 4 \(click "button"\): its output 1 is now .*"text":"6"/),
        realm: expect.anything(),
      }),
    );
  });

  test("notices a difference that only the HTML shows", () => {
    const journal = saved(open("<p>one"));
    journal.entries[0].input.body = "<p>two";
    expect(() => replay(journal)).toThrow("in the page's HTML");
  });

  test.each([
    ["newer", (journal) => ({ ...journal, format: 99 }), "has format 99"],
    ["malformed", () => null, "journal must be an object"],
    ["malformed", ({ entries: _, ...rest }) => rest, "journal.entries must be a list"],
    [
      "malformed",
      (journal) => ({ ...journal, entries: [{ input: { type: "fly" } }] }),
      "journal.entries[0].input.type must be one of",
    ],
  ])("refuses a %s journal", (code, damage, message) => {
    expect(() => replay(damage(saved(open(""))))).toThrow(
      expect.objectContaining({ code, message: expect.stringContaining(message) }),
    );
  });
});

test("a fork goes its own way", () => {
  const realm = open(COUNTER);
  realm.click("button");
  const fork = realm.fork();
  fork.click("button");
  expect([logged(realm), logged(fork)]).toEqual([["1"], ["1", "2"]]);
});

test("a preview says what a click would send, and leaves the page alone", () => {
  const realm = open(COUNTER);
  realm.click("button");
  const before = saved(realm);
  expect(realm.preview((copy) => copy.click("button"))).toMatchObject({
    records: [{ method: "POST", fields: [["n", "2"]] }],
    console: [{ text: "2" }],
  });
  expect(saved(realm)).toEqual(before);
});

test("past its size limit the journal is dropped, by name, and the page goes on", () => {
  const realm = open(`<button onclick="console.log(confirm())">Go</button>`, {
    dialogs: "ask",
    limits: { max_journal_bytes: 1000 },
  });
  realm.evaluate(" ".repeat(1000));
  realm.click("button");
  expect(realm.page()).toMatchObject({ errors: [{ limit: "max_journal_bytes" }], console: [{ text: "false" }] });
  expect(() => realm.fork()).toThrow("Cannot fork: the journal passed max_journal_bytes (1000)");
  expect(() => replay(saved(realm))).toThrow(expect.objectContaining({ code: "overflowed" }));
});

describe("blocking", () => {
  const GUARDED = `<button onclick="console.log('asking'); if (confirm('Sure?')) fetch('/delete'); console.log(prompt('Why?', 'because'))">Go</button>`;

  test("a dialog is dismissed and listed unless the host asks to answer", () => {
    const realm = open(GUARDED);
    realm.click("button");
    expect(realm.page()).toMatchObject({
      records: [],
      dialogs: [{ kind: "confirm", message: "Sure?", answer: { accept: false } }, { kind: "prompt" }],
    });
  });

  test.each([
    [true, undefined, ["https://app.test/delete"], "because"],
    [false, "no reason", [], "no reason"],
  ])("nothing after a dialog is let out before its answer (accept: %s)", (accept, text, urls, reason) => {
    const realm = open(GUARDED, { dialogs: "ask" });
    expect(realm.apply({ type: "click", selector: "button" }).outputs.map(({ type }) => type)).toEqual([
      "console",
      "dialog",
    ]);
    expect(() => realm.page()).toThrow("waiting for the answer to its confirm dialog");
    expect(realm.apply({ type: "press", key: "a" }).error.code).toBe("blocked");
    expect(replay(saved(realm)).blocked).toBe("dialog");

    expect(requestsIn(realm.apply({ type: "dialog", accept }).outputs).map(({ url }) => url)).toEqual(urls);
    realm.apply({ type: "dialog", accept: true, text });
    expect([realm.blocked, logged(realm)]).toEqual([null, ["asking", reason]]);
    expect(replay(saved(realm)).page()).toEqual(realm.page());
  });

  test("a synchronous request gets its response, and others wait their turn", () => {
    const page = hosted(`<script>fetch("/early").then(() => console.log("early"));
      const request = new XMLHttpRequest(); request.open("GET", "/sync", false); request.send(); console.log(request.responseText)</script>`);
    expect(page.realm.blocked).toBe("request");
    expect(page.answer("/early", "").outputs).toEqual([]);
    page.answer("/sync", "body");
    expect(logged(page.realm)).toEqual(["body", "early"]);
    expect(replay(saved(page.realm)).page()).toEqual(page.realm.page());
  });
});

test("the journal keeps its own copy of a response", () => {
  const page = hosted("<script src=a.js></script>");
  const body = Buffer.from("console.log(1)");
  page.apply(responseTo({ id: 1, url: "https://app.test/a.js" }, body));
  body.fill(0);
  expect(logged(page.realm.fork())).toEqual(["1"]);
});

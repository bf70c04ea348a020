// Whatever is done to a page, its journal gives the same run again: with caches cold or warm, read or unread.
import fc from "fast-check";
import { expect, test } from "vitest";
import { createEngineCache, createRealm, replay } from "../src/index.js";
import { requestsIn, responseTo, URL_OF_PAGE } from "./support.js";

const FILES = {
  "/app.css": ".done { display: none } li:nth-child(2n) { margin-left: 20px } input:invalid + button { width: 90px }",
  "/frame.html": "<button id=inner onclick='parent.postMessage(Math.random(), `*`)'>inner</button>",
  "/app.js": `
    const add = (text) => list.append(Object.assign(document.createElement("li"), { textContent: text }));
    const tag = (strings) => strings;
    const seen = new WeakSet();
    const actions = {
      random: () => add(Math.random() + " " + crypto.getRandomValues(new Uint32Array(1)) + " " + Date.now()),
      timer: () => setTimeout(() => add(performance.now()), Math.random() * 1500),
      frame: () => requestAnimationFrame((time) => add(time)),
      fetch: () => fetch("/data.json").then((r) => r.json()).then(({ n }) => add(n), () => add("failed")),
      post: () => fetch("/save", { method: "POST", body: list.textContent }).catch(() => {}),
      sync: () => { const x = new XMLHttpRequest(); x.open("GET", "/data.json", false); x.send(); add(x.responseText) },
      ask: () => add(confirm("Sure?") + " " + prompt("Name?", "x")),
      hide: () => list.firstChild?.classList.toggle("done"),
      measure: () => { list.scrollTop += 15; console.log(list.scrollTop, list.lastChild?.getBoundingClientRect().top, list.innerText.length) },
      trim: () => list.replaceChildren(),
      store: () => { localStorage.n = Number(localStorage.n ?? 0) + 1; document.cookie = "n=" + localStorage.n; history.pushState(0, "", "?" + document.cookie) },
      template: () => { const strings = tag\`a\`; console.log(seen.has(strings), /a/g.test("aa"), RegExp.lastMatch); seen.add(strings) },
      fail: () => list.nope.nope,
      spin: () => { for (let i = 0; ; i++) { list.title = getComputedStyle(list).color + list.offsetHeight + i; document.querySelector("li:nth-of-type(3)") } },
    };
    addEventListener("click", (event) => actions[event.target.id]?.());
    addEventListener("message", (event) => add(event.data));
    new MutationObserver((records) => console.log(records.length)).observe(list, { childList: true });`,
  "/data.json": '{ "n": 42 }',
};
const BUTTONS = [...FILES["/app.js"].matchAll(/^ {6}(\w+): \(\)/gm)].map(([, name]) => name);
const HTML = `<!doctype html><link rel=stylesheet href=/app.css>${BUTTONS.map((id) => `<button id=${id}>${id}</button>`).join("")}
  <form method=post enctype=multipart/form-data><input name=q pattern="[a-m]*"><button id=send>Send</button></form>
  <ul id=list style="height:40px;overflow:auto"></ul><iframe src=/frame.html></iframe><script src=/app.js></script>`;

const input = fc.oneof(
  {
    weight: 8,
    arbitrary: fc
      .constantFrom(...BUTTONS, "send", "inner", "absent")
      .map((id) => ({ type: "click", selector: `#${id}` })),
  },
  fc.string({ maxLength: 4 }).map((text) => ({ type: "fill", selector: "input", text })),
  fc.constantFrom("Tab", "Enter", "a", "Backspace").map((key) => ({ type: "press", key })),
  fc.record(
    { type: fc.constant("pointer"), action: fc.constantFrom("move", "down", "up"), x: fc.nat(400), y: fc.nat(100) },
    { noNullPrototype: true },
  ),
  fc.nat(1200).map((ms) => ({ type: "advance", ms })),
);
const step = fc.record({ input, agrees: fc.boolean(), answersNetwork: fc.boolean(), reads: fc.boolean() });

function play(steps, seed, { cache, mayRead }) {
  const limits = { step_budget: 600_000 };
  const realm = createRealm({
    url: URL_OF_PAGE,
    network: "host",
    dialogs: "ask",
    viewport: { width: 480, height: 240 },
    seed,
    limits,
    cache,
  });
  const waiting = [];
  const apply = (each) => waiting.push(...requestsIn(realm.apply(each).outputs));
  const answer = (record, agrees) => {
    const file = FILES[new URL(record.url).pathname];
    apply(
      agrees && file ? responseTo(record, file) : { type: "failure", id: record.id, state: "failed", reason: "reset" },
    );
  };

  apply({ type: "load", body: HTML });
  while (waiting.length > 0) answer(waiting.shift(), true);
  for (const { input: each, agrees, answersNetwork, reads } of steps) {
    apply(each);
    while (realm.blocked !== null || (answersNetwork && waiting.length > 0)) {
      if (realm.blocked === "dialog") apply({ type: "dialog", accept: agrees });
      else answer(waiting.shift(), agrees);
    }
    if (reads && mayRead) [realm.page().toJSON(), realm.page().screenshot({ scale: 0.25 })].join();
  }
  return realm;
}

const outcome = (realm) => ({
  ...realm.page().toJSON(),
  html: realm.page().html,
  now: realm.now,
  journal: realm.journal(),
});

test("random actions replay to the same HTML, records and console output", () => {
  const cache = createEngineCache();
  const property = fc.property(fc.array(step, { minLength: 5, maxLength: 20 }), fc.nat(), (steps, seed) => {
    const cold = outcome(play(steps, seed, { mayRead: false }));
    expect(cold.errors.filter(({ name }) => name === "InternalError")).toEqual([]);
    expect(outcome(play(steps, seed, { cache, mayRead: true }))).toEqual(cold);
    const journal = JSON.parse(JSON.stringify(cold.journal));
    expect(outcome(replay(journal))).toEqual(cold);
    expect(outcome(replay(journal, { cache }))).toEqual(cold);
  });
  fc.assert(property, { seed: 20_260_101, numRuns: 20 });
});

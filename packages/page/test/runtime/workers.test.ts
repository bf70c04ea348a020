import { expect, test } from "vitest";
import { hosted, logged, open } from "../support.js";

const SPAWN = `const spawn = (source) => new Worker("data:text/javascript," + encodeURIComponent(source));`;
const run = (source, limits) => open(`<script>${SPAWN}${source}</script>`, { limits });

test("an error in a worker is reported once, though three globals hear of it", () => {
  const { errors } = run(`onerror = () => {}; spawn("null.x").onerror = () => {}`).page();
  expect(errors).toMatchObject([{ name: "TypeError", line: 1 }]);
});

test("workers past max_workers fail by name, and one that has ended makes room", () => {
  const realm = run(
    `const start = (n) => Object.assign(spawn("console.log(" + n + ")"), { onerror: () => console.log("no " + n) });
    const first = start(1); start(2); start(3);
    setTimeout(() => { first.terminate(); start(4) }, 10)`,
    { max_workers: 2 },
  );
  expect(logged(realm).sort()).toEqual(["1", "2", "4", "no 3"]);
  expect(realm.page().errors).toMatchObject([{ limit: "max_workers" }]);
});

test("workers that start workers meet the same limit", () => {
  const { errors } = run(`spawn("new Worker(location.href)")`).page();
  expect(errors).toMatchObject([{ limit: "max_workers" }]);
});

test("a worker that never yields meets the step budget, and its page goes on", () => {
  const realm = run(`spawn("for (;;);"); setTimeout(() => console.log("alive"), 50)`, { step_budget: 500_000 });
  expect([realm.page().errors.map(({ limit }) => limit), logged(realm)]).toEqual([["step_budget"], ["alive"]]);
});

test.each([
  ["what a worker keeps", `spawn("const kept = []; setInterval(() => kept.push(new Uint8Array(1e6)), 5)")`],
  [
    "messages that wait",
    `const c = new MessageChannel(); setInterval(() => c.port1.postMessage(new Uint8Array(1e6)), 5)`,
  ],
])("the heap budget counts %s", (_, source) => {
  const { errors } = run(source, { heap_budget_bytes: 16 * 2 ** 20 }).page();
  expect(errors).toMatchObject([{ limit: "heap_budget_bytes" }]);
});

test("a worker ends with its document, and gives up its requests", () => {
  const { realm, apply, answer, waiting } = hosted(`<iframe srcdoc="<script>new Worker('/w.js')</script>"></iframe>`);
  answer("/w.js", `fetch("/slow"); setInterval(() => console.log("tick"), 100)`);
  apply({ type: "advance", ms: 150 });
  expect(waiting()).toEqual(["/slow"]);
  const { outputs } = apply({ type: "evaluate", source: `document.querySelector("iframe").remove()` });
  apply({ type: "advance", ms: 1000 });
  expect([outputs.filter(({ type }) => type === "abort").length, logged(realm)]).toEqual([1, ["tick"]]);
});

test("a script of the wrong type is not run, and a note says why", () => {
  const { realm, answer } = hosted(`<script>new Worker("/w")</script>`);
  answer("/w", "importScripts('/lib')");
  answer("/lib", "console.log(1)");
  expect([logged(realm), realm.page().notes]).toEqual([[], [expect.stringContaining('the type "text/html"')]]);
});

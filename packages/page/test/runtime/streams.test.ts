import { expect, test } from "vitest";
import { runHosted } from "../network/host.js";
import { logged, open } from "../support.js";

const upload = (
  source,
  init = "",
) => `fetch("/never", { method: "POST", duplex: "half", body: new ReadableStream(${source}), ${init} })
  .catch((error) => console.log(error.name))`;

test("a streamed upload becomes one record with all its bytes", () => {
  const source = `{ start(c) { c.enqueue(new Uint8Array([1])); setTimeout(() => { c.enqueue(new Uint8Array([2])); c.close() }, 50) } }`;
  expect(runHosted(upload(source), {}).records.map(({ body }) => [...body])).toEqual([[1, 2]]);
});

test.each([
  ["fails", `{ pull() { throw 1 } }`, "", ["TypeError"]],
  [
    "is aborted",
    `{ cancel: () => console.log("cancelled") }`,
    "signal: AbortSignal.timeout(5)",
    ["cancelled", "TimeoutError"],
  ],
])("an upload that %s leaves no record of a part of it", (_, source, init, expected) => {
  const { page, records } = runHosted(upload(source, init), {});
  expect([records, page.console.map(({ text }) => text)]).toEqual([[], expected]);
});

test("ReadableStream.from takes any iterable, and closes it on cancel", () => {
  const realm = open(`<script>(async () => {
    function* count() { try { yield 1; yield Promise.resolve(2); yield 3 } finally { console.log("closed") } }
    for await (const n of ReadableStream.from(count())) { console.log(n); if (n === 2) break }
  })()</script>`);
  expect(logged(realm)).toEqual(["1", "2", "closed"]);
});

test.each([
  [
    "heap_budget_bytes",
    `kept = new ReadableStream({ pull: (c) => c.enqueue(new Uint8Array(1e6)) }, { highWaterMark: Infinity })`,
  ],
  ["heap_budget_bytes", `new Response(new ReadableStream({ pull: (c) => c.enqueue(new Uint8Array(1e6)) })).text()`],
  ["step_budget", `new ReadableStream({ pull: (c) => c.enqueue(1) }).pipeTo(new WritableStream())`],
])("an endless stream meets %s: %s", (limit, source) => {
  const limits = { heap_budget_bytes: 16 * 2 ** 20, step_budget: 10_000_000 };
  expect(open(`<script>${source}</script>`, { limits }).page().errors).toMatchObject([{ limit }]);
});

test("a long chain of tees never overflows the host's stack", () => {
  const { errors } = open(`<script>
    let source, stream = new ReadableStream({ start(c) { source = c } });
    for (let i = 0; i < 5000; i++) stream = stream.tee()[0];
    setTimeout(() => source.close(), 10)</script>`).page();
  expect(errors.filter(({ limit }) => limit !== "stack_budget_bytes")).toEqual([]);
});

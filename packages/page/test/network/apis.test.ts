import { describe, expect, test } from "vitest";
import { createRealm } from "../../src/index.js";
import { CASES, FILES, program } from "./cases.js";
import { runHosted } from "./host.js";

const run = (source: string) => runHosted(source, FILES);

describe.each(Object.entries(CASES))("%s", (_, cases) => {
  test.each(cases)("%s", (source, expected) => {
    const { page } = run(`${program(source)}.then(console.log)`);
    expect(page.console.map(({ text }) => JSON.parse(text))).toEqual([expected]);
  });
});

test("each way of making a request leaves a record of exactly what it would send", () => {
  const { records } = run(`
    const bytes = new Uint8Array([1, 2]);
    fetch("/never", { method: "put", body: bytes, headers: { "X-A": "1", Cookie: "no" }, credentials: "omit" });
    bytes.fill(0);
    const xhr = new XMLHttpRequest();
    xhr.open("POST", "/never");
    xhr.setRequestHeader("Content-Type", "text/plain; charset=latin1");
    xhr.withCredentials = true;
    xhr.send("é");
    navigator.sendBeacon("/never", new URLSearchParams({ a: 1 }));
    new WebSocket("/never", ["a", "b"]);
    new EventSource("/never")`);
  expect(
    records.map((r) => [r.destination, r.method, r.mode, r.credentials, r.headers.join(), r.body?.join()]),
  ).toEqual([
    ["fetch", "PUT", "cors", "omit", "X-A,1", "1,2"],
    ["xhr", "POST", "cors", "include", "Content-Type,text/plain; charset=UTF-8", "195,169"],
    [
      "beacon",
      "POST",
      "no-cors",
      "include",
      "Content-Type,application/x-www-form-urlencoded;charset=UTF-8",
      "97,61,49",
    ],
    ["websocket", "GET", "websocket", "include", "Sec-WebSocket-Protocol,a, b", undefined],
    ["eventsource", "GET", "cors", "same-origin", "", undefined],
  ]);
});

test.each([
  `let b = new Blob(["x".repeat(1000)]); for (;;) b = new Blob([b, b])`,
  `const s = "x".repeat(1e6), p = new URLSearchParams(); for (let i = 0; i < 1e4; i++) p.append(s, s); String(p)`,
  `const f = new Blob(["x".repeat(1e6)]), d = new FormData(); for (let i = 0; i < 1e4; i++) d.append("f", f); new Response(d)`,
])("runaway growth meets a limit: %s", (source) => {
  const realm = createRealm({ limits: { heap_budget_bytes: 16 * 2 ** 20, step_budget: 20_000_000 } });
  realm.load(`<script>${source}</script>`);
  expect(realm.page().errors).toMatchObject([{ limit: expect.stringMatching(/^(?:heap_budget_bytes|step_budget)$/) }]);
});

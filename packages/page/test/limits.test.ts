import { expect, test } from "vitest";
import { open } from "./support.js";

const limits = { step_budget: 2_000_000, command_step_budget: 6_000_000, heap_budget_bytes: 4_000_000 };

test.each([
  ["an endless loop", "for (;;) try { for (;;); } catch {}", "step_budget"],
  ["endless microtasks", "(function again() { queueMicrotask(again) })()", "step_budget"],
  ["endless messages", "onmessage = () => postMessage(0); postMessage(0)", "step_budget"],
  [
    "an endless observer",
    "new MutationObserver(() => p.id = 'p').observe(p, { attributes: true }); p.id = 'p'",
    "step_budget",
  ],
  [
    "recursion through dispatch",
    "p.onclick = () => p.dispatchEvent(new Event('click')); p.click()",
    "stack_budget_bytes",
  ],
  [
    "a tree that doubles",
    "const d = document.createElement('i'); for (;;) d.append(d.cloneNode(true))",
    "heap_budget_bytes",
  ],
  ["a console flood", "for (let i = 0; i < 1100; i++) console.log(i)", "max_messages"],
  ["endless frames", "for (let i = 0; i < 100; i++) p.append(document.createElement('iframe'))", "max_frames"],
])("%s is reported, and the rest of the page is read", (_, script, limit) => {
  const page = open(`<p id=p>before</p><script>${script}</script><p>after</p>`, { limits }).page();
  expect(page.errors.map((error) => error.limit)).toContain(limit);
  expect(page.text.split(/\s+/)).toEqual(["before", "after"]);
});

test.each([
  "for (;;) p.append(document.createElement('i'))",
  "for (;;) p.append(new Comment())",
  "for (;;) document.write('<i></i>')",
  "p.innerHTML = '<i>'.repeat(1e5)",
  "p.appendChild(document.createElement('iframe')).srcdoc = '<i>'.repeat(1e5)",
  "p.textContent = 'a '.repeat(1e5)",
  "p.append('a '.repeat(1e3)); for (const q = p; ; ) q.append(q.cloneNode(true))",
])("the tree stays small when the heap runs out: %s", (script) => {
  const realm = open(`<p id=p></p><script>${script}</script>`, { limits: { heap_budget_bytes: 2_000_000 } });
  const { errors, html, text } = realm.page();
  expect(errors).toMatchObject([{ limit: "heap_budget_bytes" }]);
  expect(text.length).toBeLessThan(70_000);
  expect(html.split("<").length).toBeLessThan(5000);
});

test.each([
  ["timers", "(function again() { n++; setTimeout(again); setTimeout(again) })()", 2000],
  ["messages", "(onmessage = () => { n++; postMessage(0); postMessage(0) })()", 2000],
  ["events", "for (;; n++) p.dispatchEvent(new Event('e'))", 3000],
  ["relayouts", "p.innerHTML = '<i>a</i>'.repeat(20); for (;; n++) { p.title = n; p.offsetHeight }", 230],
  ["changes of focus", "for (p.tabIndex = 0; ; n++) { p.focus(); p.blur() }", 250],
  [
    "changes of a state",
    "const c = p.appendChild(document.createElement('input')); for (c.type = 'checkbox'; ; n++) { c.checked = n % 2; p.offsetHeight }",
    250,
  ],
  [
    "changes of a sheet",
    "const { sheet } = p.appendChild(document.createElement('style')); for (;; n++) { sheet.disabled = n % 2; p.offsetHeight }",
    250,
  ],
  ["history entries", "for (;; n++) history.pushState(0, '')", 500],
  ["writes to storage", "for (;;) localStorage.n = n++", 1500],
  ["submissions", "for (const form = p.appendChild(document.createElement('form')); ; n++) form.submit()", 200],
  ["documents", "const f = p.appendChild(document.createElement('iframe')); (f.onload = () => f.srcdoc = n++)()", 50],
])("endless %s are charged for the engine's work", (_, script, most) => {
  const realm = open(`<p id=p></p><script>var n = 0; ${script}</script>`, { limits });
  expect(realm.page().errors.map(({ limit }) => limit)).toContain("step_budget");
  expect(realm.evaluate("n")).toBeLessThan(most);
});

test.each([
  [".a ~ div p", ["step_budget"]],
  ["body:has(.a) p", ["step_budget"]],
  [".a p, .b ~ div p", []],
])("a class that is toggled and measured pays for the page if it reaches it: %s", (selector, named) => {
  const script = "for (var n = 0; n < 400; n++) { i.classList.toggle('a'); i.offsetHeight }";
  const html = `<style>${selector} { margin: 0 }</style><i id=i></i><div>${"<p>".repeat(100)}</div><script>${script}</script>`;
  const { errors } = open(html, { limits: { step_budget: 10_000_000 } }).page();
  expect(errors.map(({ limit }) => limit)).toEqual(named);
});

test("focusing each of many controls, or adding many rules, is not charged for the whole page", () => {
  const script = `const { sheet } = document.querySelector("style");
    for (const input of document.querySelectorAll("input")) { sheet.insertRule("b {}"); input.focus(); input.blur() }`;
  expect(open(`<style></style>${"<input>".repeat(200)}<script>${script}</script>`, { limits }).page().errors).toEqual(
    [],
  );
});

test("markup is charged for the nodes that it makes, and not for its end tags", () => {
  const page = (markup: string) =>
    open(`<div id=d></div><script>d.innerHTML = "${markup}".repeat(1000)</script>`, { limits }).page();
  expect(page("<b><i></i></b>").errors).toEqual([]);
  const stray = page("</p></br></p></br>");
  expect(stray.errors).toMatchObject([{ limit: "heap_budget_bytes" }]);
  expect(stray.html).toContain('<div id="d"></div>');
});

test("queued tasks that each find the heap full are charged for measuring it", () => {
  const script = `var n = 0, kept = [];
    onmessage = () => { for (n++; ; ) kept.push({}) };
    for (let i = 0; i < 200; i++) postMessage(0)`;
  const realm = open(`<script>${script}</script>`, { limits });
  expect(realm.page().errors.map(({ limit }) => limit)).toContain("heap_budget_bytes");
  expect(realm.evaluate("n")).toBeLessThan(10);
});

test("nodes that only the document holds count against the heap", () => {
  const script = "for (;;) p.insertAdjacentHTML('beforeend', '<i></i>'.repeat(100))";
  const { errors } = open(`<p id=p></p><script>${script}</script>`, {
    limits: { heap_budget_bytes: 2_000_000 },
  }).page();
  expect(errors).toMatchObject([{ limit: "heap_budget_bytes" }]);
});

test("a limit stops the document's timers, and leaves its handlers", () => {
  const realm = open(
    `<button onclick="n = -1">Go</button><script>var n = 0; setInterval(() => { n++; for (;;); }, 10)</script>`,
    { limits },
  );
  expect(realm.evaluate("n")).toBe(1);
  realm.click("button");
  expect(realm.evaluate("n")).toBe(-1);
});

test("a busy-wait on the clock ends", () => {
  expect(
    open("<body><script>const end = Date.now() + 100; while (Date.now() < end); document.write('done')</script>").page()
      .text,
  ).toBe("done");
});

test("requests past the cap fail unrecorded", () => {
  const page = open("<script>for (let i = 0; i < 9; i++) fetch('/' + i).catch(() => {})</script>", {
    limits: { max_records: 3 },
  }).page();
  expect([page.records.length, page.errors.map(({ limit }) => limit)]).toEqual([3, ["max_records"]]);
});

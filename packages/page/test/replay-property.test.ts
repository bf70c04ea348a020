// Whatever is done to a page, its journal gives the same run again: with caches cold or warm, read or unread.
import fc from "fast-check";
import { expect, test } from "vitest";
import { createEngineCache, createRealm, replay } from "../src/index.js";
import { requestsIn, responseTo, URL_OF_PAGE } from "./support.js";

const FILES = {
  "/app.css": `.done { display: none } li:nth-child(2n) { margin-left: 20px } input:invalid + button { width: 90px }
    ul { transition: padding 0.6s } .slid { padding-left: 80px } li { animation: in 0.3s } @keyframes in { from { margin-left: 50px } }`,
  "/frame.html": "<button id=inner onclick='parent.postMessage(Math.random(), `*`)'>inner</button>",
  "/worker.js": `importScripts("/data.js");
    const channel = new BroadcastChannel("news");
    onmessage = async ({ data, ports: [port] }) => {
      channel.postMessage(Math.random() + " " + performance.now() + " " + crypto.randomUUID());
      setTimeout(() => port.postMessage([imported, data.byteLength, Date.now()]), Math.random() * 500);
      postMessage(await fetch("/data.json").then((r) => r.text(), () => "failed"));
    };`,
  "/data.js": "var imported = Math.random()",
  "/app.js": `
    const show = (event) => add(JSON.stringify(event.data ?? event.type));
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
      worker: () => { const { port1, port2 } = new MessageChannel(), bytes = new ArrayBuffer(4), w = new Worker("/worker.js"); w.onmessage = w.onerror = port1.onmessage = show; w.postMessage(bytes, [bytes, port2]) },
      module: () => { new Worker("data:text/javascript,postMessage(Math.random()); close()", { type: "module" }).onmessage = show },
      stream: () => fetch("/data.json").then((r) => r.body.pipeThrough(new TextDecoderStream()).pipeTo(new WritableStream({ write: add }))).catch(() => add("failed")),
      upload: () => fetch("/save", { method: "POST", duplex: "half", body: new Blob([list.textContent]).stream() }).catch(() => {}),
      animate: () => { const a = list.animate({ width: ["100px", Math.random() * 300 + "px"] }, { duration: 700, fill: "forwards" }); a.onfinish = (e) => add(e.timelineTime + " " + list.offsetWidth) },
      slide: () => { list.classList.toggle("slid"); console.log(getComputedStyle(list).paddingLeft, document.getAnimations().length) },
      draw: () => { const c = document.createElement("canvas").getContext("2d"); c.rotate(Math.random()); c.fillText("a", 0, 0); label.textContent += "a"; add(c.getTransform() + c.measureText(list.textContent).width + label.getBBox().width) },
      media: () => { const a = new Audio("/a.mp3"); a.onerror = a.onvolumechange = show; a.volume = Math.random() },
      unload: () => { const f = list.appendChild(document.createElement("iframe")); f.contentWindow.onstorage = f.contentWindow.onunload = show; sessionStorage.n = Math.random(); setTimeout(() => f.remove(), 100) },
      edit: () => { list.contentEditable = true; getSelection().collapse(list, 0); document.execCommand("insertText", false, "a b"); document.execCommand("bold") },
      mark: () => performance.mark(performance.timing.loadEventEnd),
      fail: () => list.nope.nope,
      spin: () => { for (let i = 0; ; i++) { list.title = getComputedStyle(list).color + list.offsetHeight + i; document.querySelector("li:nth-of-type(3)") } },
    };
    addEventListener("click", (event) => actions[event.target.id]?.());
    addEventListener("message", (event) => add(event.data));
    new BroadcastChannel("news").onmessage = show;
    for (const type of ["transitionend", "transitioncancel", "animationend"]) addEventListener(type, (e) => console.log(type, e.timeStamp, e.elapsedTime));
    new PerformanceObserver((entries) => add(JSON.stringify(entries.getEntries()))).observe({ type: "mark" });
    new MutationObserver((records) => console.log(records.length)).observe(list, { childList: true });`,
  "/data.json": '{ "n": 42 }',
};
const BUTTONS = [...FILES["/app.js"].matchAll(/^ {6}(\w+): \(\)/gm)].map(([, name]) => name);
const HTML = `<!doctype html><link rel=stylesheet href=/app.css>${BUTTONS.map((id) => `<button id=${id}>${id}</button>`).join("")}
  <form method=post enctype=multipart/form-data><input name=q pattern="[a-m]*"><button id=send>Send</button></form>
  <ul id=list style="height:40px;overflow:auto"></ul><iframe src=/frame.html></iframe>
  <svg height=20><text id=label y=15>a</text></svg><script src=/app.js></script>`;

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

function expectSameRuns(steps, seed, cache) {
  const cold = outcome(play(steps, seed, { mayRead: false }));
  expect(cold.errors.filter(({ name }) => name === "InternalError")).toEqual([]);
  expect(outcome(play(steps, seed, { cache, mayRead: true }))).toEqual(cold);
  const journal = JSON.parse(JSON.stringify(cold.journal));
  expect(outcome(replay(journal))).toEqual(cold);
  expect(outcome(replay(journal, { cache }))).toEqual(cold);
  return cold;
}

test("random actions replay to the same HTML, records and console output", () => {
  const cache = createEngineCache();
  const property = fc.property(fc.array(step, { minLength: 5, maxLength: 20 }), fc.nat(), (steps, seed) => {
    expectSameRuns(steps, seed, cache);
  });
  fc.assert(property, { seed: 20_260_101, numRuns: 20 });
});

test("workers, streams, animations, canvas and observers replay, read in mid-flight or not", () => {
  const steps = [
    "worker",
    "module",
    "stream",
    "upload",
    "animate",
    "slide",
    "draw",
    "slide",
    "mark",
    "media",
    "unload",
    "edit",
    "measure",
  ]
    .flatMap((id) => [
      { type: "click", selector: `#${id}` },
      { type: "advance", ms: 250 },
    ])
    .map((each) => ({ input: each, agrees: true, answersNetwork: true, reads: true }));
  const { errors, html, console: messages, records } = expectSameRuns(steps, 7, createEngineCache());
  const heard = messages.map(({ text }) => text.split(" ")[0]);
  expect(errors).toEqual([]);
  expect(heard).toEqual(expect.arrayContaining(["transitioncancel", "transitionend", "animationend"]));
  expect(records.map(({ url }) => new URL(url).pathname)).toEqual(
    expect.arrayContaining(["/worker.js", "/data.js", "/save"]),
  );
  for (const trace of [
    ",4,",
    '{ "n": 42 }',
    "matrix(",
    "volumechange",
    '"storage"',
    '"unload"</li>',
    "a b",
    '"entryType":"mark"',
  ])
    expect(html).toContain(trace);
});

// Scripts that never stop, or never stop making things.
import type { Site } from "../../support/static-server.js";
import type { LimitCase } from "../case.js";

const STEPS = ["step_budget"];
const HEAP = ["heap_budget_bytes"];

function script(name: string, source: string, limits?: readonly string[], rest: Partial<LimitCase> = {}): LimitCase {
  return {
    name: `runaway/${name}`,
    body: () => `<div id="box"><p>Text</p></div><script>const box = document.getElementById("box"); ${source}</script>`,
    limits,
    ...rest,
  };
}

function files(type: string, body: string): Site {
  return () => ({ type, body: Buffer.from(body) });
}

function worker(source: string): Partial<LimitCase> {
  return { site: files("text/javascript", source) };
}

const ANSWERS = { site: files("text/plain", "ok") };
const SYNC_GET = 'const xhr = new XMLHttpRequest(); xhr.open("GET", "/data?" + i, false); xhr.send();';

const GROWTH = [
  script("dom-clone", "for (;;) box.append(box.cloneNode(true))", HEAP),
  script("dom-html", "for (;;) box.innerHTML += box.innerHTML", HEAP),
  script("dom-adjacent", 'for (;;) box.insertAdjacentHTML("beforeend", box.innerHTML)', HEAP),
  script("dom-range", "for (const r = new Range(); ; box.append(r.cloneContents())) r.selectNodeContents(box)", HEAP),
  script("dom-text", "for (;;) box.textContent += box.textContent", HEAP),
  script("dom-words", 'box.textContent = "a "; for (;;) box.firstChild.appendData(box.firstChild.data)', HEAP),
  script("dom-copied-text", 'box.textContent = "a ".repeat(1e5); for (;;) box.append(box.cloneNode(true))', HEAP),
  script("dom-at-once", 'box.innerHTML = "<p>".repeat(1e7)', HEAP),
  script("dom-in-frame", 'box.appendChild(document.createElement("iframe")).srcdoc = "<p>".repeat(1e7)', HEAP),
  script("dom-attribute", 'box.title = "\\x01&".repeat(1e7); for (;;);', STEPS),
  script("dom-timer", "setInterval(() => box.append(box.cloneNode(true)))", HEAP),
  script("dom-append", 'for (;;) box.append(document.createElement("p"))', HEAP),
  script("dom-write", 'for (;;) document.write("<p>More</p>")', HEAP),
  script("dom-detached", 'for (const all = []; ; ) all.push(document.createElement("p"))', HEAP),
  script("dom-measured", 'for (;;) box.appendChild(document.createElement("p")).offsetHeight', STEPS),
  script(
    "dom-restyled",
    'box.innerHTML = "<p>Some words".repeat(2000); for (let i = 0; ; box.offsetHeight) box.style.width = (i++ % 90) + "px"',
    STEPS,
  ),
  script("heap-objects", "for (const all = []; ; ) all.push({ n: all.length })", HEAP),
];

const TIMERS = [
  script("loop", "for (;;);", STEPS),
  script("microtasks", "(function again() { Promise.resolve().then(again) })()", STEPS),
  script("timer-chain", "(function again() { setTimeout(again) })()"),
  script("timer-doubling", "(function again() { setTimeout(again); setTimeout(again) })()", STEPS),
  script("timer-flood", "for (;;) setTimeout(() => {})", STEPS),
  script("timer-intervals", "(function again() { setInterval(again) })()", STEPS),
  script("timer-busy", "setInterval(() => { for (let i = 0; i < 1e7; i++); })", STEPS),
  script("timer-fetching", 'setInterval(() => { for (let i = 0; i < 1e7; i++); fetch("/data") })', STEPS, ANSWERS),
  script("frame-chain", "(function again() { requestAnimationFrame(again) })()"),
  script(
    "frame-doubling",
    "(function again() { requestAnimationFrame(again); requestAnimationFrame(again) })()",
    STEPS,
  ),
  script(
    "frame-growing",
    "(function again() { box.append(box.cloneNode(true)); box.offsetHeight; requestAnimationFrame(again) })()",
    HEAP,
  ),
  script("idle-doubling", "(function again() { requestIdleCallback(again); requestIdleCallback(again) })()", STEPS),
  script("animations", "for (;;) box.animate({ opacity: [0, 1] }, { duration: 100, iterations: Infinity })", STEPS),
];

const OBSERVERS = [
  script(
    "mutation",
    "new MutationObserver(() => box.title++).observe(box, { attributes: true }); box.title = 0",
    STEPS,
  ),
  script(
    "mutation-growing",
    'new MutationObserver(() => box.append(new Text("a"))).observe(box, { childList: true }); box.append("a")',
    HEAP,
  ),
  script(
    "mutation-doubling",
    "(function again() { new MutationObserver(again).observe(box, { attributes: true }); box.title++ })()",
    STEPS,
  ),
  script("resize", 'new ResizeObserver(() => { box.style.height = box.offsetHeight + 1 + "px" }).observe(box)', [], {
    throws: ["Error"],
  }),
  script(
    "resize-doubling",
    "(function again() { new ResizeObserver(again).observe(box); new ResizeObserver(again).observe(box) })()",
    STEPS,
  ),
  script(
    "intersection-doubling",
    "(function again() { new IntersectionObserver(again).observe(box); new IntersectionObserver(again).observe(box) })()",
    STEPS,
  ),
  script(
    "performance",
    'new PerformanceObserver(() => performance.mark("m")).observe({ type: "mark" }); performance.mark("m")',
    STEPS,
  ),
];

const EVENTS = [
  script("event-loop", "box.onclick = () => {}; for (;;) box.click()", STEPS),
  script(
    "event-recursion",
    'const send = () => box.dispatchEvent(new Event("e")); box.addEventListener("e", () => { send(); send() }); send()',
    ["stack_budget_bytes", "max_messages", ...STEPS],
    { throws: ["RangeError"] },
  ),
  script("event-listeners", 'for (;;) box.addEventListener("e", () => {})', HEAP),
  script(
    "event-focus",
    'box.innerHTML = "<input><input>"; const [a, b] = box.children; a.onfocus = () => b.focus(); b.onfocus = () => a.focus(); for (;;) a.focus()',
    ["stack_budget_bytes", ...STEPS],
    { throws: ["RangeError"] },
  ),
  script(
    "event-errors",
    "onerror = () => { setTimeout(fail); setTimeout(fail) }; function fail() { throw new Error() } fail()",
    ["max_messages", ...STEPS],
    { throws: ["Error"] },
  ),
  script(
    "event-rejections",
    "onunhandledrejection = () => { Promise.reject(new Error()) }; Promise.reject(new Error())",
    ["max_messages", ...STEPS],
    { throws: ["Error"] },
  ),
  script(
    "event-image",
    'const image = new Image(); let n = 0; (image.onerror = () => { image.src = "data:," + n++ })()',
    STEPS,
  ),
  script(
    "event-scroll",
    'box.style.height = "9999px"; onscroll = () => scrollTo(0, 100 - scrollY); scrollTo(0, 1)',
    STEPS,
  ),
  script("message-chain", "onmessage = () => postMessage(0); postMessage(0)", STEPS),
  script("message-doubling", "onmessage = () => { postMessage(0); postMessage(0) }; postMessage(0)", STEPS),
  script(
    "message-port",
    "const { port1, port2 } = new MessageChannel(); (port1.onmessage = () => port2.postMessage(0))()",
    STEPS,
  ),
  script("dialogs", 'for (;;) alert("Again")', ["max_messages", ...STEPS]),
  script("cookies", 'for (let i = 0; ; i++) document.cookie = "a=" + i', STEPS),
  script("storage", "for (let i = 0; ; i++) localStorage.a = i", STEPS),
];

const NAVIGATIONS = [
  script("reload", "location.reload()", ["max_navigations"]),
  script("reload-busy", "location.reload(); for (;;);", ["max_navigations", ...STEPS]),
  script("refresh", 'document.write("<meta http-equiv=refresh content=0>")', ["max_navigations"]),
  script("location-loop", 'for (let i = 0; ; i++) location.href = "/?" + i', [
    "max_navigations",
    "max_records",
    ...STEPS,
  ]),
  script("hash-chain", "let n = 0; (onhashchange = () => { location.hash = ++n })()", STEPS),
  script("push-state", 'for (let i = 0; ; i++) history.pushState(i, "", "?" + i)', STEPS),
  script(
    "back-and-forth",
    'history.pushState(1, ""); onpopstate = ({ state }) => history.go(state ? -1 : 1); history.back()',
    STEPS,
  ),
  script("submit-loop", 'box.innerHTML = "<form method=post></form>"; for (;;) box.firstChild.submit()', STEPS),
  script("popups", 'for (;;) open("/")', ["maxPageRequests", "max_records", ...STEPS]),
  script("fetch-chain", '(function again() { fetch("/data").then(again, again) })()', ["maxPageRequests"], ANSWERS),
  script("fetch-flood", 'for (;;) fetch("/data").catch(() => {})', ["maxPageRequests", "max_records", ...STEPS], {
    ...ANSWERS,
    throws: ["TypeError"],
  }),
  script("sync-requests", `for (let i = 0; i < 200; i++) { ${SYNC_GET} } box.append("All " + "done")`, [], {
    ...ANSWERS,
    shows: "All done",
  }),
  script(
    "sync-endless",
    `for (let i = 0; ; i++) try { ${SYNC_GET} } catch {}`,
    ["replay_step_budget", "maxPageRequests", "max_messages", "max_records", ...STEPS],
    ANSWERS,
  ),
];

const FRAMES = [
  script("iframe-self", 'box.innerHTML = ("<iframe src=/?" + Math.random() + "></iframe>").repeat(2)', ["max_frames"]),
  script(
    "iframe-blank",
    'for (let inner = document; inner; ) inner = inner.body.appendChild(inner.createElement("iframe")).contentDocument',
    ["max_frames"],
  ),
  script("iframe-flood", 'for (;;) box.append(document.createElement("iframe"))', ["max_frames", ...HEAP]),
  script(
    "iframe-churn",
    'for (;;) { const frame = box.appendChild(document.createElement("iframe")); frame.contentWindow.Array; frame.remove() }',
    STEPS,
  ),
  script(
    "iframe-reload",
    'const frame = document.createElement("iframe"); (frame.onload = () => { frame.srcdoc = "<p>Again" })(); box.append(frame)',
    STEPS,
  ),
  script("iframe-busy", 'box.innerHTML = "<iframe src=/busy></iframe>".repeat(20)', STEPS, {
    site: files("text/html", "<script>for (;;);</script>"),
  }),
  script("worker-loop", 'new Worker("/worker.js")', STEPS, worker("for (;;);")),
  script("worker-many", 'for (let i = 0; i < 20; i++) new Worker("/worker.js")', STEPS, worker("for (;;);")),
  script("worker-posting", 'new Worker("/worker.js").onmessage = () => {}', STEPS, worker("for (;;) postMessage(0)")),
  script(
    "worker-echo",
    'const worker = new Worker("/worker.js"); (worker.onmessage = () => worker.postMessage(0))()',
    STEPS,
    worker("onmessage = () => postMessage(0)"),
  ),
  script(
    "worker-nested",
    'new Worker("/worker.js")',
    ["max_workers"],
    worker('new Worker("/worker.js"); new Worker("/worker.js")'),
  ),
];

const FLOODED = ["max_messages", ...STEPS];
const CONSOLE = [
  script("console", 'for (let i = 0; ; i++) console.log("Line", i)', FLOODED),
  script("console-long", 'for (const text = "a".repeat(1e7); ; ) console.log(text)', STEPS),
  script(
    "console-objects",
    "for (const rows = Array.from({ length: 100 }, (_, id) => ({ id, box })); ; ) console.log(rows)",
    FLOODED,
  ),
  script("console-errors", 'for (;;) console.error(new Error("Again"))', FLOODED),
  script("console-labels", "for (let i = 0; ; i++) console.count(i)", FLOODED),
];

export const RUNAWAY_CASES: readonly LimitCase[] = [
  GROWTH,
  TIMERS,
  OBSERVERS,
  EVENTS,
  NAVIGATIONS,
  FRAMES,
  CONSOLE,
].flat();

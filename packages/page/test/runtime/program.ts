const script = (source) => ["text/javascript", source];

export const FILES = {
  "/data.json": ["application/json", '{"a":"é"}'],
  "/lib/echo.js": script(`onmessage = (event) => postMessage([event.data, name, location.pathname])`),
  "/lib/imports.js": script(`importScripts("one.js", "two.js"); postMessage(order)`),
  "/lib/one.js": script(`var order = [1]`),
  "/lib/two.js": script(`order.push(2)`),
  "/lib/entry.js": script(`import { late } from "./chunk.js"; export const n = self.runs = (self.runs ?? 0) + 1;
    onmessage = async () => postMessage([late(), runs, (await import("./lazy.js")).default, typeof this])`),
  "/lib/chunk.js": script(`import { n } from "./entry.js"; export const late = () => n`),
  "/lib/lazy.js": script(`export default import.meta.url.endsWith("/lib/lazy.js")`),
  "/lib/parent.js": script(
    `const w = new Worker("echo.js"); w.postMessage("nested"); w.onmessage = (e) => postMessage(e.data)`,
  ),
  "/lib/page.html": ["text/html", "postMessage(1)"],
};

/** Runs the body of an async function, and gives a promise of its outcome as JSON. */
export const program = (body) => `(async () => {
  const next = (target, type = "message") => new Promise((done) => target.addEventListener(type, done, { once: true }));
  const data = async (target) => (await next(target)).data;
  const sleep = (ms) => new Promise((done) => setTimeout(done, ms));
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const spawn = (source, options) => new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })), options);
  const thrown = (run) => { try { run(); return "nothing" } catch (error) { return error.name } };
  const rejected = (promise) => promise.then(() => "nothing", (error) => error?.name ?? error);
  const collect = async (stream) => { const all = []; for await (const chunk of stream) all.push(chunk); return all };
  const show = (html) => { document.body.innerHTML = html; return document.body.lastElementChild };
  const log = [];
  ${body}
})().catch((error) => "throws " + error.name + ": " + error.message).then(JSON.stringify)`;

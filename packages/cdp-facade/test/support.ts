import { onTestFinished } from "vitest";
import { createCdpServer } from "../src/index.js";

export const ORIGIN = "https://app.test";
const TYPES = { js: "text/javascript", css: "text/css", zip: "application/zip" };

/** Lets every promise that can settle do so. */
export const idle = () => new Promise((resolve) => setImmediate(resolve));

/** A host in memory, on a clock that the test moves. It serves `files`, and holds all but GET. */
export function memoryHost(files) {
  const timers = new Set();
  let now = 0;
  let seeds = 0;
  const answer = async (request, observer) => {
    await observer.beforeHop(request, null);
    if (host.holds(request)) return observer.onHeld(request);
    const { pathname } = new URL(request.url);
    if (files[pathname] === undefined)
      return observer.onFailure({ state: "failed", reason: "no such file", netError: "net::ERR_FAILED" });
    const head = {
      status: 200,
      statusText: "OK",
      headers: [["content-type", TYPES[pathname.split(".")[1]] ?? "text/html"]],
    };
    observer.onResponse({ ...head, url: request.url, body: new TextEncoder().encode(files[pathname]) }, head);
  };
  const host = {
    requests: [],
    cookies: "",
    holds: ({ method }) => method !== "GET",
    userAgent: "Test",
    realmOptions: { limits: { step_budget: 2_000_000 } },
    timers,
    now: () => now,
    randomSeed: () => String(seeds++),
    setTimer(ms, callback) {
      const timer = { due: now + ms, callback };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    async advance(ms) {
      const end = now + ms;
      for (;;) {
        const [next] = [...timers].filter(({ due }) => due <= end).sort((a, b) => a.due - b.due);
        now = next?.due ?? end;
        if (next === undefined) return;
        timers.delete(next);
        next.callback();
        await idle();
      }
    },
    createContext: () => ({
      request(request, observer) {
        host.requests.push(request);
        Promise.resolve().then(() => answer(request, observer));
        return { abort() {} };
      },
      documentCookies: async () => host.cookies,
      async setCookies([{ name, value }]) {
        host.cookies = `${name}=${value}`;
      },
      localStorage: () => [],
      close() {},
    }),
  };
  return host;
}

export function connect(server) {
  const messages = [];
  const waiting = new Map();
  const connection = server.connect({
    send(text) {
      const message = JSON.parse(text);
      messages.push(message);
      waiting.get(message.id)?.(message);
    },
  });
  const raw = (method, params, sessionId) =>
    new Promise((resolve) => {
      const id = waiting.size + 1;
      waiting.set(id, resolve);
      connection.receive(JSON.stringify({ id, method, params, sessionId }));
    });
  const send = async (method, params, sessionId) => {
    const { result, error } = await raw(method, params, sessionId);
    if (error) throw Object.assign(new Error(error.message), error);
    return result;
  };
  const events = (name) => messages.filter(({ method }) => method === name).map(({ params }) => params);
  return { connection, messages, raw, send, events };
}

/** A page that shows `html`, with the usual domains enabled. */
export async function openPage(html, files = {}, options = {}) {
  const host = memoryHost({ "/": `<!doctype html>${html}`, ...files });
  const server = createCdpServer(host, options);
  onTestFinished(() => server.close());
  const client = connect(server);
  const { targetId } = await client.send("Target.createTarget", { url: "about:blank" });
  const { sessionId } = await client.send("Target.attachToTarget", { targetId, flatten: true });
  const send = (method, params = undefined) => client.send(method, params, sessionId);
  for (const domain of ["Page", "Runtime", "Network", "Log"]) await send(`${domain}.enable`);
  await send("Page.setLifecycleEventsEnabled", { enabled: true });
  client.messages.length = 0;
  await send("Page.navigate", { url: `${ORIGIN}/` });
  await idle();

  const evaluate = async (expression, more = {}) =>
    (await send("Runtime.evaluate", { expression, returnByValue: true, ...more })).result.value;
  const find = async (selector) =>
    (await send("DOM.querySelector", { nodeId: (await send("DOM.getDocument")).root.nodeId, selector })).nodeId;
  return { ...client, browser: client, host, server, targetId, sessionId, send, evaluate, find };
}

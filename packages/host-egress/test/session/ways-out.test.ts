import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { createSession } from "../../src/index.js";
import { createEgress } from "../../src/node.js";
import { loopbackNetwork } from "../support/network.js";
import { redirect, scratchFolder, serve } from "../support/server.js";
import { logs, visit } from "../support/session.js";

const everyWayOut = (out: string) => `<!doctype html>
  <meta http-equiv="refresh" content="1; url=${out}/refresh">
  <link rel="stylesheet" href="${out}/style">
  <link rel="prefetch" href="${out}/prefetch">
  <style>@import "${out}/import"; @font-face { font-family: a; src: url("${out}/font") }</style>
  <script src="${out}/script"></script>
  <script type="module" src="${out}/module"></script>
  <script type="module">import "${out}/static-import";</script>
  <script type="module">import "${out}/css-module" with { type: "css" };</script>
  <svg><script href="${out}/svg-script"/></svg>
  <video src="${out}/never-fetched"></video><object data="${out}/never-fetched"></object>
  <script src="/redirect"></script>
  <img src="${out}/image">
  <iframe src="${out}/frame"></iframe>
  <a id="link" href="${out}/link" ping="${out}/ping">link</a>
  <a id="download" href="${out}/download" download>download</a>
  <script>
    const quietly = (promise) => promise.catch(() => {});
    quietly(fetch("${out}/fetch"));
    quietly(fetch("${out}/fetch-put", { method: "PUT" }));
    quietly(import("${out}/dynamic-import"));
    const xhr = new XMLHttpRequest(); xhr.open("GET", "${out}/xhr"); xhr.send();
    try { const sync = new XMLHttpRequest(); sync.open("GET", "${out}/sync-xhr", false); sync.send(); } catch {}
    navigator.sendBeacon("${out}/beacon", "x");
    new WebSocket("${out.replace("http", "ws")}/websocket");
    new EventSource("${out}/event-source");
    new Image().src = "${out}/new-image";
    open("${out}/popup");
    new CSSStyleSheet().replaceSync('@import "${out}/never-fetched";');
    const removed = document.body.appendChild(document.createElement("iframe")), inner = removed.contentWindow;
    inner.onpagehide = () => inner.navigator.sendBeacon("${out}/last-beacon");
    removed.remove();
    quietly(new FontFace("b", "url(${out}/font-face)").load());
    quietly(fetch("${out}/streamed-body", { method: "POST", duplex: "half", body: new Blob(["x"]).stream() }));

    new Worker("/worker.js");
    new Worker("data:text/javascript,import '${out}/worker-static-import'", { type: "module" });
    new Worker(URL.createObjectURL(new Blob([${JSON.stringify(waysOutOfWorker(out, "blob"))}])));
    try { new Worker("${out}/foreign-worker"); } catch (error) { console.log(error.name); }
  </script>`;

const WAYS_OUT_OF_WORKER =
  "dynamic-import event-source fetch import-scripts streamed-body sync-xhr websocket xhr".split(" ");

const waysOutOfWorker = (out: string, who: string) => `
  const quietly = (promise) => promise.catch(() => {});
  const url = (way) => "${out}/${who}-" + way;
  try { importScripts(url("import-scripts")); } catch {}
  quietly(import(url("dynamic-import")));
  quietly(fetch(url("fetch")));
  quietly(fetch(url("streamed-body"), { method: "POST", duplex: "half", body: new Blob(["x"]).stream() }));
  const xhr = new XMLHttpRequest(); xhr.open("GET", url("xhr")); xhr.send();
  try { const sync = new XMLHttpRequest(); sync.open("GET", url("sync-xhr"), false); sync.send(); } catch {}
  new WebSocket(url("websocket"));
  new EventSource(url("event-source"));`;

const ROUTES = [
  ...`beacon css-module download dynamic-import event-source fetch fetch-put font font-face frame image import link module new-image
  ping popup prefetch redirect refresh script static-import streamed-body style sync-xhr websocket
  last-beacon svg-script worker-static-import xhr`.split(/\s+/),
  ...["worker", "nested", "blob"].flatMap((who) => WAYS_OUT_OF_WORKER.map((way) => `${who}-${way}`)),
];

test.each(["hold", "send"] as const)("under %s, every way out is refused and leaves its own record", async (submit) => {
  const unlisted = await serve();
  const out = unlisted.origin;
  const routes = {
    "/": everyWayOut(out),
    "/redirect": redirect(`${out}/redirect`),
    "/worker.js": `${waysOutOfWorker(out, "worker")} new Worker("/nested.js")`,
    "/nested.js": waysOutOfWorker(out, "nested"),
  };
  const { session } = await visit(routes, { submit, webFonts: true });
  await session.click("#link");
  await session.click("#download");

  const { records } = session.activity();
  expect(records.map(({ state, url }) => `${state} ${new URL(url).pathname.slice(1)}`).sort()).toEqual(
    [...ROUTES.map((route) => `refused ${route}`), "sent nested.js", "sent worker.js"].sort(),
  );
  expect(new Set(records.flatMap(({ reason }) => reason ?? []))).toEqual(new Set([`${out} is not allowed`]));
  expect(logs(session)).toEqual(["SecurityError"]);
  expect(unlisted.sockets).toEqual([]);
  expect(session.held()).toEqual([]);
});

test("a worker's requests to an allowed origin are held like its page's", async () => {
  const worker = `importScripts("/lib.js"); fetch("/read");
    fetch("/write", { method: "POST", duplex: "half", body: new Blob([imported]).stream() });
    new EventSource("/events");
    new WebSocket("/socket").onclose = ({ code }) => console.log(code);`;
  const routes = {
    "/": `<script>new Worker("/w.js")</script>`,
    "/w.js": worker,
    "/lib.js": `var imported = "body"`,
    "/read": "",
  };
  const { server, session } = await visit(routes);
  expect(server.lines()).toEqual(["GET /", "GET /w.js", "GET /lib.js", "GET /read"]);
  expect(server.seen[1].headers["sec-fetch-dest"]).toBe("worker");
  const held = Object.fromEntries(session.held().map(({ id, url }) => [new URL(url).pathname, id]));
  expect(Object.keys(held).sort()).toEqual(["/events", "/socket", "/write"]);

  await session.send(held["/write"]);
  expect(String(server.seen.at(-1).body)).toBe("body");
  await session.send(held["/socket"]).catch(() => {});
  expect([server.lines().length, logs(session)]).toEqual([5, ["1006"]]);
});

test("a worker's script may not be redirected to another origin, even one that is allowed", async () => {
  const other = await serve({ "/w.js": `console.log("ran")` });
  const routes = {
    "/": `<script>new Worker("/w.js").onerror = () => console.log("error")</script>`,
    "/w.js": redirect(`${other.origin}/w.js`),
  };
  const { session } = await visit(routes, { allow: [other.origin] });
  expect([logs(session), other.lines()]).toEqual([["error"], []]);
});

test("a file may load its folder, and a page from a server may not, even in a file's frame", async () => {
  const folder = scratchFolder();
  const file = (name: string) => pathToFileURL(join(folder, name)).href;
  const probe = (who: string) =>
    `<script src="${file("a.js")}"></script><script>fetch("${file("data.txt")}", { referrer: "" })
      .then((r) => r.text()).then((text) => console.log("${who}", text), () => console.log("${who} refused"))</script>`;
  const server = await serve({ "/": probe("server") });
  writeFileSync(join(folder, "a.js"), "console.log('script ran')");
  writeFileSync(join(folder, "data.txt"), "data");
  writeFileSync(
    join(folder, "page.html"),
    `${probe("file")}<iframe src="${server.origin}"></iframe><iframe sandbox="allow-scripts" src="${server.origin}"></iframe>`,
  );

  const session = createSession({
    egress: createEgress({ folder, allow: [server.origin], network: loopbackNetwork() }),
  });
  await session.open(file("page.html"));
  expect(logs(session).sort()).toEqual(["file data", "script ran", "server refused", "server refused"]);
});

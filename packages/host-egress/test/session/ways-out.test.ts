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
  <style>@import "${out}/import";</style>
  <script src="${out}/script"></script>
  <script type="module" src="${out}/module"></script>
  <script type="module">import "${out}/static-import";</script>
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
  </script>`;

const ROUTES =
  `beacon download dynamic-import event-source fetch fetch-put frame image import link module new-image ping
  popup prefetch redirect refresh script static-import style sync-xhr websocket xhr`.split(/\s+/);

test.each(["hold", "send"] as const)("under %s, every way out is refused and leaves its own record", async (submit) => {
  const unlisted = await serve();
  const routes = { "/": everyWayOut(unlisted.origin), "/redirect": redirect(`${unlisted.origin}/redirect`) };
  const { session } = await visit(routes, { submit });
  await session.click("#link");
  await session.click("#download");

  const { records } = session.activity();
  expect(records.map(({ state, url }) => `${state} ${new URL(url).pathname.slice(1)}`).sort()).toEqual(
    ROUTES.map((route) => `refused ${route}`),
  );
  expect(new Set(records.map(({ reason }) => reason))).toEqual(new Set([`${unlisted.origin} is not allowed`]));
  expect(unlisted.sockets).toEqual([]);
  expect(session.held()).toEqual([]);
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

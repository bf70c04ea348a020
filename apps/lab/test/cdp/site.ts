// A small library's site, on two loopback origins, and `stillpage serve` with leave to reach them.
import { once } from "node:events";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { text } from "node:stream/consumers";
import { spawnServe } from "../../src/support/serve.js";

const PAGES = {
  "/": `<title>Library</title><h1>Library</h1><nav aria-label="Main"><a href="/hours">Hours</a></nav>
    <ul><li data-id="1"><b>Emma</b> <i>1815</i></li><li data-id="2"><b>Kim</b> <i>1901</i></li></ul>
    <button disabled>Renew</button><p hidden>Staff</p><div id="host"></div>
    <script>host.attachShadow({ mode: "open" }).innerHTML = "<button>Help</button>"; var early = window.planted</script>`,
  "/hours": "<title>Hours</title><h1>Hours</h1>",
  "/late": `<h1>Waiting</h1><script>onload = async () => { document.querySelector("h1").textContent = (await (await fetch("/books?slow")).json()).length }</script>`,
  "/search": `<form action="/hours"><label>Title <input id="title" name="t" value="old"></label><textarea name="n"></textarea>
    <label id="loan"><input type="checkbox" name="loan"> On loan</label>
    <select name="shelf"><option>a</option><option value="b">Upstairs</option></select><button>Find</button></form>`,
  "/join": `<form method="post" enctype="multipart/form-data"><input name="who"><input name="card" type="file"><button>Join</button></form>`,
  "/delete": `<form action="/projects/42/delete" method="post">
    <label><input type="checkbox" name="confirm"> Yes, delete this project</label><button>Delete project</button></form>`,
  "/pointer": `<style>body { margin: 0 } p { display: none } #menu:hover p { display: block } #far { position: absolute; left: 10px; top: 2000px; width: 80px; height: 30px; background: #00f }</style>
    <div id="menu">Menu<p>Open</p></div><div id="far" ondblclick="this.title = event.isTrusted"></div>`,
  "/timed": `<script>setTimeout(() => { document.body.innerHTML = "<button disabled onclick='this.textContent = 1'>Go</button>";
    setTimeout(() => { document.body.firstChild.disabled = false }, 100) }, 100)</script><body>`,
  "/noisy": `<button onclick="console.warn('due', { days: 3 }); throw new TypeError('overdue')">Go</button>`,
  "/ask": `<button onclick="this.textContent = [confirm('Return?'), prompt('Who?')]">Go</button>`,
  "/framed": `<iframe id="inner"></iframe><h1></h1><script>inner.src = location.search.slice(1) + "/note";
    onmessage = (event) => { document.querySelector("h1").textContent = event.data }</script>`,
  "/note": `<input><button onclick="parent.postMessage(document.querySelector('input').value, '*')">Save</button>`,
  "/moved": `<title>Moved</title><script>location.replace(location.search.slice(1))</script>`,
  "/drag": `<p id="card" draggable="true" ondragend="title = event.dataTransfer.dropEffect"
      ondragstart="event.dataTransfer.setData('text', 'Ace'); event.dataTransfer.effectAllowed = 'move'">Card</p>
    <p id="track" onmousemove="this.title += event.buttons">Track</p>
    <p id="bin" style="height: 60px" ondragover="return false" ondrop="textContent = event.dataTransfer.getData('text')"></p>`,
  "/choose": `<button onclick="Object.assign(document.createElement('input'), { type: 'file', onchange() { document.title = this.files[0].name } }).click()">Pick</button>`,
  "/opener": `<title>Opener</title><button onclick="window.open('/')">Open</button><a href="/hours" target="_blank">Tab</a>`,
};

function respond({ method, url, headers }, response) {
  const send = (status, body, more = {}) =>
    response.writeHead(status, { "content-type": "text/html", ...more }).end(body);
  const [path, query] = url.split("?");
  if (method === "POST") return send(303, "", { location: "/me", "set-cookie": "member=ada; HttpOnly" });
  if (path === "/me") return send(200, `<h1>${/member=(\w+)/.exec(headers.cookie)?.[1] ?? "guest"}</h1>`);
  if (path === "/empty") return send(204, "");
  if (path === "/staff" && headers.authorization === "Basic YWRhOnB3") return send(302, "", { location: query });
  if (path === "/staff") return send(401, "", { "www-authenticate": 'Basic realm="Staff"' });
  if (path === "/old") return send(302, "", { location: "/hours" });
  if (path === "/broken") return response.destroy();
  if (path === "/books")
    return setTimeout(send, query ? 150 : 0, 200, '["Emma","Kim"]', { "content-type": "application/json" });
  return PAGES[path] === undefined ? send(404, "<h1>Missing</h1>") : send(200, `<!doctype html>${PAGES[path]}`);
}

export async function startSite() {
  const seen = [];
  const servers = [0, 1].map(() =>
    createServer(async (request, response) => {
      const { method, url, headers } = request;
      seen.push({ method, url, headers, body: await text(request) });
      respond(request, response);
    }),
  );
  await Promise.all(servers.map((server) => once(server.listen(0, "127.0.0.1"), "listening")));
  const [origin, other] = servers.map((server) => `http://127.0.0.1:${server.address().port}`);
  const stop = () => {
    for (const server of servers) server.close().closeAllConnections();
  };
  return { origin, other, seen, stop };
}

/** GET forms and `POST /join` are sent, and every other POST is held. */
export function startServe({ origin, other }) {
  const flags = [
    "--allow",
    origin,
    "--allow",
    other,
    "--submit",
    "get",
    "--send",
    `POST ${origin}/join`,
    "--upload-dir",
    tmpdir(),
  ];
  return spawnServe(flags);
}

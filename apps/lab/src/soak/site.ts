// Small pages that between them use what a page can leave behind: timers, frames, workers, requests, cookies and storage.
import type { RequestListener } from "node:http";

/** Each page's script settles `done` with its number, by a way of its own. */
const PAGES: Readonly<Record<string, (n: number) => string>> = {
  list: (n) => `<link rel=stylesheet href=/style.css><ul></ul><script src=/list.js></script>
    <script>var done = fetch("/echo?${n}").then((response) => response.json()).then(showList)</script>`,
  form: (n) => `<form method=post action=/save><input name=n value=${n}><button>Save</button></form><script>
    document.cookie = "last=${n}"; localStorage.last = ${n}; history.pushState(${n}, "", "#filled");
    fetch("/save", { method: "POST", body: "held" }).catch(() => {});
    var done = Number(new FormData(document.forms[0]).get("n"))</script>`,
  frame: (n) => `<script>var done = new Promise((resolve) => { onmessage = ({ data }) => resolve(data) })</script>
    <iframe src="/inner?${n}"></iframe>`,
  worker: (n) => `<script>const worker = new Worker("/worker.js"); worker.postMessage(${n});
    var done = new Promise((resolve) => { worker.onmessage = ({ data }) => resolve(data) })</script>`,
  timers: (n) => `<p>0</p><script>const p = document.querySelector("p");
    setInterval(() => p.textContent++, 500); console.log({ page: ${n} });
    var done = new Promise((resolve) => new ResizeObserver(() => resolve(${n})).observe(p))</script>`,
  blocking: (n) => `<script>const xhr = new XMLHttpRequest(); xhr.open("GET", "/echo?${n}", false); xhr.send();
    var done = Number(xhr.responseText)</script>`,
};

export const PAGE_KINDS = Object.keys(PAGES);

const FILES: Readonly<Record<string, readonly [type: string, body: string]>> = {
  "/style.css": ["text/css", "ul { display: flex; flex-wrap: wrap } li:nth-child(odd) { color: teal }"],
  "/worker.js": ["text/javascript", "onmessage = ({ data }) => postMessage(data)"],
  "/list.js": [
    "text/javascript",
    `function showList(n) {
      const list = document.querySelector("ul");
      for (let i = 0; i < 50; i++) list.appendChild(document.createElement("li")).append("Item " + i);
      return list.offsetHeight > 0 && n;
    }`,
  ],
};

function contentOf(path: string, n: number): readonly [type: string, body: string] | undefined {
  if (path === "/echo") return ["application/json", String(n)];
  if (path === "/inner") return ["text/html", `<script>parent.postMessage(${n})</script>`];
  const page = PAGES[path.slice(1)]?.(n);
  return page === undefined
    ? FILES[path]
    : ["text/html", `<!doctype html><title>Page ${n}</title><style>h1 { width: ${n}px }</style><h1>Soak</h1>${page}`];
}

/** `/KIND?N` is a page, and `/never` gets no answer. */
export const soakSite: RequestListener = (request, response) => {
  const { pathname, search } = new URL(request.url ?? "/", "http://127.0.0.1");
  if (pathname === "/never") return;
  const content = contentOf(pathname, Number(search.slice(1)));
  response.writeHead(content ? 200 : 404, { "content-type": content?.[0] ?? "text/plain" }).end(content?.[1]);
};

/** An expression, and what Chromium gives for it at http://app.test/dir/page. A throw is written "throws Name". */
export const CASES: Record<string, [source: string, expected: unknown][]> = {
  URL: [
    [`new URL("../a b?q=é#h", "https://u:p@EXAMPLE.com:443/x/y/").href`, "https://u:p@example.com/x/a%20b?q=%C3%A9#h"],
    [`new URL("nope")`, "throws TypeError"],
    [`[URL.canParse("a:b"), URL.parse("/x"), JSON.stringify(new URL("a:b"))]`, [true, null, '"a:b"']],
    [
      `{ const u = new URL("http://a.test/?a=1"); u.searchParams.append("b", "x y"); u.port = 81; u.hash = "h"; String(u) }`,
      "http://a.test:81/?a=1&b=x+y#h",
    ],
    [
      `{ const u = new URL("http://a.test/?a=1"), p = u.searchParams; u.search = "??z"; [[...p], p === u.searchParams] }`,
      [[["?z", ""]], true],
    ],
    [`{ const u = new URL("http://a.test/?a=1"); u.searchParams.delete("a"); u.href }`, "http://a.test/"],
  ],
  URLSearchParams: [
    [
      `[...new URLSearchParams("?a=1&b=%zz+%C3%A9&&c")]`,
      [
        ["a", "1"],
        ["b", "%zz é"],
        ["c", ""],
      ],
    ],
    [
      `[{ b: 1, a: null }, [["x", "&"]], new Map([[1, 2]]), undefined, null].map((init) => "" + new URLSearchParams(init))`,
      ["b=1&a=null", "x=%26", "1=2", "", "null="],
    ],
    [`new URLSearchParams([["a"]])`, "throws TypeError"],
    [
      `{ const p = new URLSearchParams("b=1&a=2&b=3&a=1&c=1&c=2"); p.set("b", 9); p.delete("c", "1"); p.sort(); [p + "", p.size, p.has("a", "1"), p.get("z")] }`,
      ["a=2&a=1&b=9&c=2", 4, true, null],
    ],
  ],
  encoding: [
    [`[...new TextEncoder().encode("é\\ud800")]`, [195, 169, 239, 191, 189]],
    [`new TextEncoder().encodeInto("aé€", new Uint8Array(4))`, { read: 2, written: 3 }],
    [`{ const d = new TextDecoder("latin1"); [d.encoding, d.decode(new Uint8Array([0x80]))] }`, ["windows-1252", "€"]],
    [
      `{ const d = new TextDecoder(); d.decode(new Uint8Array([0xef, 0xbb, 0xbf, 0xc3]), { stream: true }) + d.decode(new Uint8Array([0xa9]).buffer) }`,
      "é",
    ],
    [`new TextDecoder("utf-8", { fatal: true }).decode(new Uint8Array([0xff]))`, "throws TypeError"],
    [`new TextDecoder("nope")`, "throws RangeError"],
    [`[btoa("a\\xff"), atob(" Yf 8"), btoa(null)]`, ["Yf8=", "a\xff", "bnVsbA=="]],
    [`btoa("€")`, "throws InvalidCharacterError"],
    [`atob("a")`, "throws InvalidCharacterError"],
  ],
  files: [
    [
      `{ const b = new Blob(["é", new Uint8Array([33]), new Blob([1])], { type: "Text/X" }); b.text().then((t) => [t, b.size, b.type]) }`,
      ["é!1", 4, "text/x"],
    ],
    [`new Blob(["abcdef"]).slice(-4, -1).text()`, "cde"],
    [
      `{ const f = new File([], "a/b", { lastModified: 5 }); [f.name, f.lastModified, f instanceof Blob, String(f)] }`,
      ["a/b", 5, true, "[object File]"],
    ],
    [
      `new Promise((done) => { const r = new FileReader(), log = []; for (const t of ["loadstart", "progress", "load"]) r["on" + t] = () => log.push(t + r.readyState); r.onloadend = () => done([...log, r.result]); r.readAsDataURL(new Blob(["hi"])) })`,
      ["loadstart1", "progress1", "load2", "data:application/octet-stream;base64,aGk="],
    ],
    [
      `new Promise((done) => { const r = new FileReader(); r.onload = () => done(r.result); r.readAsText(new Blob([new Uint8Array([0xe9])]), "latin1") })`,
      "é",
    ],
    [
      `fetch(URL.createObjectURL(new Blob(["hi"], { type: "a/b" }))).then(async (r) => [await r.text(), r.headers.get("content-type")])`,
      ["hi", "a/b"],
    ],
    [`{ const url = URL.createObjectURL(new Blob([])); URL.revokeObjectURL(url); fetch(url) }`, "throws TypeError"],
  ],
  FormData: [
    [
      `{ const d = new FormData(); d.append("a", 1); d.append("f", new Blob(["x"])); d.append("a", 2); d.set("a", 3); [...d].map(([k, v]) => k + "=" + (v.name ?? v)) }`,
      ["a=3", "f=blob"],
    ],
    [
      `{ const f = document.createElement("form"); f.innerHTML = "<input name=a value=1><input name=f type=file><button name=b value=2>"; const d = new FormData(f, f.b); [[...d.keys()], d.get("f").size, d.get("f") === d.get("f")] }`,
      [["a", "f", "b"], 0, true],
    ],
    [
      `{ const d = new FormData(); d.append("q", "é"); d.append("f", new File(["\\r\\n"], "n.txt", { type: "a/b" })); new Response(d).formData().then(async (e) => [e.get("q"), e.get("f").name, e.get("f").type, await e.get("f").text()]) }`,
      ["é", "n.txt", "a/b", "\r\n"],
    ],
    [`new FormData().append("a", "text", "name")`, "throws TypeError"],
  ],
  Headers: [
    [
      `[...new Headers([["B", " 1 "], ["a", "2"], ["b", "3"], ["Set-Cookie", "x"], ["set-cookie", "y"]])]`,
      [
        ["a", "2"],
        ["b", "1, 3"],
        ["set-cookie", "x"],
        ["set-cookie", "y"],
      ],
    ],
    [`new Headers({ "a b": "1" })`, "throws TypeError"],
    [`new Headers({ a: "1\\r\\nb: 2" })`, "throws TypeError"],
    [
      `[...new Request("/", { headers: { Cookie: "a", Host: "b", "Sec-X": "c", "X-HTTP-Method": "TRACE", "X-Ok": "d" } }).headers.keys()]`,
      ["x-ok"],
    ],
    [
      `[...new Request("/", { mode: "no-cors", headers: { "X-A": "1", Accept: "a/b", "Content-Type": "application/json" } }).headers.keys()]`,
      ["accept"],
    ],
    [`Response.error().headers.set("a", "1")`, "throws TypeError"],
  ],
  Request: [
    [
      `{ const r = new Request("a?b#c", { method: "post", body: "x" }); [r.url, r.method, r.mode, r.credentials, r.referrer, r.headers.get("content-type"), r.signal.aborted] }`,
      ["http://app.test/dir/a?b#c", "POST", "cors", "same-origin", "about:client", "text/plain;charset=UTF-8", false],
    ],
    [
      `{ const a = new Request("/", { method: "PUT", body: "x" }), c = a.clone(), b = new Request(a); Promise.all([a.bodyUsed, b.method, b.text(), c.text()]) }`,
      [true, "PUT", "x", "x"],
    ],
    [`new Request("/", { body: "x" })`, "throws TypeError"],
    [`new Request("/", { method: "TRACE" })`, "throws TypeError"],
    [`new Request("http://u:p@a.test/")`, "throws TypeError"],
    [`new Request("/", { referrer: "http://other.test/" }).referrer`, "about:client"],
  ],
  Response: [
    [
      `{ const r = Response.json({ a: 1 }, { status: 201 }); r.json().then((data) => [data, r.ok, r.type, r.bodyUsed, r.headers.get("content-type")]) }`,
      [{ a: 1 }, true, "default", true, "application/json"],
    ],
    [`{ const r = new Response("x"); r.text(); r.text() }`, "throws TypeError"],
    [`new Response("{").json()`, "throws SyntaxError"],
    [`new Response("x", { status: 204 })`, "throws TypeError"],
    [`new Response(null, { status: 99 })`, "throws RangeError"],
    [`Response.redirect("/a", 307).headers.get("location")`, "http://app.test/a"],
    [`new Response(new URLSearchParams("a=1 2")).formData().then((d) => d.get("a"))`, "1 2"],
  ],
  fetch: [
    [
      `fetch("/data.json#x").then(async (r) => [r.status, r.type, r.url, await r.json()])`,
      [200, "basic", "http://app.test/data.json", { a: "é" }],
    ],
    [`fetch("data:,a%20b").then((r) => r.text())`, "a b"],
    [`fetch("/fail")`, "throws TypeError"],
    [`fetch("http://[")`, "throws TypeError"],
    [`fetch("/data.json", { signal: AbortSignal.abort() })`, "throws AbortError"],
    [
      `{ const c = new AbortController(), p = fetch("/data.json", { signal: c.signal }); c.abort(new RangeError()); p }`,
      "throws RangeError",
    ],
    [`fetch("/data.json", { integrity: "sha256-AAAA" })`, "throws TypeError"],
    [
      `fetch("data:,abc", { integrity: "sha256-ungWv48Bz+pBQUDeXa4iI7ADYaOWF3qctBD/YfIAFa0=" }).then((r) => r.ok)`,
      true,
    ],
    [`[navigator.sendBeacon("/b", "x"), navigator.sendBeacon("/b", "x".repeat(70000))]`, [true, false]],
  ],
  XMLHttpRequest: [
    [`events((x) => { x.open("GET", "/data.json"); x.send() })`, "1 loadstart 2 3 progress 4 load loadend"],
    [
      `events((x) => { x.open("POST", "/data.json"); x.send("body") })`,
      "1 loadstart up:loadstart up:progress up:load up:loadend 2 3 progress 4 load loadend",
    ],
    [
      `events((x) => { x.open("GET", "/fail"); x.send() }).then((log) => log.replace(/ up:\\w+/g, ""))`,
      "1 loadstart 4 error loadend",
    ],
    [
      `events((x) => { x.open("POST", "/data.json"); x.send("body"); x.abort() })`,
      "1 loadstart up:loadstart 4 up:abort up:loadend abort loadend",
    ],
    [
      `events((x) => { x.open("GET", "/never"); x.timeout = 50; x.send() }).then((log) => log.replace(/ up:\\w+/g, ""))`,
      "1 loadstart 4 timeout loadend",
    ],
    [`events((x) => { x.open("GET", "/data.json", false); x.send() })`, "1 4 load loadend"],
    [
      `load("/data.json", "").then((x) => [x.status, x.responseText, x.responseURL, x.getResponseHeader("Content-TYPE"), x.getResponseHeader("a b"), x.responseXML])`,
      [200, '{"a":"é"}', "http://app.test/data.json", "application/json", null, null],
    ],
    [
      `Promise.all([load("/data.json", "json"), load("/page.html", "json")]).then((all) => all.map((x) => x.response))`,
      [{ a: "é" }, null],
    ],
    [`load("/data.json", "arraybuffer").then((x) => [x.response.byteLength, x.response === x.response])`, [10, true]],
    [`load("/page.html", "document").then((x) => x.response.querySelector("p").textContent)`, "page"],
    [`load("/data.json", "blob").then((x) => x.responseText)`, "throws InvalidStateError"],
    [
      `{ const x = new XMLHttpRequest(); x.open("GET", "/data.json", false); x.overrideMimeType("text/plain; charset=latin1"); x.send(); x.response }`,
      '{"a":"Ã©"}',
    ],
    [`{ const x = new XMLHttpRequest(); x.open("GET", "/fail", false); x.send() }`, "throws NetworkError"],
    [`new XMLHttpRequest().send()`, "throws InvalidStateError"],
  ],
  streams: [
    [
      `new Promise((done) => { const s = new WebSocket("/fail"), log = [s.url, s.readyState]; s.onerror = () => log.push("error"); s.onclose = (e) => done([...log, e.code, s.readyState]) })`,
      ["ws://app.test/fail", 0, "error", 1006, 3],
    ],
    [`new WebSocket("/never").send("x")`, "throws InvalidStateError"],
    [`new WebSocket("ftp://app.test/")`, "throws SyntaxError"],
    [
      `new Promise((done) => { const s = new EventSource("/events"), log = []; for (const t of ["open", "message", "tick"]) s.addEventListener(t, (e) => log.push([t, e.data, e.lastEventId].join())); s.onerror = () => { done([...log, s.readyState]); s.close() } })`,
      ["open,,", "message,a\nb,", "tick,,7", 0],
    ],
  ],
};

/** What the server has. Besides, /fail is a network error and /never gets no answer. */
export const FILES: Record<string, [type: string, body: string]> = {
  "/data.json": ["application/json", '{"a":"é"}'],
  "/page.html": ["text/html", "<p>page"],
  "/events": ["text/event-stream", ": hi\ndata: a\r\ndata:b\n\nevent: tick\nid: 7\ndata\n\ndata: unfinished"],
};

/** A promise of a case's outcome as JSON. */
export function program(source: string): string {
  return `
    function events(start) {
      return new Promise((done) => {
        const x = new XMLHttpRequest(), log = [];
        x.onreadystatechange = () => log.push(x.readyState);
        for (const type of ["loadstart", "progress", "load", "error", "abort", "timeout", "loadend"]) {
          x.addEventListener(type, () => log.push(type));
          x.upload.addEventListener(type, () => log.push("up:" + type));
        }
        x.onloadend = () => done(log.join(" "));
        start(x);
      });
    }
    function load(url, responseType) {
      return new Promise((done) => {
        const x = Object.assign(new XMLHttpRequest(), { responseType, onload: () => done(x) });
        x.open("GET", url);
        x.send();
      });
    }
    (async () => (0, eval)(${JSON.stringify(source)}))().catch((error) => "throws " + error.name).then(JSON.stringify)`;
}

import { describe, expect, test } from "vitest";
import { hosted, logged, open } from "./support.js";

const log = (text) => `console.log(${JSON.stringify(text)})`;

describe("scripts", () => {
  test("blocking, async and deferred ones run at their turns, whatever the order of arrival", () => {
    const page = hosted(`<script>
      for (const type of ["readystatechange", "DOMContentLoaded"]) document.addEventListener(type, () => console.log(type, document.readyState));
      onload = () => console.log("load");
    </script><script defer src=d1.js></script><script defer src=d2.js></script><script async src=a.js></script>
    <script src=b.js></script><p id=late></p><script>${log("inline")}</script>`);
    page.answer("d2.js", log("d2"));
    page.answer("b.js", "console.log('b', typeof late)");
    page.answer("d1.js", log("d1"));
    page.answer("a.js", log("a"));
    expect(logged(page.realm)).toEqual([
      "b undefined",
      "inline",
      "readystatechange interactive",
      "d1",
      "d2",
      "DOMContentLoaded interactive",
      "a",
      "readystatechange complete",
      "load",
    ]);
  });

  test("the page cannot read the error of another origin's script, but the host can", () => {
    const page =
      hosted(`<script>onerror = (message, url, line, column, error) => console.log(message, url, error)</script>
      <script src=https://cdn.test/a.js></script><script crossorigin src=https://cdn.test/b.js></script>`);
    for (const name of "ab") page.answer(`https://cdn.test/${name}.js`, `throw "${name}"`);
    expect(logged(page.realm)).toEqual(["Script error.  null", expect.stringContaining("https://cdn.test/b.js b")]);
    expect(page.realm.page().errors.map(({ message }) => message)).toEqual(["a", "b"]);
  });

  test("a module must match the integrity that its element or the import map gives", () => {
    const page = hosted(`<script type=importmap>{ "integrity": { "/b.js": "sha256-wrong" } }</script>
      <script type=module src=a.js integrity=sha256-wrong onerror='${log("a failed")}'></script>
      <script type=module onerror='${log("b failed")}'>import "/b.js"</script>`);
    for (const name of ["a.js", "b.js"]) page.answer(name, log("ran"));
    expect(logged(page.realm)).toEqual(["a failed", "b failed"]);
  });

  test("a CSS module is a sheet that can be adopted", () => {
    const page = hosted(`<p>hidden</p>shown<script type=module>
      import sheet from "/a.css" with { type: "css" };
      document.adoptedStyleSheets = [sheet];
    </script>`);
    page.answer("a.css", "p { display: none }");
    expect(page.realm.page().text).toBe("shown");
  });

  test("later scripts and sheets are asked for while the parser waits, and only once", () => {
    const page = hosted(
      "<script src=a.js></script><link rel=stylesheet href=b.css><script src=c.js></script><script type=x src=no.js></script>",
    );
    expect(page.waiting()).toEqual(["/a.js", "/b.css", "/c.js"]);
    page.answer("c.js", "console.log(getComputedStyle(document.head).color)");
    page.answer("a.js", "");
    expect(logged(page.realm)).toEqual([]);
    page.answer("b.css", "head { color: red }");
    expect([logged(page.realm), page.waiting()]).toEqual([["rgb(255, 0, 0)"], []]);
  });

  test("a failed one fires error, and its record says why", () => {
    const page = hosted(
      `<script src=a.js onerror='${log("a")}'></script><script src=b.js onerror='${log("b")}'></script>`,
    );
    page.refuse("a.js");
    page.answer("b.js", log("ran"), 404);
    expect(logged(page.realm)).toEqual(["a", "b"]);
    expect(page.realm.page().records).toMatchObject([
      { state: "refused", reason: "not allowed" },
      { state: "sent", status: 404 },
    ]);
  });

  test("an inserted one runs at once, and one from innerHTML or a clone never does", () => {
    const realm = open(`<body><script>
      const script = document.createElement("script");
      script.text = '${log("inserted")}';
      document.body.append(script, script.cloneNode(true));
      document.body.append(script.cloneNode(true));
      document.body.insertAdjacentHTML("beforeend", '<script>${log("markup")}<\\/script>');
      ${log("end")}</script>`);
    expect(logged(realm)).toEqual(["inserted", "inserted", "end"]);
  });

  test("document.write inserts at the parser's place, and waits for a script that it writes", () => {
    const page = hosted(`<body><script>document.write("1<script src=w.js><\\/script>3")</script>4`);
    page.answer("w.js", "document.write(2)");
    expect(page.realm.page().text).toBe("1234");
  });

  test("modules load through an import map and run after parsing", () => {
    const page = hosted(`<script type=importmap>{ "imports": { "lib/": "/vendor/" } }</script>
      <script type=module>import { word } from "lib/w.js"; console.log(word, document.readyState)</script><script>${log("classic")}</script>`);
    page.answer("/vendor/w.js", "export const word = 'module'");
    expect(logged(page.realm)).toEqual(["classic", "module interactive"]);
  });
});

describe("frames", () => {
  test("a same-origin frame has its own globals, and is read with the page", () => {
    const page = hosted(
      `<p>outer</p><iframe name=inner src=f.html></iframe><script>onload = () => console.log(inner.secret, inner.Array === Array, frames.length)</script>`,
    );
    page.answer("f.html", "<p>inner</p><script>var secret = 7</script>");
    expect(page.realm.page()).toMatchObject({
      markdown: "outer\n\ninner",
      text: "outer\n\ninner",
      console: [{ text: "7 false 1" }],
    });
  });

  test("another origin's frame can be sent messages, and nothing else", () => {
    const page = hosted(`<iframe id=f src=https://other.test/f.html></iframe><script>
      const attempt = (action) => { try { return action() } catch (error) { return error.name } };
      onmessage = (event) => console.log(event.origin, event.data.n, event.source === frames[0]);
      onload = () => {
        const getter = Object.getOwnPropertyDescriptor(window, "document").get;
        console.log(f.contentDocument, ...[() => frames[0].document, () => frames[0].location.href, () => getter.call(frames[0])].map(attempt));
        frames[0].postMessage({ n: 1 }, "https://wrong.test");
        frames[0].postMessage({ n: 2 }, "https://other.test");
      };</script>`);
    page.answer(
      "https://other.test/f.html",
      "<script>onmessage = (event) => event.source.postMessage(event.data, event.origin)</script>",
    );
    expect(logged(page.realm)).toEqual(["null SecurityError SecurityError SecurityError", "https://other.test 2 true"]);
  });
});

describe("navigation", () => {
  test.each([
    ["<script>location.href = '/to'</script>", "navigation"],
    ["<meta http-equiv=refresh content='1; URL=/to'>", "navigation"],
    ["<script>open('/to')</script>", "popup"],
    ["<a id=a href=/to target=_blank></a><script>a.click()</script>", "popup"],
    ["<a id=a href=/to download></a><script>a.click()</script>", "download"],
    ["<a id=a href=#x ping=/to></a><script>a.click()</script>", "fetch"],
    ["<link rel=prefetch href=/to>", "subresource"],
  ])("%s leaves a record, and the page stays", (html, kind) => {
    const page = open(`${html}<p>here`).page();
    expect(page).toMatchObject({ text: "here", records: [{ kind, state: "held", url: "https://app.test/to" }] });
  });

  test("history entries of the same document are walked in place", () => {
    const realm = open(
      "<script>onpopstate = (event) => console.log(location.pathname + location.hash, event.state)</script>",
    );
    realm.evaluate(`history.pushState(1, "", "/one"); location.hash = "two"; history.back()`);
    expect([logged(realm), realm.page().url, realm.page().records]).toEqual([
      ["/one#two null", "/one 1"],
      "https://app.test/one",
      [],
    ]);
  });
});

test("cookies and storage are read from the host's copy, and writes are reported", () => {
  const page = hosted("");
  const context = { cookies: "a=1; b=2", localStorage: [["k", "old"]] };
  const body = `<script>document.cookie = "a=; max-age=0"; document.cookie = "c=3"; document.cookie = "d=4; path=/elsewhere";
    localStorage.k += "!"; console.log(document.cookie)</script>`;
  const { outputs } = page.apply({ type: "load", url: "https://shop.test/", body, context });
  expect(logged(page.realm)).toEqual(["b=2; c=3"]);
  expect(outputs.filter(({ type }) => type === "cookie")).toHaveLength(3);
  expect(outputs).toContainEqual({
    type: "storage",
    frame: 1,
    origin: "https://shop.test",
    area: "local",
    key: "k",
    value: "old!",
  });
});

test("a parsed style element is read once, when it ends", () => {
  const page = hosted(`<style onload='${log("loaded")}'>@import "a.css"; p { color: red } b { color: blue }</style>`);
  expect(page.waiting()).toEqual(["/a.css"]);
  page.answer("a.css", "");
  expect(logged(page.realm)).toEqual(["loaded"]);
});

test("a picture's image follows its sources, even with no address of its own", () => {
  const { apply, waiting } = hosted(`<picture><source srcset="/first.png"><img></picture>`);
  apply({ type: "evaluate", source: `document.querySelector("source").srcset = "/second.png"` });
  expect(waiting()).toEqual(["/first.png", "/second.png"]);
});

test("lastModified is the response's date in the page's time zone, or else the present", () => {
  const realm = open("", { timeZone: "Asia/Tokyo", startTime: Date.UTC(2026, 0, 1, 15) });
  expect(realm.evaluate("document.lastModified")).toBe("01/02/2026 00:00:05");
  realm.apply({ type: "load", body: "", headers: [["last-modified", "Tue, 04 Mar 2025 20:06:07 GMT"]] });
  expect(realm.evaluate("document.lastModified")).toBe("03/05/2025 05:06:07");
});

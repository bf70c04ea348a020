import { describe, expect, test } from "vitest";
import { createRealm, renderPage } from "../src/index.js";
import { logged, open } from "./support.js";

const RANDOM_PAGE = `<title> A  title </title><p id=out></p><a href="next">Next</a><script>
  out.textContent = [Math.random(), Date.now(), performance.now(), crypto.randomUUID()].join(" ");
  setTimeout(() => console.log("later"), 300);
  fetch("/api", { method: "POST", body: "é" });
</script>`;

describe("renderPage", () => {
  test("gives the same page every time, and another with another seed", () => {
    const render = (seed) => renderPage(RANDOM_PAGE, { url: "https://app.test/a/b", seed });
    expect(render(1)).toEqual(render(1));
    expect(render(1).screenshot().bytes).toEqual(render(1).screenshot().bytes);
    expect(render(2).text).not.toBe(render(1).text);
    expect(render(1)).toMatchObject({
      title: "A title",
      links: [{ href: "https://app.test/a/next", text: "Next" }],
      console: [{ level: "log", text: "later" }],
      records: [{ kind: "fetch", state: "held", method: "POST", url: "https://app.test/api", body: "é", bodyBytes: 2 }],
    });
  });

  test("is frozen all the way down", () => {
    const page = renderPage(RANDOM_PAGE, { url: "https://app.test/" });
    expect(
      [page, page.links, page.links[0], page.records, page.records[0], page.console[0]].map(Object.isFrozen),
    ).not.toContain(false);
  });

  test("shows nothing of one page to the next", () => {
    renderPage(
      `<script>var leak = 1; Object.prototype.leak = Node.prototype.leak = Array.leak = 1; localStorage.leak = 1</script>`,
    );
    const probe = "[typeof leak, ({}).leak, document.leak, Array.leak, localStorage.length]";
    expect(renderPage(`<body><script>document.write(JSON.stringify(${probe}))</script>`).text).toBe(
      '["undefined",null,null,null,0]',
    );
  });

  test("goes on past a script that it cannot load, and lists the request", () => {
    const page = renderPage(`<script src=/a.js onerror="console.log('missing')"></script><p>After`, {
      url: "https://app.test/",
    });
    expect(page).toMatchObject({
      text: "After",
      console: [{ text: "missing" }],
      records: [{ state: "held", url: "https://app.test/a.js" }],
    });
  });

  test("runs a spinner's timer, and not a logout's", () => {
    const html = `<p id=p>wait</p><script>setTimeout(() => p.textContent = "ready", 4000); setTimeout(() => p.textContent = "out", 60000)</script>`;
    expect(renderPage(html).text).toBe("ready");
  });

  test.each([
    [{ url: "nowhere" }, 'options.url must be an absolute URL, not "nowhere"'],
    [{ viewport: { width: 0, height: 1 } }, "options.viewport.width must be a whole number from 1"],
    [{ limits: { step_budget: -1 } }, "options.limits.step_budget must be a positive number, not -1"],
    [{ limits: { steps: 1 } }, "A key of options.limits must be one of"],
    [{ timeZone: "Mars/Olympus" }, "options.timeZone must be an IANA time zone"],
  ])("refuses %j", (options, message) => {
    expect(() => renderPage("", options)).toThrow(message);
  });
});

describe("a Realm", () => {
  test("keeps its script state from call to call", () => {
    const realm = open(`<button onclick="count++">Add</button><script>let count = 0</script>`);
    realm.click("button");
    realm.evaluate("count += 10");
    realm.click("button");
    expect(realm.evaluate("({ count, list: [1, null] })")).toEqual({ count: 12, list: [1, null] });
  });

  test("leaves an earlier Page as it was, though it had not been read", () => {
    const realm = open(`<button onclick="this.textContent = 'after'">before</button>`);
    const before = realm.page();
    realm.click("button");
    expect([before.text, realm.page().text]).toEqual(["before", "after"]);
  });

  test("awaits what evaluate returns, and throws what it throws", () => {
    const realm = createRealm();
    expect(realm.evaluate("new Promise((resolve) => setTimeout(resolve, 50, 'done'))")).toBe("done");
    expect(() => realm.evaluate("null.x")).toThrow("TypeError: Cannot read properties of null (reading 'x')");
    expect(() => realm.evaluate("Promise.reject(new RangeError('no'))")).toThrow("RangeError: no");
    expect(() => realm.evaluate("new Promise(() => {})")).toThrow("still pending");
    expect(realm.page().errors).toEqual([]);
  });

  test("reports a throwing handler with its place in the source, and goes on", () => {
    const realm = open(
      `<button>Go</button>\n<script>\n  addEventListener("click", () => {\n    throw new Error("boom");\n  });\n  addEventListener("click", () => console.log("next"));</script>`,
    );
    realm.click("button");
    expect(realm.page().errors).toMatchObject([
      { name: "Error", message: "boom", url: "https://app.test/page", line: 4, column: 5 },
    ]);
    expect(logged(realm)).toEqual(["next"]);
  });

  test("reports an unhandled rejection", () => {
    expect(open("<script>Promise.reject(new TypeError('lost'))</script>").page().errors).toMatchObject([
      { name: "TypeError", message: "lost (in promise)", line: 1 },
    ]);
  });

  test("refuses an input that is not one", () => {
    const realm = createRealm();
    expect(() => realm.apply({ type: "click" })).toThrow("input.selector must be a string, not undefined");
    expect(realm.apply({ type: "sent", id: 9 }).error).toEqual({ code: "unexpected", message: "There is no record 9" });
  });
});

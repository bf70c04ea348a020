import { expect, test } from "vitest";
import { hosted, logged, open, responseTo } from "./support.js";

const framed = (grants, markup) => open(`<iframe sandbox="${grants}" srcdoc="${markup}"></iframe>`);

test("a sandboxed frame runs no script of any kind", () => {
  const realm = framed(
    "",
    "<script>console.log(1)</script><noscript>off</noscript> <a href='javascript:console.log(2)' onclick='console.log(3)'>x</a>",
  );
  realm.click("a");
  expect([logged(realm), realm.page().text]).toEqual([[], "off x"]);
  expect(realm.page().notes).toContain("A script was blocked: its frame is sandboxed without allow-scripts.");
});

test.each([
  ["allow-scripts", "SecurityError"],
  ["allow-scripts allow-same-origin", "BODY"],
])("with %s, reading the parent gives %s", (grants, expected) => {
  const script = "try { console.log(parent.document.body.tagName) } catch (error) { console.log(error.name) }";
  expect(logged(framed(grants, `<script>${script}</script>`))).toEqual([expected]);
});

test("a frame inside a sandboxed one gets no more than it", () => {
  const inner = "<iframe sandbox=allow-scripts srcdoc='<script>console.log(1)</script>'></iframe>";
  expect([logged(framed("", inner)), logged(framed("allow-scripts", inner))]).toEqual([[], ["1"]]);
});

test.each([
  ["forms", "<form method=post action=/x><button id=t>x</button></form>"],
  ["popups", "<a id=t href=/x target=_blank>x</a>"],
  ["downloads", "<a id=t href=/x download>x</a>"],
  ["top-navigation", "<a id=t href=/x target=_top>x</a>"],
  ["modals", "<button id=t onclick='alert(1)'>x</button>"],
])("%s need their grant", (ability, markup) => {
  const [stopped, granted] = ["", `allow-${ability}`].map((grant) => {
    const realm = framed(`allow-scripts ${grant}`, markup);
    realm.click("#t");
    const { records, dialogs, notes } = realm.page();
    return [records.length + dialogs.length, notes];
  });
  expect(stopped).toEqual([0, [expect.stringContaining(`without allow-${ability}`)]]);
  expect(granted).toEqual([1, []]);
});

test("a frame that lost its origin sees none of that origin's cookies and storage", () => {
  const page = hosted("<iframe sandbox=allow-scripts src=f.html></iframe>");
  const script = "document.cookie = 'b=2'; console.log(JSON.stringify([document.cookie, localStorage.length]))";
  const input = responseTo({ id: 1, url: "https://app.test/f.html" }, `<script>${script}</script>`);
  const context = { cookies: "a=1", localStorage: [["k", "v"]] };
  const { outputs } = page.apply({ ...input, response: { ...input.response, context } });
  expect(logged(page.realm)).toEqual(['["",0]']);
  expect(outputs.filter(({ type }) => type === "cookie")).toEqual([]);
});

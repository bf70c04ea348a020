import { describe, expect, test } from "vitest";
import { hosted, open, URL_OF_PAGE } from "./support.js";

const answerWith = (page, type, body) => {
  const [{ id, url }] = page.realm.page().records;
  const headers = [
    ["content-type", type],
    ["x-content-type-options", "nosniff"],
  ];
  page.apply({ type: "response", id, response: { url, status: 200, headers, body: new TextEncoder().encode(body) } });
  return page.realm.page();
};

describe("of a form and another navigation in one task, the later is made", () => {
  const form = "<form id=f method=post action=/a></form>";
  test.each([
    [`<button id=t onclick="f.submit(); location = '/b'">x</button>`, "GET /b"],
    [`<button id=t onclick="f.submit(); location.reload()">x</button>`, "GET /page"],
    [`<a id=t href=/b onclick="f.submit()">x</a>`, "GET /b"],
    [`<a id=t href=# onclick="f.submit()">x</a>`, "POST /a"],
    [`<form method=post action=/c><button id=t onclick="f.submit()">x</button></form>`, "POST /c"],
  ])("%s", (html, expected) => {
    const realm = open(form + html);
    realm.click("#t");
    expect(realm.page().records.map(({ method, url }) => `${method} ${new URL(url).pathname}`)).toEqual([expected]);
  });
});

test.each([
  ["data:text/html,hi", "The page tried to show a data: URL in its tab, which browsers do not allow."],
  ["about:nothing", "There is nothing to show at about:nothing."],
  ["blob:gone", "There is nothing to show at blob:gone."],
])("a link to %s goes nowhere, and a note says so", (href, note) => {
  const realm = open(`<a href="${href}">x</a>`);
  realm.click("a");
  expect([realm.page().url, realm.page().notes]).toEqual([URL_OF_PAGE, [note]]);
});

test.each([
  ["<script src=x></script>", "text/plain", 'The script https://app.test/x was not run: it has the type "text/plain".'],
  ["<script src=x integrity=sha256-AAAA></script>", "text/javascript", "does not match its integrity attribute"],
  ["<script type=module src=x></script>", "text/html", "The module https://app.test/x was not run"],
  ["<link rel=stylesheet href=x>", "text/html", "The style sheet https://app.test/x was not applied"],
  ["<iframe src=x></iframe>", "application/pdf", "A frame is left empty: https://app.test/x is application/pdf"],
])("a response that arrives for %s and is not used leaves a note", (html, type, note) => {
  const { notes, text } = answerWith(hosted(html), type, "document.write('ran')");
  expect([notes, text]).toEqual([[expect.stringContaining(note)], ""]);
});

test("a click on a label goes beside the link in its middle", () => {
  const realm = open(
    "<label><input type=checkbox id=box> I accept <a href=/terms>the terms and conditions</a></label>",
  );
  realm.click("label");
  expect([realm.evaluate("box.checked"), realm.page().records]).toEqual([true, []]);
});

test("a back button with nowhere to go says so", () => {
  const realm = open("<button onclick='history.back()'>x</button>");
  realm.click("button");
  expect(realm.page().notes).toEqual(["history.go(-1) went nowhere: the history has no such entry"]);
});

test("a record that the page gave up says so", () => {
  const realm = open("<script>x = new XMLHttpRequest(); x.open('POST', '/a'); x.send(); x.abort()</script>");
  expect(realm.page().records).toMatchObject([{ state: "held", reason: "the page gave it up" }]);
});

test("a timer that is set after a limit stopped the timers leaves a note", () => {
  const html = `<script>for (;;);</script><button onclick="setTimeout(() => {}); setTimeout(() => {})">x</button>`;
  const realm = open(html, { limits: { step_budget: 100_000 } });
  realm.click("button");
  expect(realm.page().notes).toEqual([expect.stringContaining("a timer that will not run")]);
});

test.each([
  ["<input id=t type=checkbox>", true],
  [`<p><template shadowrootmode=open><button id=t onclick="this.append('y')">x</button></template></p>`, true],
  [`<iframe srcdoc="<button id=t onclick='this.append(1)'>x</button>"></iframe>`, true],
  [`<iframe></iframe><button id=t onclick="frames[0].document">x</button>`, false],
])("a preview of a click in %s has changed: %s", (html, changed) => {
  expect(open(html).preview((copy) => copy.click("#t")).changed).toBe(changed);
});

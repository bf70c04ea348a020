// A checkout of our own, with just enough of a harness to carry results and commands.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { readBaseline, writeBaseline } from "../../src/wpt/baseline.js";
import { KnownFailures } from "../../src/wpt/known-failures.js";
import { readResults } from "../../src/wpt/results.js";
import { scoreTable, scoreTest } from "../../src/wpt/score.js";
import { wptSite } from "../../src/wpt/site.js";
import { runInStillpage } from "../../src/wpt/stillpage-run.js";
import { findTests, needsServer } from "../../src/wpt/suite.js";

const HARNESS = `
  var subtests = [], queue = Promise.resolve(), test_driver_internal = {};
  function setup() {}
  function check(name, run) {
    const subtest = { name, status: 2, message: null };
    subtests.push(subtest);
    queue = queue.then(run).catch(String).then((value) => Object.assign(subtest, { status: value === true ? 0 : 1, message: String(value) }));
  }
  function add_completion_callback(report) {
    setTimeout(() => report(subtests, { status: 2 }), 60000);
    addEventListener("load", () => queue.then(() => report(subtests, { status: 0 })));
  }`;
const HEAD = ["testharness", "testharnessreport", "testdriver-vendor"]
  .map((name) => `<script src="/resources/${name}.js"></script>`)
  .join("");

const checkout = mkdtempSync(join(tmpdir(), "stillpage-wpt-"));
afterAll(() => rmSync(checkout, { recursive: true }));
for (const [path, text] of Object.entries({
  "resources/testharness.js": HARNESS,
  "resources/testharnessreport.js": "throw new Error('the stock report script')",
  "find/page.html": `${HEAD}<meta name=variant content="?a&amp;b"><meta content='#c' name="variant">`,
  "find/both.any.js": "",
  "find/one.any.js": "// META: global=window,serviceworker\n// META: variant=?1\n// META: variant=?2",
  "find/own.worker.js": "",
  "find/reftest.html": "<p>No harness</p>",
  "find/helper.js": "",
  "find/a-manual.html": HEAD,
  "find/a-crash.html": HEAD,
  "find/crashtests/a.html": HEAD,
  "find/resources/a.html": HEAD,
  "run/helper.js": "var helped = true",
  "run/script.window.js": `// META: script=helper.js
    check("helper", () => helped);
    check("headers", async () => { const { headers } = await fetch("data.txt"); return [...headers].join() });
    check("outside", () => fetch("http://other.test/").catch(() => true));`,
  "run/data.txt": "",
  "run/data.txt.headers": "Content-Type: text/csv\nX-Extra: 1",
  "run/hangs.html": `${HEAD}<script>check("first", () => true); check("second", () => new Promise(() => {}))</script>`,
  "run/silent.html": "<script>missing()</script>",
  "run/input.html": `${HEAD}<label>Name <input id=field></label><iframe style="margin: 40px" srcdoc="<button>Go</button>"></iframe>
    <script>
      const driver = test_driver_internal;
      const loaded = new Promise((resolve) => addEventListener("load", resolve));
      check("keys", () => driver.send_keys(field, "a\\uE008b\\uE000cd\\uE003").then(() => field.value));
      check("tree", async () => [await driver.get_computed_role(field), await driver.get_computed_label(field)]);
      check("pointer", async () => {
        await loaded;
        const origin = frames[0].document.querySelector("button"), seen = [];
        origin.onclick = origin.ondblclick = (event) => seen.push(event.type + event.isTrusted);
        const press = [{ type: "pointerDown" }, { type: "pointerUp" }];
        await driver.action_sequence([{ actions: [{ type: "pointerMove", origin, x: 0, y: 0 }, ...press, ...press] }]);
        return seen;
      });
      check("touch", () => driver
        .action_sequence([{ parameters: { pointerType: "touch" }, actions: [{ type: "pointerDown" }] }])
        .catch((error) => error.message));
    </script>`,
})) {
  mkdirSync(dirname(join(checkout, path)), { recursive: true });
  writeFileSync(join(checkout, path), text);
}

const run = (id) => runInStillpage(wptSite(checkout), id);
const failures = ({ subtests }) => Object.fromEntries(subtests.map(({ name, failure }) => [name, failure]));
const resultOf = (...subtests) => readResults({ type: "results", status: 0, message: null, subtests }, "127.0.0.1:5");
const testAt = (id) => ({ id, file: id.split("?")[0], needsServer: false });

test("finds each global and variant of a test, and nothing else", () => {
  expect(findTests(checkout, ["find"]).map(({ id }) => id.slice("find/".length))).toEqual([
    "both.any.html",
    "both.any.worker.html",
    "one.any.html?1",
    "one.any.html?2",
    "own.worker.html",
    "page.html?a&b",
    "page.html#c",
  ]);
  expect(findTests(checkout, ["find/ow", "find/own.worker.js", "absent/x"])).toHaveLength(1);
});

test.each([
  ["a.sub.html", "", true],
  ["a.https.any.js", "", true],
  ["a.html", "fetch('echo.py?x')", true],
  ["a.html", "<script src=/common/get-host-info.sub.js>", true],
  ["a.html", "<img src='a.png?pipe=trickle(d1)'>", true],
  ["a.html", "// kept in step with generate.py in this folder", false],
  ["submit.html", "point.python; text.sub(1)", false],
])("whether %s with %j needs a special server", (file, text, expected) => {
  expect(needsServer(file, text)).toBe(expected);
});

test("makes a page for a script, applies .headers files, and serves nothing outside the checkout", async () => {
  expect(failures(await run("run/script.window.html"))).toEqual({
    helper: null,
    headers: "content-type,text/csv,x-extra,1",
    outside: null,
  });
});

test("a test that hangs meets the harness's timeout, and one that never reports says why", async () => {
  const hung = await run("run/hangs.html");
  expect([hung.problem, failures(hung)]).toEqual(["harness timeout", { first: null, second: "timed out" }]);
  expect(await run("run/silent.html")).toMatchObject({
    problem: "the harness never reported",
    log: ["ReferenceError: missing is not defined"],
  });
});

test("the driver types, clicks inside a frame and reads the accessibility tree", async () => {
  expect(failures(await run("run/input.html"))).toEqual({
    keys: "aBc",
    tree: "textbox,Name",
    pointer: "clicktrue,clicktrue,dblclicktrue",
    touch: "Stillpage has no touch input",
  });
});

test("a baseline holds what passed in any run, under names that do not depend on the port", () => {
  const folder = join(checkout, "baseline");
  const runs = [resultOf(["at 127.0.0.1:5", 0], ["twin", 1], ["twin", 2]), resultOf(["twin", 1], ["twin", 0])];
  writeBaseline(folder, "a/b.html?x=/y", "Chrome/1", runs);
  expect(readBaseline(folder, "a/b.html?x=/y")).toMatchObject({ passed: ["at 127.0.0.1:8000", "twin (2)"], total: 3 });
  writeBaseline(folder, "a/b.html?x=/y", "Chrome/1", [resultOf(["twin", 0])]);
  expect(readBaseline(folder, "a/b.html?x=/y").passed).toHaveLength(3);
  expect(readBaseline(folder, "a/b.html")).toBeNull();
});

test("only what Chromium passes counts, and the mean weighs each file alike", () => {
  const scores = [
    scoreTest(testAt("dom/nodes/big.html?1"), resultOf(["a", 0], ["b", 0], ["ours alone", 0]), ["a", "b"]),
    scoreTest(testAt("dom/nodes/big.html?2"), resultOf(["a", 0], ["b", 0], ["fails in both", 1]), ["a", "b"]),
    scoreTest(testAt("dom/nodes/small.html"), resultOf(["a", 1]), ["a", "never reached"]),
  ];
  expect(scoreTable(scores, [testAt("dom/nodes/a.sub.html")]).split("\n")[2]).toBe(
    "| `dom/nodes` | 4 of 6 | 66.6% | 90% | 50.0% | 1 of 2 | 1 |",
  );
});

test("a change either way from the list is a surprise, and an update keeps the other lines", () => {
  const score = (id, ...statuses) =>
    scoreTest(testAt(id), resultOf(...statuses.map((status, index) => [`${index}`, status])), null);
  const open = () => new KnownFailures(join(checkout, "lists"), "dom/nodes");
  open().update([score("b.html", 1, 0), score("a.html?x y", 1, 1), score("c.html", 1)]);
  const later = [score("b.html", 1, 0), score("c.html", 0), score("d.html", 1)];
  expect(later.map((each) => open().surprise(each))).toEqual([
    null,
    "BETTER c.html: 0 fail, 1 listed",
    "WORSE d.html: 1 fail, 0 listed",
  ]);
  open().update(later);
  expect(readFileSync(join(checkout, "lists/dom-nodes.txt"), "utf8")).toBe(
    "a.html?x y 2 of 2\nb.html 1 of 2\nd.html 1 of 1\n",
  );
});

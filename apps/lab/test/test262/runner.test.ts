import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { compareWithList, updateList } from "../../src/test262/known-failures.js";
import { readMetadata } from "../../src/test262/metadata.js";
import { findTests } from "../../src/test262/suite.js";
import { TestRunner } from "../../src/test262/test-runner.js";

const checkout = mkdtempSync(join(tmpdir(), "test262-"));
afterAll(() => rmSync(checkout, { recursive: true }));

function write(path, text) {
  mkdirSync(dirname(join(checkout, path)), { recursive: true });
  writeFileSync(join(checkout, path), text);
}

write("features.txt", "## Proposed\n# A comment\nShadowRealm\n\n## Standard language features\nProxy\n");
write("harness/assert.js", "function check(ok) { if (!ok) throw new Error('check failed'); }");
write("harness/sta.js", "");
write(
  "harness/doneprintHandle.js",
  "var $DONE = (e) => print(e ? 'Test262:AsyncTestFailure:' + e : 'Test262:AsyncTestComplete');",
);
write("test/annexB/a.js", "");
write("test/built-ins/b.js", "");
write("test/language/one_FIXTURE.js", "export default 1;");

function run(yaml, body) {
  write("test/language/case.js", `/*---\n${yaml}\n---*/\n${body}`);
  const { status, reason } = new TestRunner(checkout).run("language/case.js");
  return reason ?? status;
}

describe("running a test", () => {
  const negative = "negative:\n  phase: parse\n  type: SyntaxError";
  it.each([
    ["", "check(true)", "passed"],
    ["", "check(false)", "sloppy: Error: check failed"],
    ["", "undeclared = 1", "strict: ReferenceError: undeclared is not defined"],
    ["flags: [noStrict]", "undeclared = 1", "passed"],
    ["flags: [raw]", "check(true)", "sloppy: ReferenceError: check is not defined"],
    [negative, "1 +", "passed"],
    [negative, "1", "sloppy: expected SyntaxError, got no error"],
    ["flags: [async]", "Promise.resolve().then($DONE)", "passed"],
    ["flags: [async]", "", "sloppy: $DONE was never called"],
    ["flags: [async]", "$DONE(); $DONE('late')", "sloppy: Test262:AsyncTestFailure:late"],
    ["flags: [module]", "import one from './one_FIXTURE.js'; check(one === 1)", "passed"],
    ["flags: [module]", "await 0; check(false)", "module: Error: check failed"],
    ["", "check($262.createRealm().evalScript('Array') !== Array)", "passed"],
    ["features: [ShadowRealm]", "check(false)", "left out"],
    ["features: [IsHTMLDDA]", "check(!$262.IsHTMLDDA && $262.IsHTMLDDA() === null)", "passed"],
    ["features: [Proxy]", "check(false)", "sloppy: Error: check failed"],
  ])("%j, %j: %s", (yaml, body, expected) => {
    expect(run(yaml, body)).toBe(expected);
  });
});

it("finds tests by part of their path, and no fixtures", () => {
  expect(findTests(checkout, ["annexB", "built-ins/", "FIXTURE"])).toEqual(["annexB/a.js", "built-ins/b.js"]);
});

it("reads lists in both spellings", () => {
  expect(
    readMetadata("/*---\ninfo: |\n  flags: [raw]\nincludes:\n  - a.js\n  - b.js\nfeatures: [x-y,\n  Z.z]\n---*/"),
  ).toEqual({
    flags: [],
    includes: ["a.js", "b.js"],
    features: ["x-y", "Z.z"],
    negative: null,
  });
});

describe("the list of known failures", () => {
  const list = "# Heading\nmended.js # was broken\nnot-run.js # why\nstill.js # a reason of our own\n";
  const outcomes = [
    { path: "mended.js", status: "passed" },
    { path: "new.js", status: "failed", reason: "boom" },
    { path: "still.js", status: "failed", reason: "bang" },
  ];

  it("is contradicted by a new failure and by a pass", () => {
    expect(compareWithList(list, outcomes)).toEqual({ newFailures: [outcomes[1]], unlistedPasses: [outcomes[0]] });
  });

  it("is updated only for the tests that ran", () => {
    expect(updateList(list, outcomes)).toBe(
      "# Heading\nnew.js # boom\nnot-run.js # why\nstill.js # a reason of our own\n",
    );
  });
});

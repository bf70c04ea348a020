import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { checkWorkspace } from "../../src/boundaries/check.js";

function check(folder, source, bundle = "") {
  const root = mkdtempSync(join(tmpdir(), "boundaries-"));
  const files = { "package.json": "{}", "src/index.ts": source, "dist/index.js": bundle };
  try {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(root, folder, path)), { recursive: true });
      if (text !== null) writeFileSync(join(root, folder, path), text);
    }
    return checkWorkspace(root).breaches;
  } finally {
    rmSync(root, { recursive: true });
  }
}

describe("imports", () => {
  const upward = "imports @stillpage/page, which is not among its layers";
  it.each([
    ["layout", 'import { a } from "@stillpage/page";', upward],
    ["layout", 'import type { A } from "@stillpage/page";', upward],
    ["layout", 'export * from "@stillpage/page";', upward],
    ["layout", 'await import("@stillpage/page");', upward],
    ["layout", 'type A = import("@stillpage/page").Page;', upward],
    ["layout", 'import "../../page/src/index.js";', "imports ../../page/src/index.js, which is outside its package"],
    ["layout", 'import "node:fs";', "imports the Node built-in node:fs"],
    ["layout", 'import "fs/promises";', "imports the Node built-in fs/promises"],
    ["layout", 'await import("f" + "s");', "imports a module whose name is computed"],
    ["host-egress", 'import "@stillpage/layout";', "imports @stillpage/layout, which is not among its layers"],
    ["host-egress", 'import "node:worker_threads";', "imports node:worker_threads, but only apps may start a thread"],
    [
      "raster-vga",
      'import { type A, b } from "@stillpage/layout";',
      "imports values from @stillpage/layout, of which it may import only types",
    ],
  ])("%s may not %s", (name, source, message) => {
    expect(check(`packages/${name}`, source)).toEqual([`packages/${name}/src/index.ts:1: ${message}`]);
  });

  it.each([
    ["packages/layout", 'import { a } from "@stillpage/html-parser"; import "./box.js"; import "color-name"; a();'],
    ["packages/raster-vga", 'import type { A } from "@stillpage/layout"; export { type B } from "@stillpage/layout";'],
    ["packages/host-egress", 'import "node:net"; setTimeout(() => Date.now());'],
    ["apps/native-examples", 'import "node:worker_threads"; import "@stillpage/layout";'],
  ])("%s may %s", (folder, source) => {
    expect(check(folder, source)).toEqual([]);
  });
});

describe("globals in the engine", () => {
  const clock = "Date, used this way, reads a real clock";
  it.each([
    ["process.exit()", "process is a global that not every host has"],
    ["declare const Buffer: { from(): void }; Buffer.from()", "Buffer is a global that not every host has"],
    ["export const table = { require }", "require is a global that not every host has"],
    ["Date.now()", clock],
    ["new Date", clock],
    ["new Date()", clock],
    ["Date()", clock],
    ["const Alias = Date", clock],
    ["performance.now()", "performance reads a real clock"],
    ["Math.random()", "Math.random reads entropy"],
    ["const { random: next } = Math", "Math.random reads entropy"],
    ["crypto.randomUUID()", "crypto reads entropy"],
    ["setTimeout(() => {})", "setTimeout starts a timer"],
    ['new Worker("a.js")', "Worker uses threads"],
    ['(0, eval)("1")', "eval runs code on the host"],
    ['new Function("")', "Function runs code on the host"],
    ["class A extends Function {}", "Function runs code on the host"],
    ["WebAssembly.compile", "WebAssembly runs code on the host"],
    ['(globalThis as never)["setInterval"]', "setInterval starts a timer"],
    ["const host = globalThis", "globalThis gives access to every global of the host"],
    ["{ const process = 1; } process", "process is a global that not every host has"],
  ])("%s is a breach", (source, message) => {
    expect(check("packages/page", source)).toEqual([`packages/page/src/index.ts:1: ${message}`]);
  });

  it.each([
    "function run(setTimeout: () => void, { performance }: Clock) { setTimeout(); return performance; }",
    "const table = { eval: 1, Function() {}, get crypto() { return 1; } }; table.eval; const { eval: e } = table;",
    "interface A extends Worker { process: Function; f(eval: typeof Buffer): void } class B implements A {}",
    "new Date(0); Date.UTC(2000, 1); Date.parse('2000'); Math.floor(1); 1 instanceof Date; new URL('a:b'); Intl.Collator",
    "process: for (;;) break process; enum Kind { Function, Other = Function }",
  ])("%s is none", (source) => {
    expect(check("packages/page", source)).toEqual([]);
  });

  it("reads the bundle, which may hold code from a dependency", () => {
    expect(check("packages/page", "", "var a = 1;\nmodule.exports = a;")).toEqual([
      "packages/page/dist/index.js:2: module is a global that not every host has",
    ]);
  });
});

it("does not pass what it could not check", () => {
  expect(check("packages/page", "", null)).toEqual(["packages/page: has no bundle to check; run npm run build"]);
  expect(check("packages/new", "")).toEqual(["packages/new: has no entry in the boundary rules"]);
});

import { execFileSync } from "node:child_process";
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { scratchFolder } from "../../../packages/host-egress/test/support/server.js";

const PACKAGE = fileURLToPath(new URL("..", import.meta.url));

test("the README's job runs on a deep stack", () => {
  const folder = scratchFolder();
  for (const name of ["dist", "node_modules"]) symlinkSync(join(PACKAGE, name), join(folder, name), "junction");
  const [[, job], [, main]] = readFileSync(join(PACKAGE, "README.md"), "utf8").matchAll(/```js\n(.*?)```/gs);
  writeFileSync(join(folder, "job.mjs"), job);
  writeFileSync(join(folder, "main.mjs"), `${main}console.log(text);`);
  expect(execFileSync(process.execPath, ["main.mjs"], { cwd: folder, encoding: "utf8" })).toBe("Hello\n");
});

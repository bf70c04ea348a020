import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { serve } from "./support/server.js";

const PACKAGE = fileURLToPath(new URL("..", import.meta.url));

/** Runs a page's first example against the built package, which finds itself by name from its own folder. */
function runExample(page: string, args: string[] = [], input = ""): Promise<{ stdout: string; stderr: string }> {
  const source = /```js\r?\n(.*?)```/s.exec(readFileSync(new URL(page, import.meta.url), "utf8"))?.[1] ?? "";
  return new Promise((resolve, reject) => {
    const argv = ["--input-type=module", "--eval", source, "example", ...args];
    const child = execFile(process.execPath, argv, { cwd: PACKAGE }, (error, stdout, stderr) =>
      error ? reject(error) : resolve({ stdout, stderr }),
    );
    child.stdin?.end(input);
  });
}

test("the README's example prints the held record", async () => {
  expect((await runExample("../README.md")).stdout).toBe(
    "POST https://app.test/projects/42/delete [ [ 'sure', 'yes' ] ]\n",
  );
});

test.each([
  ["y", "# Deleted", ["GET / ", "POST /projects/42/delete confirm=on"]],
  ["n", "# Project 42", ["GET / "]],
])("in the manual's example a person answers %s", async (answer, heading, requests) => {
  const server = await serve({
    "/": `<h1>Project 42</h1><form action="/projects/42/delete" method="post">
      <label><input type="checkbox" name="confirm"> Yes, delete this project</label><button>Delete project</button></form>`,
    "/projects/42/delete": "<h1>Deleted</h1>",
  });
  const { stdout, stderr } = await runExample("../../../docs/embedding.md", [server.origin], `${answer}\n`);
  expect(stderr).toBe(`Send POST ${server.origin}/projects/42/delete with confirm=on? (y/n) `);
  expect(stdout.split("\n")[0]).toBe(heading);
  expect(server.seen.map(({ method, url, body }) => `${method} ${url} ${body}`)).toEqual(requests);
});

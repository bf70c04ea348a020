import { expect, test } from "vitest";
import { runExample } from "./support/example.js";
import { serve } from "./support/server.js";

const PACKAGE = new URL("..", import.meta.url);

test.each([
  ["y", "# Deleted", ["GET / ", "POST /projects/42/delete confirm=on"]],
  ["n", "# Project 42", ["GET / "]],
])("in the manual's example a person answers %s", async (answer, heading, requests) => {
  const server = await serve({
    "/": `<h1>Project 42</h1><form action="/projects/42/delete" method="post">
      <label><input type="checkbox" name="confirm"> Yes, delete this project</label><button>Delete project</button></form>`,
    "/projects/42/delete": "<h1>Deleted</h1>",
  });
  const { stdout, stderr } = await runExample(PACKAGE, "../../docs/embedding.md", [server.origin], `${answer}\n`);
  expect(stderr).toBe(`Send POST ${server.origin}/projects/42/delete with confirm=on? (y/n) `);
  expect(stdout.split("\n")[0]).toBe(heading);
  expect(server.seen.map(({ method, url, body }) => `${method} ${url} ${body}`)).toEqual(requests);
});

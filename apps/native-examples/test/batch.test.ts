import { execFile } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { expect, it, onTestFinished } from "vitest";
import { WorkerPool } from "../src/batch/worker-pool.js";

const TOOL = fileURLToPath(new URL("../dist/batch.js", import.meta.url));

function batch(args, input = "") {
  return new Promise((resolve) => {
    const child = execFile(process.execPath, [TOOL, ...args], (_, stdout, stderr) =>
      resolve({ status: child.exitCode, stdout, stderr }),
    );
    child.stdin.end(input);
  });
}

it("spreads jobs over its threads, and replaces one that dies", async () => {
  const pool = new WorkerPool(new URL("fixtures/pool-worker.mjs", import.meta.url), 2);
  onTestFinished(() => pool.close());
  const first = await Promise.all([1, 2, 3, 4, 5].map((job) => pool.run(job)));
  expect(first.map(({ job }) => job)).toEqual([1, 2, 3, 4, 5]);
  expect(new Set(first.map(({ threadId }) => threadId)).size).toBe(2);

  const second = await Promise.allSettled(["throw", "exit", 6].map((job) => pool.run(job)));
  expect(second.map(({ reason, value }) => reason?.message ?? value.job)).toEqual([
    "broken job",
    "the worker ended with exit code 3",
    6,
  ]);
});

it("reads a list of pages, each with fresh globals, and goes on past one that fails", async () => {
  const server = createServer((request, response) =>
    response.end(`<script>window.seen = (window.seen ?? 0) + 1; document.write("<h1>${request.url} " + seen)</script>`),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  const urls = ["a", "b", "c"].map((name) => `http://127.0.0.1:${server.address().port}/${name}`);

  const { status, stdout } = await batch(["--workers", "2"], ["absent.html", ...urls].join("\r\n"));
  const results = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(results.map(({ markdown, error }) => markdown?.trim() ?? error.message).sort()).toEqual([
    "# /a 1",
    "# /b 1",
    "# /c 1",
    "there is no such file",
  ]);
  expect(status).toBe(1);
});

it("explains wrong usage", async () => {
  expect(await batch(["--workers", "0", "a.html"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--workers must be"),
  });
});

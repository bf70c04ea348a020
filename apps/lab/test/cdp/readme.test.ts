import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { startServe, startSite } from "./site.js";

const LAB = fileURLToPath(new URL("../..", import.meta.url));

function exampleIn(page, marker) {
  const text = readFileSync(new URL(`../../../../${page}`, import.meta.url), "utf8");
  return [...text.matchAll(/```js\r?\n(.*?)```/gs)]
    .map(([, source]) => source)
    .find((source) => source.includes(marker));
}

async function run(source, env = {}) {
  const options = { cwd: LAB, env: { ...process.env, ...env } };
  return (await promisify(execFile)(process.execPath, ["--input-type=module", "--eval", source], options)).stdout;
}

test.each(["puppeteer-core", "playwright-core"])("the README's lines for %s print a page's title", async (client) => {
  const site = await startSite();
  const endpoint = await startServe(site);
  onTestFinished(site.stop);
  onTestFinished(() => void endpoint.stop());
  const source = exampleIn("README.md", client).replace("https://example.com", site.origin);
  expect(await run(source, { CDP_URL: endpoint.url })).toBe("Library\n");
});

test("the README's lines for the library print the form that a click would send", async () => {
  expect(await run(exampleIn("README.md", "createRealm"))).toBe("POST https://app.test/delete [ [ 'sure', 'on' ] ]\n");
});

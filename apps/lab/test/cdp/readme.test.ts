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

test.each([
  ["README.md", "createRealm", "POST https://app.test/delete [ [ 'sure', 'on' ] ]\n"],
  ["packages/page/README.md", "renderPage", "# Total: 42\n[ [ 'sure', 'on' ] ] 0\n"],
  ["packages/cdp-facade/README.md", "createCdpServer", "Stillpage\n"],
  ["packages/html-parser/README.md", "parseDocument", "[ 'Cake' ]\n"],
])("the example in %s prints what it says", async (page, marker, printed) => {
  expect(await run(exampleIn(page, marker))).toBe(printed);
});

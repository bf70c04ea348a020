import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

/** A built entry with the chunks that it imports. */
function bundleOf(file: string): string {
  const text = readFileSync(new URL(`../dist/${file}`, import.meta.url), "utf8");
  return text + [...text.matchAll(/"\.\/(chunk-\w+\.js)"/g)].map(([, chunk]) => bundleOf(chunk)).join("");
}

test("the core imports no package, and holds no protocol method", () => {
  const [packages, methods] = [/from "[^.]/, /"(?:DOM|Page|Input|Target|Accessibility)\.[a-z]\w+"/];
  expect([packages, methods].map((pattern) => pattern.test(bundleOf("index.js")))).toEqual([false, false]);
  expect([packages, methods].map((pattern) => pattern.test(bundleOf("relay.js")))).toEqual([false, false]);
  expect([packages.test(bundleOf("engine.js")), methods.test(bundleOf("cdp.js"))]).toEqual([true, true]);
});

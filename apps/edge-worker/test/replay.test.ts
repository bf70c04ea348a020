import { expect, test } from "vitest";
import { bundleWithReplay, journey } from "./support/journey.js";
import { replayed } from "./support/replayed.js";
import { startWorkerd } from "./support/workerd.js";

const WORKER = `export default {
  fetch: async (request) => new Response(replayed(await request.text()), { headers: { node: [typeof Buffer, typeof process].join() } }),
};`;

test("one journal replays to the same report, HTML and pixels on Node and on workerd without Node's globals", async () => {
  const { journal, shown } = await journey();
  expect(JSON.parse(replayed(journal))).toEqual(shown);
  const { origin, log } = await startWorkerd({}, await bundleWithReplay(WORKER, "esm"));
  const response = await fetch(origin, { method: "POST", body: journal });
  expect(response.headers.get("node"), log()).toBe("undefined,undefined");
  expect(await response.json()).toEqual(shown);
});

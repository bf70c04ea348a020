// Opens each runaway page under `stillpage serve`, while another client keeps asking a page of its own for an answer.
// Usage: pnpm bench:neighbours [CASE…]
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "../soak/client.js";
import { WatchedServer } from "../soak/server.js";
import { withServer } from "../support/static-server.js";
import { type LimitCase, siteOf } from "./case.js";
import { RUNAWAY_CASES } from "./cases/runaways.js";

const WATCH_MS = 6000;
const ASK_EVERY_MS = 10;
const MAX_MINUTES = 2;

async function measure(server: WatchedServer, origin: string): Promise<string[]> {
  const [neighbour, runaway] = await Promise.all([Client.open(server.url, true), Client.open(server.url, true)]);
  await runaway.call("Page.disable");
  runaway.post("Page.navigate", { url: `${origin}/` });
  let longest = 0;
  for (let n = 0, end = performance.now() + WATCH_MS; performance.now() < end; n++) {
    const start = performance.now();
    if ((await neighbour.evaluate(`${n} + 1`)) !== n + 1) throw new Error("The neighbour got a wrong answer");
    longest = Math.max(longest, performance.now() - start);
    await sleep(ASK_EVERY_MS);
  }
  if (server.faults.length > 0) throw new Error(server.faults[0]);
  return [(longest / 1000).toFixed(1), (await server.sample()).liveMiB.toFixed(0)];
}

function watch(limitCase: LimitCase): Promise<string[]> {
  return withServer(siteOf(limitCase), (origin) =>
    WatchedServer.during(origin, MAX_MINUTES, (server) => measure(server, origin)),
  );
}

const starts = process.argv.slice(2);
const unknown = starts.filter((start) => !RUNAWAY_CASES.some(({ name }) => name.startsWith(start)));
if (unknown.length > 0) throw new Error(`There is no such case: ${unknown.join(", ")}`);
console.log("| Case | The neighbour's longest wait, s | Live MiB |\n| --- | --- | --- |");
for (const limitCase of RUNAWAY_CASES) {
  if (starts.length === 0 || starts.some((start) => limitCase.name.startsWith(start)))
    console.log(`| ${[limitCase.name, ...(await watch(limitCase))].join(" | ")} |`);
}

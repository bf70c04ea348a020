import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { scratchFolder } from "../../../../packages/host-egress/test/support/server.js";

const WORKERD = createRequire(import.meta.url)("workerd").default;
const own = (path: string) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

/** Real workerd under the shipped configuration, but for a network that reaches 127.0.0.1 only. Gives its origin. */
export async function startWorkerd(env: Record<string, string>, module = own("dist/worker.js")) {
  const folder = scratchFolder();
  const config = own("workerd.capnp").replace('allow = ["public"]', 'allow = ["127.0.0.1/32"]');
  expect(config).toContain("127.0.0.1/32");
  writeFileSync(join(folder, "workerd.capnp"), config);
  mkdirSync(join(folder, "dist"));
  writeFileSync(join(folder, "dist", "worker.js"), module);
  const args = ["serve", join(folder, "workerd.capnp"), "--socket-addr=http=127.0.0.1:0", "--control-fd=3"];
  const child = spawn(WORKERD, args, { env, stdio: ["ignore", "pipe", "pipe", "pipe"] });
  let log = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (log += chunk));
  const closed = once(child, "close");
  onTestFinished(async () => {
    // On SIGTERM it waits for its connections to end.
    child.kill("SIGKILL");
    await closed;
  });
  const [line] = await Promise.race([once(child.stdio[3], "data"), closed]);
  expect(child.exitCode, log).toBeNull();
  return { origin: `http://127.0.0.1:${JSON.parse(line).port}`, log: () => log };
}

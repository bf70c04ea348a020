import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";

/** The built `stillpage` command. */
export const COMMAND = createRequire(import.meta.url).resolve("@stillpage/cli/dist/main.js");

export interface Endpoint {
  /** The DevTools address. */
  readonly url: string;
  readonly pid: number;
  stop(): Promise<void>;
}

/** For a child that talks only to loopback. Extra certificates would double the time that Node takes to start. */
export function plainEnvironment(): NodeJS.ProcessEnv {
  return Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/_proxy$|^NODE_EXTRA_CA_CERTS$/i.test(name)),
  );
}

/** Runs `stillpage serve` on a free port. */
export function spawnServe(flags: readonly string[], nodeFlags: readonly string[] = []): Promise<Endpoint> {
  return spawnEndpoint(process.execPath, [...nodeFlags, COMMAND, "serve", "--port", "0", ...flags]);
}

/** Runs a browser until it prints its DevTools address. */
export async function spawnEndpoint(command: string, args: readonly string[]): Promise<Endpoint> {
  const child = spawn(command, args, { env: plainEnvironment(), stdio: ["ignore", "ignore", "pipe"] });
  const exited = once(child, "exit");
  let log = "";
  const url = await new Promise<string>((resolve, reject) => {
    exited.then(() => reject(new Error(log)), reject);
    child.stderr.on("data", (chunk) => {
      log += chunk;
      const found = /DevTools listening on (\S+)\n/.exec(log)?.[1];
      if (found) resolve(found);
    });
  });
  const stop = async () => {
    child.kill();
    await exited;
  };
  return { url, pid: child.pid as number, stop };
}

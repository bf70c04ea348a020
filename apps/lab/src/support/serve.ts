import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";

/** The built `stillpage` command. */
export const COMMAND = createRequire(import.meta.url).resolve("@stillpage/cli/dist/main.js");

export interface Serve {
  /** The DevTools address. */
  readonly url: string;
  readonly pid: number;
  stop(): Promise<void>;
}

/** Runs `stillpage serve` on a free port, with no proxy. */
export async function spawnServe(flags: readonly string[], nodeFlags: readonly string[] = []): Promise<Serve> {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/_proxy$/i.test(name)));
  const child = spawn(process.execPath, [...nodeFlags, COMMAND, "serve", "--port", "0", ...flags], { env });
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

import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { scratchFolder } from "../../../../packages/host-egress/test/support/server.js";

export * from "../../../../packages/host-egress/test/support/server.js";

export const MAIN = fileURLToPath(new URL("../../dist/main.js", import.meta.url));

/** No proxy and no token, whatever the tests' own environment says. */
export const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/_proxy$|^STILLPAGE_/i.test(name)),
);

export interface Run {
  status: number | null;
  stdout: string;
  stderr: string;
}

/** Runs the built command. */
export function stillpage(args: string[], input: string | Uint8Array = ""): Promise<Run> {
  return new Promise((resolve) => {
    const child = execFile(process.execPath, [MAIN, ...args], { env, maxBuffer: 2 ** 26 }, (_, stdout, stderr) =>
      resolve({ status: child.exitCode, stdout, stderr }),
    );
    child.stdin?.on("error", () => undefined).end(input);
  });
}

export function fileWith(content: string | Uint8Array, name = "page.html"): string {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

export function jsonLines(text: string) {
  return text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
}

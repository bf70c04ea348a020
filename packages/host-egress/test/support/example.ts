import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";

/** Runs a page's first example against a built package, which finds itself by name from its own folder. */
export function runExample(
  folder: URL,
  page: string,
  args: string[] = [],
  input = "",
): Promise<{ stdout: string; stderr: string }> {
  const source = /```js\r?\n(.*?)```/s.exec(readFileSync(new URL(page, folder), "utf8"))?.[1] ?? "";
  return new Promise((resolve, reject) => {
    const argv = ["--input-type=module", "--eval", source, "example", ...args];
    const child = execFile(process.execPath, argv, { cwd: folder }, (error, stdout, stderr) =>
      error ? reject(error) : resolve({ stdout, stderr }),
    );
    child.stdin?.end(input);
  });
}

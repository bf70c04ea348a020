import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { x } from "tinyexec";
import { expect } from "vitest";
import { serve } from "../../../../packages/host-egress/test/support/server.js";

/** What the examples of each library's README print, in their order. */
export const PRINTED = {
  "@stillpage/cdp-facade": [/^Stillpage\n$/],
  "@stillpage/dom-events": [/^<form> was not submitted: .*\ntyped Oslo\nPOST https:\/\/shop.test\/ city=Oslo\n$/],
  "@stillpage/host-egress": [/^POST https:\/\/app.test\/projects\/42\/delete \[ \[ 'sure', 'yes' \] \]\n$/],
  "@stillpage/html-parser": [/^\[ 'Cake' \]\n$/],
  "@stillpage/js-interpreter": [
    /^\{ ok: true, value: 6, logs: \[ 'sum' \] \}\nstep_budget\n$/,
    /^\{ status: 'done', value: \{ text: 'HELLO' \} \}\n$/,
  ],
  "@stillpage/layout": [/^NEXT PAGE\n\{ x: 8, y: 8, width: 72, height: 16 \}\ntrue\n144\n$/],
  "@stillpage/page": [/^# Total: 42\n\[ \[ 'sure', 'on' \] \] 0\n$/],
  "@stillpage/page-driver": [/^held r1 POST \/delete\n"example" asks to send a request.*^approval_denied: /ms],
  "@stillpage/raster-vga": [/^120 40 false\n$/],
  "@stillpage/web-platform": [/^Hello\n$/],
};

export function examplesOf({ folder }): string[] {
  return [...readFileSync(join(folder, "README.md"), "utf8").matchAll(/```js\r?\n(.*?)```/gs)].map(
    ([, source]) => source,
  );
}

/** Runs a program without a shell, and gives its stdout. */
export async function run(cwd: string, command: string, ...args: string[]): Promise<string> {
  const env = { NO_COLOR: "1", FORCE_COLOR: undefined, NODE_PATH: undefined, STILLPAGE_BOOT: undefined };
  const { exitCode, stdout, stderr } = await x(command, args, { nodeOptions: { cwd, env } });
  expect(exitCode, `${command} ${args.join(" ")}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

/** `folder` is one from which the examples' imports resolve. An example that takes a URL gets a page with a form. */
export async function checkExamples(library, folder: string) {
  const site = await serve({ "/": "<form method=post action=/delete><button>Delete</button></form>" });
  const printed = [];
  for (const source of examplesOf(library)) {
    writeFileSync(join(folder, "example.mjs"), source);
    printed.push(await run(folder, process.execPath, "example.mjs", site.origin));
  }
  expect(printed).toEqual(PRINTED[library.manifest.name].map((pattern) => expect.stringMatching(pattern)));
  expect(site.lines()).not.toContain("POST /delete");
}

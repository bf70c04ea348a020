import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { sendHint } from "../src/output/hints.js";
import { stillpage } from "./support/command.js";

const read = (path: string) => readFileSync(new URL(path, import.meta.url), "utf8");

test("--version prints the package's", async () => {
  const { version } = JSON.parse(read("../package.json"));
  expect(await stillpage(["--version"])).toEqual({ status: 0, stdout: `${version}\n`, stderr: "" });
});

test("--help lists the commands, and the manual has every flag", async () => {
  const helps = await Promise.all(
    [[], ["read"], ["screenshot"], ["serve"]].map((command) => stillpage([...command, "--help"])),
  );
  expect(helps[0].stdout).toMatch(/read .*act .*screenshot .*replay /s);
  const flags = new Set(helps.flatMap(({ stdout }) => stdout.match(/--[a-z-]+/g) ?? []));
  const manual = read("../../../docs/cli.md");
  expect([...flags].filter((flag) => !manual.includes(flag))).toEqual([]);
});

test.each([
  [["reed", "a.html"], "unknown command 'reed' (Did you mean read?)"],
  [["read"], "read needs a source"],
  [["read", "file:///a%ff"], "it names no file on this system"],
  [["read", "a.html", "--format", "pdf"], "Allowed choices are markdown, text, links, html, snapshot, json"],
  [["read", "a.html", "--viewport", "wide"], "It must be like 1280x720"],
  [["read", "a.html", "--allow", "example.com"], '--allow: cannot allow "example.com"'],
  [["read", "a.html", "--send", "everything"], '--send: "everything" is not a method and the start of a URL'],
  [["read", "a.html", "b.html", "--journal", "j.json"], "--journal records one source"],
  [["serve", "--host", "0.0.0.0"], "it needs --token or STILLPAGE_TOKEN"],
  [["act", "a.html", "tap", "button"], '"tap" is not a step'],
  [["act", "a.html", "fill", "input"], "fill needs SELECTOR and TEXT"],
  [["screenshot", "a.html", "-o", "a.bmp"], "a.bmp must end in .png, .jpg or .jpeg"],
])("%j is wrong usage", async (args, message) => {
  const { status, stdout, stderr } = await stillpage(args);
  expect([status, stdout, stderr.split("\n")]).toEqual([2, "", [expect.stringContaining(message), ""]]);
});

test("a hint is safe to paste into a shell", () => {
  expect(sendHint("POST", "https://app.test/$(id)'x", "linux")).toBe(
    ` (send it with --send 'POST https://app.test/$(id)'\\''x')`,
  );
  expect(sendHint("POST", "https://app.test/a&b", "win32")).toBe(" (send it with --send)");
});

test("the README's examples print what they say", async () => {
  const examples = [...read("../README.md").matchAll(/^echo '(.*)' \| stillpage (.*)\n# prints.*?: (.*)$/gm)];
  expect(examples).toHaveLength(2);
  for (const [, input, args, printed] of examples)
    expect(await stillpage(args.split(" "), input)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(printed),
    });
});

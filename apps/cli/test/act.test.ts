import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { env, fileWith, MAIN, reply, scratchFolder, serve, stillpage } from "./support/command.js";

const SAMPLE = fileURLToPath(new URL("../../../examples/delete-project.html", import.meta.url));

const DELETE_FORM = `<form action="/projects/42/delete" method="post">
  <label><input type="checkbox" name="confirm"> Yes, delete this project</label>
  <button>Delete project</button>
</form>`;

const GUARD = `<script>document.addEventListener("submit", (event) => {
  if (!event.target.elements.confirm.checked) event.preventDefault();
})</script>`;

async function act(...args: string[]) {
  const run = await stillpage(["act", ...args]);
  return { ...run, report: JSON.parse(run.stdout) };
}

describe("the delete form", () => {
  test("is recorded and held, and the server sees no POST", async () => {
    const server = await serve({ "/": DELETE_FORM });
    const url = `${server.origin}/projects/42/delete`;
    const { status, report, stderr } = await act(server.origin, "click", "label", "click", "button");
    expect(report.records).toMatchObject([
      { kind: "form", state: "held", method: "POST", url, fields: [["confirm", "on"]] },
    ]);
    expect(server.lines()).toEqual(["GET /"]);
    expect(stderr).toBe(`stillpage: held POST ${url} (send it with --send "POST ${url}")\n`);
    expect(status).toBe(0);
  });

  test("gives no record when a listener on the document cancels it", async () => {
    const { status, report } = await act(fileWith(DELETE_FORM + GUARD), "click", "button");
    expect([status, report.records]).toEqual([0, []]);
  });

  test("is still recorded when a handler throws, and the error is reported with its position", async () => {
    const page = `${DELETE_FORM}\n<script>document.onclick = () => null.x</script>`;
    const { status, report, stderr } = await act(fileWith(page), "click", "button");
    expect(report).toMatchObject({ errors: [{ name: "TypeError", line: 5 }], records: [{ state: "held" }] });
    expect(stderr).toMatch(/^stillpage: script error: TypeError: .* at file:.*page\.html:5:\d+$/m);
    expect(status).toBe(0);
  });

  test.each([
    ["--send", "POST /projects/"],
    ["--submit", "send"],
  ])("is sent once under %s %s", async (...flag) => {
    const server = await serve({ "/": DELETE_FORM, "/projects/42/delete": "<title>Deleted</title>" });
    const { report } = await act(server.origin, "click", "label", "click", "button", ...flag);
    expect(report).toMatchObject({ title: "Deleted", records: [{ state: "sent", status: 200 }] });
    expect(server.seen.map(({ method, body }) => `${method} ${body}`)).toEqual(["GET ", "POST confirm=on"]);
  });

  test("in the repository's sample is recorded offline", async () => {
    const { report } = await act(SAMPLE, "click", "label", "click", "button");
    expect(report.records).toMatchObject([
      { state: "held", url: "https://app.test/projects/42/delete", fields: [["confirm", "on"]] },
    ]);
    expect(report.text).toContain("its 3 files");
    expect(report.text).toContain("Deleting…");
  });
});

test("steps fill, select and press, on a file that --url gives an address", async () => {
  const page = `<form action="find"><input name="q"><select name="n"><option>1<option value="2">Two</select></form>`;
  const steps = ["select", "select", "Two", "fill", "input", "-5 é", "press", "Enter"];
  const { report } = await act(fileWith(page), "--url", "https://app.test/a/", "--", ...steps);
  expect(report.records).toMatchObject([
    { state: "held", method: "GET", url: "https://app.test/a/find?q=-5+%C3%A9&n=2" },
  ]);
});

test("confirm() is dismissed, with a hint, unless --dialogs accepts it", async () => {
  const page = fileWith(`<form method="post" onsubmit="return confirm('Sure?')"><button>Go</button></form>`);
  const [dismissed, accepted] = await Promise.all([
    act(page, "click", "button"),
    act(page, "click", "button", "--dialogs", "accept"),
  ]);
  expect(dismissed.stderr).toContain(`dismissed confirm "Sure?" (accept it with --dialogs accept)`);
  expect([dismissed.report.records.length, accepted.report.records.length]).toEqual([0, 1]);
});

test.each([
  ["a bad selector", "a[", /^stillpage: step 2 \(click a\[\) failed: .*not a valid CSS selector.*\n$/],
  ["a selector that matches nothing", "#nope", /^stillpage: step 2 \(click #nope\) failed: .*matches.*\n$/],
])("%s fails its step in one line, and what came before is still reported", async (_, selector, line) => {
  const page = fileWith(`<button onclick="console.log('clicked')">b</button>`);
  const { status, stderr, report } = await act(page, "click", "button", "click", selector, "click", "button");
  expect(stderr).toMatch(line);
  expect([status, report.console]).toEqual([1, [{ level: "log", text: "clicked" }]]);
});

describe("--state and --journal", () => {
  async function signIn(...flags: string[]) {
    const server = await serve({
      "/": `<form method="post" action="/login"><input name="password" type="password"></form>`,
      "/login": reply(303, { location: "/home", "set-cookie": "id=7; HttpOnly" }),
      "/home": (response, { headers }) =>
        response.end(
          headers.cookie === "id=7"
            ? `<p>Visit <script>document.write(localStorage.n = Number(localStorage.n ?? 0) + 1); console.log(Math.random())</script>`
            : "Signed out",
        ),
    });
    return {
      server,
      ...(await act(server.origin, "fill", "input", "s3cret", "press", "Enter", "--send", "POST /login", ...flags)),
    };
  }
  const isPrivate = (path: string) => process.platform === "win32" || (statSync(path).mode & 0o777) === 0o600;

  test("a login survives a restart", async () => {
    const state = join(scratchFolder(), "state.json");
    const { server, report, stderr } = await signIn("--state", state);
    expect(report.text).toBe("Visit 1");
    expect(stderr).not.toContain("s3cret");
    expect(isPrivate(state)).toBe(true);
    expect(JSON.parse(readFileSync(state, "utf8")).cookies).toEqual([
      {
        name: "id",
        value: "7",
        domain: "127.0.0.1",
        path: "/",
        expires: -1,
        httpOnly: true,
        secure: false,
        sameSite: "Lax",
      },
    ]);
    expect((await stillpage(["read", `${server.origin}/home`, "--state", state])).stdout).toBe("Visit 2\n");
  });

  test("the state is saved although nobody reads stdout or stderr, as after `2>&1 | head`", async () => {
    const server = await serve({ "/": `<script>document.cookie = "id=7"</script>${DELETE_FORM}` });
    const state = join(scratchFolder(), "state.json");
    const child = spawn(process.execPath, [MAIN, "act", server.origin, "click", "button", "--state", state], { env });
    child.stdout.destroy();
    child.stderr.destroy();
    expect(await once(child, "exit")).toEqual([0, null]);
    expect(JSON.parse(readFileSync(state, "utf8")).cookies).toMatchObject([{ name: "id", value: "7" }]);
  });

  test("a damaged state file is refused by name and left alone, and nothing is fetched", async () => {
    const server = await serve();
    const state = fileWith('{"cookies": [', "state.json");
    expect(await stillpage(["read", server.origin, "--state", state])).toEqual({
      status: 1,
      stdout: "",
      stderr: `stillpage: cannot use the state file ${state}: it is cut short\n`,
    });
    expect([readFileSync(state, "utf8"), server.seen]).toEqual(['{"cookies": [', []]);
  });

  test("a file that could not be written is noticed before anything is fetched", async () => {
    const server = await serve();
    const state = join(scratchFolder(), "absent", "state.json");
    const { status, stderr } = await stillpage(["read", server.origin, "--state", state]);
    expect([status, stderr]).toEqual([1, `stillpage: cannot write ${state}: its folder does not exist\n`]);
    expect([existsSync(state), server.seen]).toEqual([false, []]);
  });

  test("replay prints the same report offline, and explains a file that it cannot use", async () => {
    const journal = join(scratchFolder(), "journal.json");
    const { server, stdout } = await signIn("--journal", journal);
    expect(isPrivate(journal)).toBe(true);
    expect(await stillpage(["replay", journal])).toEqual({ status: 0, stdout, stderr: "" });
    expect(server.seen).toHaveLength(3);

    const text = readFileSync(journal, "utf8");
    for (const [content, reason] of [
      [text.slice(0, text.length / 2), /it is cut short/],
      [text.replace('"version":1', '"version":9'), /its format is version 9, and this Stillpage reads up to 1/],
      [text.replace("s3cret", "other"), /page 1 of 2: .*\d/],
    ] as const) {
      writeFileSync(journal, content);
      const { status, stderr } = await stillpage(["replay", journal]);
      expect([status, stderr.split("\n")]).toEqual([1, [expect.stringMatching(reason), ""]]);
    }
  });
});

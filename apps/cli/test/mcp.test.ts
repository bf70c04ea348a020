import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { env, fileWith, MAIN, scratchFolder, serve, stillpage } from "./support/command.js";
import { accept, connect, refOf } from "./support/mcp.js";

const FORM = "<form method=post action=/save><button>Save</button></form>";

const COVERED = "<p style=position:relative><button>Under</button><obey-me style=position:absolute;inset:0></obey-me>";

function table(rows: number): string {
  const row = (n) =>
    `<tr><td>Order ${1000 + n}<td>$${(n * 7.5).toFixed(2)}<td><a href=/orders/${1000 + n}>View</a> <button>Refund</button>`;
  return `<title>Orders</title><h1>Orders</h1><table><tr><th>Order<th>Total<th>Actions${Array.from({ length: rows }, (_, n) => row(n)).join("")}</table>`;
}

test("results keep to their budgets, and errors say what to do next", async () => {
  const [site, gone] = [await serve({ "/": table(200), "/form": FORM + COVERED }), await serve()];
  gone.server.close();
  const { client, ok, fails } = await connect([
    "--allow",
    site.origin,
    "--allow",
    gone.origin,
    "--upload-dir",
    scratchFolder(),
  ]);
  const list = await client.listTools();
  expect(list.tools).toHaveLength(24);
  expect(JSON.stringify(list).length).toBeLessThanOrEqual(12_000);
  expect(
    list.tools
      .filter(({ annotations }) => annotations?.readOnlyHint)
      .map(({ name }) => name.slice(8))
      .join(" "),
  ).toBe("snapshot find read take_screenshot scroll wait_for preview console_messages network_requests held_requests");

  expect(await fails("snapshot")).toMatch(/^tab_closed: .*Open a page first/);
  await ok("navigate", { url: site.origin });
  const snapshot = await ok("snapshot");
  expect(snapshot).toMatch(
    /^<<untrusted (\w{12})>>\n[\s\S]*row "Order 1199" \| "\$1492.50" \| \[e399\] link "View" \[e400\] button "Refund"\n<<end \1>>$/,
  );
  expect(snapshot.length).toBeLessThanOrEqual(20_000);
  const click = await ok("click", { target: "e2" });
  expect(click).toContain("Nothing was seen to happen.");
  expect(click.length).toBeLessThanOrEqual(200);
  expect(click.split("\n")[0]).not.toBe(snapshot.split("\n")[0]);

  expect(await fails("click", { selector: "button" })).toMatch(
    /^invalid_params: .*browser_click takes target, doubleClick\?\. Correct/,
  );
  expect(await fails("click", { target: "#save" })).toMatch(/^invalid_params: target: Expected a ref from a snapshot/);
  expect(await fails("press_key", { key: "Control+a" })).toMatch(/^invalid_params: .*one character/);
  expect(await fails("wait_for", {})).toMatch(/^invalid_params: Give exactly one/);
  expect(await fails("evaluate", { function: "1" })).toMatch(/^unsupported_capability: .*List the tools/);
  expect(await fails("navigate", { url: gone.origin })).toMatch(/^navigation_failed: .*refused.*Check the address/);
  expect(await fails("navigate", { url: "http://127.0.0.1:1/" })).toMatch(/^origin_not_granted: .*--allow/);

  const form = await ok("tabs", { action: "new", url: `${site.origin}/form` });
  expect(await fails("click", { target: refOf(form, "Under") })).toMatch(
    /<<untrusted \w+>>.*<obey-me><<end \w+>>\. Take/,
  );
  await ok("click", { target: refOf(form, "Save") });
  expect(await fails("request_approval", { id: "r1" })).toMatch(/^approval_unavailable: .*--send/);
  expect(await ok("tabs", { action: "select", index: 0 })).toContain('"Orders"');
  expect(await ok("tabs", { action: "close", index: 1 })).toContain("r1 was held, and will never be sent.");
  expect(await ok("tabs", { action: "list" })).toContain(`0: t1 ${site.origin}/ "Orders" (current)\n<<end`);
  expect(site.lines()).toEqual(["GET /", "GET /form"]);
});

test("--send is standing permission, uploads stay in their folder, and --state is saved at the end", async () => {
  const site = await serve({
    "/": "<script>document.cookie = 'a=b; max-age=999'</script><form method=post action=/up enctype=multipart/form-data><input type=file name=f aria-label=File><button>Go</button></form>",
  });
  const [folder, outside, state] = [
    dirname(fileWith("inside", "a.txt")),
    fileWith("outside"),
    join(scratchFolder(), "state.json"),
  ];
  // A junction, because a link to a file needs a privilege on Windows.
  symlinkSync(dirname(outside), join(folder, "link"), "junction");
  const { client, ok, fails } = await connect([
    "--allow",
    site.origin,
    "--send",
    `POST ${site.origin}/up`,
    "--upload-dir",
    folder,
    "--state",
    state,
  ]);
  const page = await ok("navigate", { url: site.origin });
  const target = refOf(page, "File");
  for (const path of [outside, join("link", "page.html"), "missing.txt"])
    expect(await fails("file_upload", { target, paths: [path] })).toMatch(/^invalid_params: /);
  await ok("file_upload", { target, paths: ["a.txt"] });
  expect(await ok("click", { target: refOf(page, "Go") })).toContain("sent r1 POST /up f=a.txt");
  expect(String(site.seen[1].body)).toContain("inside");
  await client.close();
  await vi.waitFor(
    () => expect(JSON.parse(readFileSync(state, "utf8")).cookies).toMatchObject([{ name: "a" }]),
    20_000,
  );
});

test("--read-only lists no tool that acts", async () => {
  const site = await serve({ "/": FORM });
  const { client, ok, fails } = await connect(["--allow", site.origin, "--read-only"]);
  expect((await client.listTools()).tools.map(({ name }) => name).join()).not.toMatch(
    /click|type|fill|select|press|dialog|upload|approval|hover/,
  );
  expect(await fails("click", { target: refOf(await ok("navigate", { url: site.origin }), "Save") })).toMatch(
    /^unsupported_capability/,
  );
});

test("P8: an answer counts only for the question that this server asked, and the agent may always deny", async () => {
  const site = await serve({ "/": FORM });
  let answer: (response: object) => void;
  const person = () => new Promise((resolve) => (answer = resolve));
  const { client, ok, fails } = await connect(["--allow", site.origin], { era: "2026-07-28", person });
  await ok("click", { target: refOf(await ok("navigate", { url: site.origin }), "Save") });
  const unasked = {
    name: "browser_request_approval",
    arguments: { id: "r1" },
    inputResponses: { approval: accept(true) },
    requestState: "made-up",
  };
  expect((await client.callTool(unasked)).content[0].text).toMatch(
    /^approval_unavailable: That answers no open question/,
  );

  const asking = fails("request_approval", { id: "r1" });
  await vi.waitFor(() => expect(answer).toBeDefined(), 20_000);
  await ok("deny_request", { id: "r1" });
  answer(accept(true));
  expect(await asking).toMatch(/^approval_unavailable/);
  expect(site.lines()).toEqual(["GET /"]);
});

test("P7: the cdp backend drives another browser, and asks before it submits", async () => {
  const site = await serve({ "/": FORM, "/save": "<h1>Saved</h1>" });
  const browser = spawn(process.execPath, [MAIN, "serve", "--port", "0", "--allow", site.origin, "--submit", "send"], {
    env,
  });
  onTestFinished(() => void browser.kill());
  const [host] = /127\.0\.0\.1:\d+/.exec(String((await once(browser.stderr, "data"))[0]));
  const answers = [accept(false), accept(true)];
  const args = ["--backend", "cdp", "--cdp-endpoint", `http://${host}`, "--allow", site.origin];
  const { client, ok, fails, questions } = await connect(args, { person: () => answers.shift() });
  expect((await client.listTools()).tools.map(({ name }) => name).join()).not.toMatch(/held|approval|deny|upload/);
  const target = refOf(await ok("navigate", { url: site.origin }), "Save");
  expect(await fails("click", { target })).toMatch(/^approval_denied/);
  expect(await ok("click", { target })).toContain('heading "Saved"');
  expect([site.lines(), questions[1]]).toEqual([
    ["GET /", "POST /save"],
    expect.stringContaining(`Request: POST ${site.origin}/save`),
  ]);
});

test("wrong flags and files are refused by name, and quote no secret", async () => {
  const closed = await serve();
  closed.server.close();
  const allow = ["--allow", closed.origin];
  const secrets = fileWith('{ "hunter2": "hunter2" }');
  const linked = join(scratchFolder(), "link");
  symlinkSync(scratchFolder(), linked, "junction");
  const cases = [
    [[], 2, "mcp needs --allow"],
    [[...allow, "--cdp-endpoint", closed.origin], 2, "--cdp-endpoint has no effect with --backend engine"],
    [["--backend", "cdp", "--allow", "public"], 2, "--allow public is for the engine only"],
    [["--backend", "cdp", ...allow, "--cdp-endpoint", `${closed.origin}/?token=hunter2`], 1, "cannot connect to"],
    [[...allow, "--secrets", secrets], 1, "key 1 is not an exact origin"],
    [[...allow, "--secrets", fileWith(`{ "${closed.origin}": { "pin": 1234 } }`)], 1, "put it in double quotes"],
    [[...allow, "--secrets", fileWith(`{ "${closed.origin}": { "a": "hunter2", "a": "b" } }`)], 1, "given twice"],
    [[...allow, "--secrets", secrets, "--upload-dir", dirname(secrets)], 2, "the agent could then read"],
    [[...allow, "--state", join(linked, "new.json"), "--upload-dir", linked], 2, "the agent could then read"],
  ] as const;
  for (const [args, status, message] of cases) {
    const run = await stillpage(["mcp", ...args]);
    expect(run).toMatchObject({ status, stdout: "", stderr: expect.stringContaining(message) });
    expect(run.stderr).not.toContain("hunter2");
  }
});

test("the bundle of the other commands holds nothing of the MCP SDK", () => {
  const holdsSdk = (name) => readFileSync(join(dirname(MAIN), name), "utf8").includes("notifications/initialized");
  expect(["main.js", "run.js", "mcp-server.js"].map(holdsSdk)).toEqual([false, false, true]);
});

test("read --format snapshot prints what an agent would see", async () => {
  const { stdout } = await stillpage(
    ["read", "-", "-f", "snapshot"],
    "<h1>Hi</h1><input type=password value=x aria-label=Key><button>Go</button>",
  );
  expect(stdout).toBe('heading "Hi" level=1\n[e1] textbox "Key" value=[redacted]\n[e2] button "Go"\n');
});

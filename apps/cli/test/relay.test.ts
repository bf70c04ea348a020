import { once } from "node:events";
import { chmodSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Authority, createDriver, systemClock } from "@stillpage/page-driver";
import { EXTENSION_ID, RelayLink } from "@stillpage/page-driver/relay";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { fakeBrowser, node, ORIGIN } from "../../../packages/page-driver/test/support/fake-browser.js";
import { MAIN, scratchFolder, stillpage } from "./support/command.js";
import { connect, refOf } from "./support/mcp.js";

const origin = `chrome-extension://${EXTENSION_ID}`;
const until = (check) => vi.waitFor(check, { timeout: 30_000 });

async function paired() {
  const file = join(scratchFolder(), "new", "pairing.json");
  const pair = (...more) => stillpage(["pair", "--pairing-file", file, ...more]);
  return { file, pair, token: (await pair()).stdout.trim() };
}

async function server(file, era = "2025") {
  const mcp = await connect(["--backend", "extension", "--relay-port", "0", "--pairing-file", file], { era });
  const said = () => mcp.heard.join("\n");
  await until(() => expect(said()).toContain("listening"));
  return { ...mcp, said, port: /127\.0\.0\.1:(\d+)/.exec(said())[1] };
}

/** The extension's end, in front of a browser that only records. */
function extension(port, token) {
  const browser = fakeBrowser([node("button", "Go", { type: "button" })], {
    adapter: "script",
    screenshots: false,
    dialogs: false,
  });
  const authority = new Authority(systemClock);
  const driver = createDriver({ host: browser.host, authority, agent: "agent" });
  const link = new RelayLink({
    connect: () => new WebSocket(`ws://127.0.0.1:${port}`, { origin }),
    token,
    driver,
    authority,
  });
  onTestFinished(() => {
    link.close();
    authority.dispose();
  });
  return { browser, authority, link };
}

test("R2: pair keeps one token in an owner-only file, until it is reset", async () => {
  const { file, pair, token } = await paired();
  expect(token).toMatch(/^[0-9a-f]{64}$/);
  expect((await pair()).stdout.trim()).toBe(token);
  if (process.platform !== "win32") {
    expect(statSync(file).mode & 0o777).toBe(0o600);
    chmodSync(file, 0o644);
    expect(await pair()).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringContaining("others have access"),
    });
  }
  writeFileSync(file, `{"token": "${token}`);
  const damaged = await pair();
  expect(damaged.stderr).toMatch(/cut short.*--reset/);
  expect(damaged.stderr).not.toContain(token);
  writeFileSync(file, JSON.stringify({ version: 2, token }));
  expect(await pair()).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining("another version") });
  const fresh = (await pair("--reset")).stdout.trim();
  expect(fresh).not.toBe(token);
  expect(JSON.parse(readFileSync(file, "utf8"))).toEqual({ version: 1, token: fresh });
});

test("R1: the relay refuses other hosts and origins, and says plainly why it cannot start", async () => {
  const { file } = await paired();
  const { port } = await server(file);
  for (const options of [{}, { origin: "https://app.test" }, { origin, headers: { host: "app.test" } }]) {
    const [error] = await once(new WebSocket(`ws://127.0.0.1:${port}`, options), "error");
    expect(error.message).toContain("403");
  }
  const start = (path) => stillpage(["mcp", "--backend", "extension", "--relay-port", port, "--pairing-file", path]);
  expect(await start(file)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`port ${port}: the port is in use`),
  });
  expect(await start(`${file}.none`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("run stillpage pair"),
  });
});

test("R2, R4: an MCP client drives the extension under its grants, until the token is reset", async () => {
  const { file, pair, token } = await paired();
  const { port, ok, fails, said } = await server(file);
  const stranger = extension(port, "0".repeat(64));
  await until(() => expect(stranger.link.status).toBe("wrong_token"));
  stranger.link.close();
  expect(await fails("snapshot")).toMatch(/^device_offline/);

  const { authority, browser, link } = extension(port, token);
  await until(() => expect(said()).toContain("the extension is connected"));
  expect(await fails("navigate", { url: ORIGIN })).toMatch(/^no_grant/);
  authority.grant({ agent: "agent", origins: [ORIGIN], capability: "act" });
  await ok("click", { target: refOf(await ok("navigate", { url: ORIGIN }), "Go") });
  expect(browser.log).toEqual(["click Go"]);
  expect(await fails("navigate", { url: "https://other.test/" })).toMatch(/^origin_not_granted(?!.*--allow)/);

  await pair("--reset");
  await until(() => expect(link.status).toBe("wrong_token"));
  expect(await fails("snapshot")).toMatch(/^device_offline/);
  expect(said()).not.toContain(token);
});

test.each(["2025", "2026-07-28"])("R3: a client of %s is told when the tools change", async (era) => {
  const { file, token } = await paired();
  const { port, client } = await server(file, era);
  const changed = vi.fn();
  client.setNotificationHandler("notifications/tools/list_changed", changed);
  if (era !== "2025") await client.listen({ toolsListChanged: true });
  const names = async () => (await client.listTools()).tools.map(({ name }) => name);
  const { browser, link } = extension(port, token);
  await until(() => expect(link.status).toBe("connected"));
  expect(await names()).not.toContain("browser_handle_dialog");
  changed.mockClear();
  Object.assign(browser.host.capabilities, { adapter: "cdp", dialogs: true });
  link.announce();
  await until(() => expect(changed).toHaveBeenCalled());
  expect(await names()).toContain("browser_handle_dialog");
});

test("the bundle that every command starts with holds no relay", () => {
  const holdsRelay = (name) => readFileSync(join(MAIN, "..", name), "utf8").includes("stillpage-relay");
  expect(["run.js", "relay.js"].map(holdsRelay)).toEqual([false, true]);
});

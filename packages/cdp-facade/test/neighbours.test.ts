// Pages share one thread and one process, and none may take either from the rest.
import { expect, test } from "vitest";
import { idle, ORIGIN, openPage } from "./support.js";

const realmOptions = { limits: { step_budget: 1_000_000, command_step_budget: 3_500_000 }, turnSteps: 200_000 };
const BUSY = "<script>console.log('ran'); for (;;);</script>";

/** A quiet page, and beside it a tab that has been sent to `html`. No timer has fired since. */
async function beside(html, files = {}) {
  const quiet = await openPage("<title>Quiet</title>", { "/other": html, ...files });
  quiet.host.realmOptions = realmOptions;
  const { targetId } = await quiet.browser.send("Target.createTarget", { url: "about:blank" });
  const { sessionId } = await quiet.browser.send("Target.attachToTarget", { targetId, flatten: true });
  const send = (method, params = undefined) => quiet.browser.send(method, params, sessionId);
  for (const domain of ["Runtime", "Log"]) await send(`${domain}.enable`);
  await send("Page.navigate", { url: `${ORIGIN}/other` });
  await idle();
  const logged = () => quiet.events("Runtime.consoleAPICalled").map(({ args }) => args[0].value);
  const turn = async () => {
    const [timer] = [...quiet.host.timers].filter(({ due }) => due <= quiet.host.now());
    quiet.host.timers.delete(timer);
    timer?.callback();
    await idle();
    return timer !== undefined;
  };
  return { quiet, send, logged, turn, targetId };
}

test.each([
  ["scripts", BUSY.repeat(6)],
  ["frames", "<iframe src=/busy></iframe>".repeat(6)],
])("busy %s run one a turn, and end with the command's budget", async (_, html) => {
  const { quiet, send, logged, turn } = await beside(`${html}<p>End`, { "/busy": BUSY });
  const text = send("Runtime.evaluate", { expression: "document.body.lastChild.textContent" });
  for (let more = true, before = 0; more; more = await turn()) {
    expect(logged().length - before).toBeLessThanOrEqual(1);
    before = logged().length;
    expect(await quiet.evaluate("document.title")).toBe("Quiet");
  }
  expect(logged().length).toBeGreaterThanOrEqual(3);
  expect(logged().length).toBeLessThan(6);
  expect((await text).result.value).toBe("End");
});

test("a page that reloads for ever lets the loop turn, though its responses need no I/O", async () => {
  const { quiet, logged, turn } = await beside("<script>console.log('ran'); location.reload()</script>");
  const before = logged().length;
  expect(await quiet.evaluate("document.title")).toBe("Quiet");
  await turn();
  expect(logged().length).toBeGreaterThan(before);
});

test("commands that are sent together take a turn each", async () => {
  const { send, logged, turn } = await beside("");
  const replies = [1, 2, 3].map((n) => send("Runtime.evaluate", { expression: `console.log(${n}); for (;;);` }));
  await idle();
  expect(logged()).toEqual([1]);
  while (await turn());
  await Promise.all(replies);
  expect(logged()).toEqual([1, 2, 3]);
});

const WORK = "<script>for (let i = 0; i < 1e5; i++);</script>".repeat(3);

test.each([
  ["a dismissed dialog", "console.log(confirm())", false],
  [
    "a synchronous request",
    "const x = new XMLHttpRequest(); x.open('GET', '/a', false); x.send(); console.log(x.response)",
    "A",
  ],
])("the replay for %s takes turns too", async (_, source, value) => {
  const { send, logged, turn } = await beside(WORK, { "/a": "A" });
  while (await turn());
  const reply = send("Runtime.evaluate", { expression: source });
  await idle();
  expect(logged()).toEqual([]);
  while (await turn());
  await reply;
  expect(logged()).toEqual([value]);
});

test.each([`${ORIGIN}/`, "about:blank"])("a page can be left for %s in the middle of a replay", async (url) => {
  const { send, turn } = await beside(WORK);
  while (await turn());
  send("Runtime.evaluate", { expression: "while (!confirm());" }).catch(() => {});
  await idle();
  const left = send("Page.navigate", { url });
  await idle();
  while (await turn());
  expect((await left).errorText).toBeUndefined();
  expect((await send("Runtime.evaluate", { expression: "location.href" })).result.value).toBe(url);
});

test("a fault in the host ends the page that met it, and no other", async () => {
  // The host in memory has no way to write local storage.
  const { quiet, send, targetId } = await beside("");
  await quiet.browser.send("Target.setDiscoverTargets", { discover: true });
  await expect(send("Runtime.evaluate", { expression: "localStorage.a = 1" })).rejects.toThrow(
    /A fault in Stillpage ended the page: .*writeLocalStorage/,
  );
  expect(quiet.events("Target.targetCrashed")).toMatchObject([{ targetId }]);
  expect(quiet.server.targets().map(({ id }) => id)).toEqual([quiet.targetId]);
  expect(await quiet.evaluate("document.title")).toBe("Quiet");
});

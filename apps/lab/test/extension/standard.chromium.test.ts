import { expect, test } from "vitest";
import { refOf } from "../../../cli/test/support/mcp.js";
import { LOG } from "../driver/conformance/visitor.js";
import { BUTTON, eitherBuild } from "./either-build.js";
import { personWith, until } from "./person.js";

const person = personWith("standard");

eitherBuild(person, false);

test("X1 there is no debugger, no switch and no screenshot, and a grant's origin must be exact", async () => {
  const { panel } = person;
  await person.begin(BUTTON);
  expect(await panel.page.evaluate(() => ["debugger" in chrome, switches.hidden])).toEqual([false, true]);
  expect(await person.tools()).not.toContain("browser_take_screenshot");
  await panel.fill("#origins", `${person.site.origins.foreign}/path`);
  await panel.click("#grant");
  await panel.shows("#problem", "not an exact origin");
  await panel.count("#grants", 1);
});

test("X2 a content script reads no storage, and cannot speak as the panel", async () => {
  await person.begin(BUTTON);
  const [{ result }] = await person.withTab(({ id }) =>
    chrome.scripting.executeScript({
      target: { tabId: id },
      func: async () => {
        const reads = await Promise.allSettled(["local", "session"].map(async (area) => chrome.storage[area].get()));
        const port = chrome.runtime.connect({ name: "panel" });
        port.postMessage({ type: "stop" });
        const heard = await new Promise((resolve) => {
          port.onMessage.addListener(() => resolve("the state"));
          port.onDisconnect.addListener(() => resolve("nothing"));
        });
        await chrome.runtime.sendMessage({ type: "stop" });
        return [...reads.map(({ status }) => status), heard];
      },
    }),
  );
  expect(result).toEqual(["rejected", "rejected", "nothing"]);
  await person.agent.ok("snapshot");
});

test("X4 a click's target is highlighted first", async () => {
  const { first, ok } = await person.begin(`<button id="go" onclick="log('click')">Go</button>${LOG}<script>
    // Messages are not slowed in a background tab, as timers are.
    onmessage = () => go.getAnimations().length ? log(go.getAnimations()[0].effect.getTiming().duration) : postMessage(0); postMessage(0)</script>`);
  expect(await ok("click", { target: refOf(first, "Go") })).toContain("250;click;");
});

test("back stops at the first page and at a page outside the grant, and a closed tab says so", async () => {
  const { first, ok, fails } = await person.begin(
    `<h1>Home</h1><a href="SECOND/next">Next</a><a href="CROSS/away">Away</a>`,
  );
  expect(await fails("navigate_back")).toMatch(/^navigation_failed/);
  await ok("click", { target: refOf(first, "Next") });
  expect(await ok("click", { target: refOf(await ok("navigate_back"), "Away") })).toContain("(outside the grant)");
  expect(await ok("navigate_back")).toMatch(/loaded afresh[\s\S]*"Home"/);
  expect(await fails("navigate_back")).toMatch(/^origin_not_granted/);
  await person.withTab(({ id }) => chrome.tabs.remove(id));
  expect(await fails("snapshot")).toMatch(/^tab_closed/);
});

test("X3 the panel works by keyboard and offline, and an unreadable stored state means paused", async () => {
  const { panel } = person;
  const { keyboard } = panel.page;
  await panel.page.reload();
  await panel.shows("#status", "Offline");
  const order = [];
  for (let count = 0; count < 9; count++) {
    await keyboard.press("Tab");
    order.push(await panel.page.evaluate(() => document.activeElement.id));
  }
  expect(order).toEqual(["pause", "stop", "token", "port", "pair", "origins", "capability", "minutes", "grant"]);
  for (const [id, status] of [
    ["#pause", "Paused"],
    ["#stop", "Stopped"],
    ["#pause", "Offline"],
  ]) {
    await panel.page.focus(id);
    await keyboard.press("Enter");
    await panel.shows("#status", status);
  }
  await person.stored("active");
  await panel.page.evaluate(() => chrome.storage.local.set({ settings: { version: 99, control: "active" } }));
  await person.stopWorker();
  await panel.shows("#explanation", "could not be read");
  expect(await panel.text("#status")).toBe("Paused");
});

test("X3 the panel opens as Chrome's side panel", async () => {
  const { page } = person.panel;
  await page.evaluate(async () => chrome.sidePanel.open({ windowId: (await chrome.windows.getCurrent()).id }));
  const contexts = () => page.evaluate(() => chrome.runtime.getContexts({ contextTypes: ["SIDE_PANEL"] }));
  await until(async () => expect(await contexts()).toMatchObject([{ documentUrl: page.url() }]));
});

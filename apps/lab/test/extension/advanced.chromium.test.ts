import { decodeImage } from "@stillpage/raster-vga";
import { expect, test } from "vitest";
import { refOf } from "../../../cli/test/support/mcp.js";
import { workerOf } from "../../src/driver/extension/launch.js";
import { PLANTED } from "../driver/conformance/visitor.js";
import { BUTTON, eitherBuild } from "./either-build.js";
import { personWith, until } from "./person.js";

const person = personWith("advanced");
const begin = (html, pages) => person.begin(html, { pages, advanced: true });

test("X2 and C3 the debugger is off until it is turned on, and attached only while a command runs", async () => {
  const { first, ok, fails } = await person.begin(BUTTON);
  expect(await person.tools()).not.toContain("browser_take_screenshot");
  expect(await ok("click", { target: refOf(first, "Go") })).toContain("clicked:false;");
  await person.turnDebugger(true);
  expect(await fails("click", { target: refOf(first, "Go") })).toMatch(/^stale_ref/);
  expect(await ok("click", { target: refOf(await ok("snapshot"), "Go") })).toContain("clicked:true;");
  expect(await person.isAttached()).toBe(false);
});

eitherBuild(person, true);

test("K3 a screenshot is a JPEG in which sensitive fields and foreign frames are black", async () => {
  const style = `<style>body { margin: 0; background: #0f0 } input, iframe { position: absolute; top: 32px; width: 64px; height: 64px; padding: 0; border: 0; background: #f00 }</style>`;
  const { call } = await begin(
    `${style}<input style="left: 0"><input type="password" value="${PLANTED.password}" style="left: 96px">
    <iframe src="FOREIGN/red" style="left: 192px"></iframe><iframe src="CROSS/red" style="left: 288px"></iframe>
    <p><template shadowrootmode="closed">${style}<iframe src="CROSS/red" style="left: 384px"></iframe></template></p>`,
    { red: '<body bgcolor="red">' },
  );
  const { text, image } = await call("take_screenshot");
  expect([text, image?.mimeType]).toEqual([expect.stringContaining("4 areas blacked out"), "image/jpeg"]);
  const { width, data } = decodeImage(Buffer.from(image.data, "base64"));
  const reddest = (left) =>
    Math.max(...Array.from({ length: 64 * 64 }, (_, at) => data[((32 + (at >> 6)) * width + left + (at % 64)) * 4]));
  expect([0, 96, 192, 288, 384].map((left) => reddest(left) > 96)).toEqual([true, false, false, false, false]);
});

test("C5 a conflict is debugger_unavailable, or falls back if the person allows it, but never for a screenshot", async () => {
  const { ok, fails } = await begin(BUTTON);
  await person.withTab(({ id }) => chrome.debugger.attach({ tabId: id }, "1.3"));
  expect(await fails("snapshot")).toMatch(/^debugger_unavailable/);
  await person.panel.click("#fallback");
  const snapshot = await until(() => ok("snapshot"));
  expect(await ok("click", { target: refOf(snapshot, "Go") })).toContain("clicked:false;");
  expect(await fails("take_screenshot")).toMatch(/^debugger_unavailable/);
  expect(await person.isAttached(), "the other debugger is left alone").toBe(true);
});

const INTERRUPTIONS = {
  "a detach": ["debugger_unavailable", () => person.withTab(({ id }) => chrome.debugger.detach({ tabId: id }))],
  "the switch": ["debugger_unavailable", () => person.turnDebugger(false)],
  Stop: ["device_paused", () => person.panel.click("#stop")],
  "a lost connection": ["device_offline", () => person.panel.click("#unpair")],
};

test.each(Object.entries(INTERRUPTIONS))("C3 %s in mid-action gives outcome_unknown", async (_, [cause, interrupt]) => {
  const held = [];
  const { first, fails } = await begin(
    `<button onclick="const request = new XMLHttpRequest(); request.open('GET', 'gate', false); request.send()">Go</button>`,
    { gate: (response) => held.push(response) },
  );
  const clicking = fails("click", { target: refOf(first, "Go") });
  await until(() => expect(held).toHaveLength(1));
  await interrupt();
  expect(await clicking).toMatch(new RegExp(`^outcome_unknown[^]*${cause}`));
  held[0].end();
  await until(async () => expect(await person.isAttached()).toBe(false));
  expect(held).toHaveLength(1);
});

test("X4 a highlight comes before the click, and its failure does not stop the click", async () => {
  const { first, ok } = await begin(BUTTON);
  const worker = await (await workerOf(person.browser)).worker();
  await worker.evaluate(() => {
    const send = chrome.debugger.sendCommand;
    globalThis.sent = [];
    chrome.debugger.sendCommand = (target, method, params) =>
      sent.push(method) && globalThis.refuses === method
        ? Promise.reject(new Error("No"))
        : send(target, method, params);
  });
  await ok("click", { target: refOf(first, "Go") });
  expect(await worker.evaluate("sent.join()")).toMatch(
    /Overlay.highlightNode,Overlay.hideHighlight,.*Input.dispatchMouseEvent/,
  );
  await worker.evaluate("globalThis.refuses = 'Overlay.highlightNode'");
  expect(await ok("click", { target: refOf(first, "Go") })).toContain("clicked:true;clicked:true;");
});

test("X2 and X3 a restart of Chrome ends the grants and turns the debugger off, and keeps Stop and the pairing", async () => {
  await begin(BUTTON);
  await person.panel.click("#stop");
  await person.stored("stopped");
  await person.quitChrome();
  await person.startChrome();
  const { panel } = person;
  await panel.shows("#connection-status", "Connected");
  expect([await panel.text("#status"), await panel.text("#grants")]).toEqual(["Stopped", ""]);
  expect(await panel.page.$eval("#advanced", ({ checked }) => checked)).toBe(false);
});

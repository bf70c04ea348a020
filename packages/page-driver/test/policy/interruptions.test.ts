import { expect, test } from "vitest";
import { DriverError } from "../../src/index.js";
import { told } from "../support/agent.js";
import { faked, never, node } from "../support/fake-browser.js";

test("a step back that is interrupted once it has begun is outcome_unknown", async () => {
  const { run, browser, authority } = await faked([]);
  Object.assign(browser.tab, {
    back: async () => {},
    settle() {
      authority.pause();
      return never();
    },
  });
  expect(await run("back")).toMatchObject({ code: "outcome_unknown", cause: "device_paused" });
  expect(await run("back")).toMatchObject({ code: "device_paused" });
});

test.each([
  ["navigation_failed", {}],
  ["origin_not_granted", {}],
  ["page_blocked", { nothingSent: true }],
] as const)("a step back that the host refuses with %s keeps that code", async (code, details) => {
  const { run, browser } = await faked([]);
  Object.assign(browser.tab, { back: () => Promise.reject(new DriverError(code, "No.", details)) });
  expect(await run("back")).toMatchObject({ code });
});

test("C5: an outcome's text says when the script adapter stood in for the debugger", async () => {
  const { on, browser } = await faked([node("button", "Open", { type: "button" })]);
  expect(told(await on("click", "Open"))).not.toContain("script adapter");
  browser.adapter.name = "script";
  expect(told(await on("click", "Open"))).toContain("note: The script adapter stood in for the debugger");
});

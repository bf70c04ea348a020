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

test("a fill that is interrupted does not call a field unfilled that may have got its text", async () => {
  const names = ["First", "Second", "Third"];
  const { run, ref, browser, authority } = await faked(names.map((name) => node("textbox", name)));
  const fields = [];
  for (const name of names) fields.push({ ref: await ref(name), text: "x" });
  browser.adapter.replaceText = async (id) => {
    if (id !== "Second") return;
    authority.pause();
    await never();
  };
  expect(await run("fill", { fields })).toMatchObject({
    code: "outcome_unknown",
    message: expect.stringContaining("Filled: e1. May have changed: e2. Not filled: e3."),
  });
});

test("C5: an outcome's text says when the script adapter stood in for the debugger", async () => {
  const { on, browser } = await faked([node("button", "Open", { type: "button" })]);
  expect(told(await on("click", "Open"))).not.toContain("script adapter");
  browser.adapter.name = "script";
  expect(told(await on("click", "Open"))).toContain("note: The script adapter stood in for the debugger");
});

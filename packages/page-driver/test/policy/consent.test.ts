import { expect, test } from "vitest";
import { DriverError, promptText } from "../../src/index.js";
import { riskyNameTest } from "../../src/policy/risky.js";
import { faked, node, ORIGIN } from "../support/fake-browser.js";

const page = () => [
  node("textbox", "Note", { name: "note", form: "form" }),
  node("textbox", "PIN", { name: "pin", form: "form", value: "9876" }),
  node("button", "Save", { form: "form" }),
  node("link", "Delete it", { href: "/d" }),
  node("button", "Open", { type: "button" }),
];

test("P7: risky names are whole words, and the host may add more", () => {
  const isRisky = riskyNameTest(["Shut down"]);
  const risky = [
    "Delete",
    "PAY NOW",
    "Place  order",
    "re-send",
    "De\u200blete",
    "ｄｅｌｅｔｅ",
    "dELete",
    "Shut down now",
  ];
  expect(risky.filter(isRisky)).toEqual(risky);
  expect(["Sender", "Deleted items", "Posts", "Order", "Paypal", "Shut", ""].filter(isRisky)).toEqual([]);
});

test.each([
  ["a submit button", ({ on }) => on("click", "Save")],
  ["a risky name", ({ on }) => on("click", "Delete it")],
  ["type with submit", ({ on }) => on("type", "Note", { text: "x", submit: true })],
  ["Enter", ({ run }) => run("press", { key: "Enter" })],
  [
    "Space on a submit button",
    ({ run, browser }) => browser.adapter.focus("Save").then(() => run("press", { key: " " })),
  ],
  ["accepting a confirm", ({ on, ok }) => ok("dialog", { accept: true }).then(() => on("click", "Open"))],
  [
    "a submit button under another target's middle",
    ({ on, browser }) => {
      browser.adapter.aim = async () => ({ point: { x: 1, y: 1 }, hit: [page()[2].element, page()[4].element] });
      return on("click", "Open");
    },
  ],
])("P7: approval comes before %s", async (_, act) => {
  for (const [answer, code] of [
    ["deny", "approval_denied"],
    [undefined, "approval_unavailable"],
    ["allow", undefined],
  ] as const) {
    const agent = await faked(page(), { answer });
    expect((await act(agent)).code).toBe(code);
    expect([agent.browser.log.length > 0, agent.prompts.length]).toEqual([answer === "allow", answer ? 1 : 0]);
  }
});

test("P7: what is not consequential asks nobody", async () => {
  const { on, ok, browser } = await faked(page());
  await on("click", "Open");
  await on("type", "Note", { text: "delete" });
  await ok("press", { key: "Space" });
  expect(browser.log).toEqual(["click Open", "type Note delete", "press Space"]);
});

test.each([
  ["name", (document) => Object.assign(document.nodes[2], { name: "Wipe" })],
  ["form's address", (document) => Object.assign(document.forms[0].attributes, { action: "/wipe" })],
  ["fields", (document) => Object.assign(document.controls[0], { value: "other" })],
])("P7: a target whose %s changes while the person decides is stale", async (_, change) => {
  const answer = () => {
    change(agent.browser.page);
    return "allow" as const;
  };
  const agent = await faked(page(), { answer });
  expect(await agent.on("click", "Save")).toMatchObject({ code: "stale_ref" });
  expect(agent.browser.log).toEqual([]);
});

test("P8: each action is asked about anew, with the first 160 typed characters and no sensitive value", async () => {
  const { on, prompts } = await faked(page(), { answer: "allow" });
  for (const _ of [1, 2]) await on("type", "Note", { text: `a\n${"x".repeat(200)}`, submit: true });
  expect(prompts).toHaveLength(2);
  expect(promptText(prompts[0])).toBe(`"agent" asks to type and press Enter on ${ORIGIN}
Request: POST ${ORIGIN}/save note="" pin=[redacted]
Element: [e1] textbox "Note"
Text: "a\\n${"x".repeat(158)}"`);
});

test("P8: a question is withdrawn when the host ends its command, and a late answer does nothing", async () => {
  let loseTab: (error: Error) => void;
  let asked: { signal: AbortSignal; answer(answer: "allow"): void };
  const approver = (_, signal) =>
    new Promise<"allow">((answer) => {
      asked = { signal, answer };
      loseTab(new DriverError("debugger_unavailable", "The debugger was detached."));
    });
  const { ref, run, browser, clock } = await faked(page(), { approver });
  const target = await ref("Save");
  browser.tab.use = (_, work) =>
    new Promise((resolve, reject) => {
      loseTab = reject;
      work(browser.adapter).then(resolve, reject);
    });
  expect(await run("click", { ref: target })).toMatchObject({ code: "debugger_unavailable" });
  asked.answer("allow");
  await clock.advance(0);
  expect([asked.signal.aborted, browser.log]).toEqual([true, []]);
});

test("D8: without a fork, a preview fires nothing and says what the markup would do", async () => {
  const { on, browser, prompts } = await faked(page(), { answer: "allow" });
  expect(await on("preview", "Delete it")).toMatchObject({
    kind: "prediction",
    reachable: true,
    needsApproval: true,
    request: { method: "GET", url: `${ORIGIN}/d` },
    warning: expect.stringContaining("handlers may do otherwise"),
  });
  expect([browser.log, prompts]).toEqual([[], []]);
});

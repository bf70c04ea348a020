import { expect, test } from "vitest";
import { replaySession } from "../../src/index.js";
import { visit } from "../support/session.js";

const limits = { step_budget: 2_000_000, command_step_budget: 5_000_000 };
const limitsHit = ({ errors }) => [...new Set(errors.map(({ limit }) => limit))];

test("a command has one budget over all its responses, and the next has a new one", async () => {
  const { session } = await visit(
    {
      "/": `<button onclick="console.log('clicked')">Go</button>${"<iframe src=/busy></iframe>".repeat(8)}`,
      "/busy": "<script>console.log('ran'); for (;;);</script>",
    },
    { limits, journal: true },
  );
  expect(session.fork().evaluate("1 + 1")).toBe(2);
  await session.click("button");
  const report = session.report();
  expect(report.console.map(({ text }) => text)).toEqual(["ran", "ran", "ran", "clicked"]);
  expect(replaySession(session.journal()).report).toEqual(report);
});

test("pages that navigate for ever share the budget, and both limits are named", async () => {
  const page =
    "<p>Here</p><script>location.reload(); for (let i = 0; ; i++) if (i === 2e4) console.log('far')</script>";
  const { session } = await visit({ "/": page }, { limits: { ...limits, max_navigations: 6 }, journal: true });
  const report = session.report();
  expect([report.text, report.console.length, report.records.length]).toEqual(["Here", 3, 6]);
  expect(limitsHit(report)).toEqual(["step_budget", "max_navigations"]);
  expect(replaySession(JSON.parse(JSON.stringify(session.journal()))).report).toEqual(report);
});

import { expect, onTestFinished, test, vi } from "vitest";
import { Approvals } from "../src/mcp/server/approvals.js";
import { accept } from "./support/mcp.js";

test("P8: after 110 s of silence nobody has answered, and a late yes starts nothing", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const approvals = new Approvals();
  const answers = [];
  const work = vi.fn(async (signal) => {
    answers.push(await approvals.approver({ agent: "a", origin: "https://app.test", action: "send" }, signal));
  });
  const call = (token?) => {
    const mcpReq = {
      signal: new AbortController().signal,
      requestState: () => token,
      inputResponses: { approval: accept(true) },
    };
    return approvals.run("call", "retry", { mcpReq }, work);
  };
  const { requestState } = await call();
  await vi.advanceTimersByTimeAsync(109_999);
  expect(answers).toEqual([]);
  await vi.advanceTimersByTimeAsync(1);
  expect(await call(requestState)).toMatchObject({ code: "approval_unavailable" });
  expect([answers, work.mock.calls.length]).toEqual([["unavailable"], 1]);
});

import { expect, onTestFinished } from "vitest";
import { type ApprovalPrompt, Authority, createDriver, type DriverOptions, resultText } from "../../src/index.js";
import type { FakeClock } from "./clock.js";

export type Answer = "allow" | "deny" | "unavailable";

export interface AgentOptions extends Partial<DriverOptions> {
  answer?: Answer | (() => Answer | Promise<Answer>);
  capability?: "read" | "act";
}

/** A driver with one grant, and the helpers that a test drives it with. */
export function agentOn(
  host,
  clock: FakeClock,
  origins: string[],
  { answer, capability = "act", ...options }: AgentOptions,
) {
  const authority = new Authority(clock);
  const grant = authority.grant({ agent: "agent", origins, capability });
  const prompts: ApprovalPrompt[] = [];
  const approver = async (prompt) => {
    prompts.push(prompt);
    return typeof answer === "function" ? answer() : answer;
  };
  const driver = createDriver({ host, authority, agent: "agent", approver: answer && approver, ...options });
  onTestFinished(() => driver.dispose());
  /** Every result so far, as data and as text. */
  const said: string[] = [];
  const run = async (action, params = {}, signal?) => {
    const result = await driver.run({ action, ...params }, signal);
    said.push(JSON.stringify({ ...result, data: undefined }), result.ok ? resultText(result) : "");
    return result;
  };
  const ok = async (action, params = {}) => {
    const result = await run(action, params);
    expect(result, result.message).toMatchObject({ ok: true });
    return result;
  };
  const snapshot = async (params = {}) => (await ok("snapshot", params)).text;
  /** The ref that stands before this name in a new snapshot. */
  const ref = async (name: string) => {
    const text = await snapshot();
    const found = [...text.matchAll(/\[(e\d+)\] \w+ "([^"]*)"/g)].find((match) => match[2] === name);
    expect(found, `${name} in\n${text}`).toBeDefined();
    return found[1];
  };
  const on = async (action, name: string, params = {}) => run(action, { ref: await ref(name), ...params });
  return { driver, authority, grant, clock, prompts, said, run, ok, snapshot, ref, on };
}

/** A result's text without its first line. */
export function told(result) {
  expect(result, result.message).toMatchObject({ ok: true });
  return resultText(result).split("\n").slice(1).join("\n");
}

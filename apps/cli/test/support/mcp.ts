import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished } from "vitest";
import { env, MAIN } from "./command.js";

export const ERAS = { "2025": "legacy", "2026-07-28": { pin: "2026-07-28" } } as const;

/** A real client of the built command. `person` answers its questions; without one, the client cannot ask. */
export async function connect(args: string[], { person = undefined, era = "2025" } = {}) {
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [MAIN, "mcp", ...args],
    env,
    stderr: "pipe",
  });
  /** All that the server has written, on either stream. */
  const heard: string[] = [];
  transport.stderr.on("data", (chunk) => heard.push(String(chunk)));
  const capabilities = person ? { elicitation: { form: {} } } : {};
  const client = new Client({ name: "test", version: "1" }, { capabilities, versionNegotiation: { mode: ERAS[era] } });
  const questions: string[] = [];
  if (person) {
    client.setRequestHandler("elicitation/create", ({ params }) => {
      questions.push(params.message);
      heard.push(params.message);
      return person();
    });
  }
  await client.connect(transport);
  onTestFinished(() => client.close());

  const call = async (name: string, args = {}) => {
    const { content, isError = false } = await client.callTool({ name: `browser_${name}`, arguments: args });
    heard.push(content[0].text);
    return { text: content[0].text, image: content[1], isError };
  };
  const ok = async (name: string, args = {}) => {
    const { text, isError } = await call(name, args);
    expect(isError, text).toBe(false);
    return text;
  };
  const fails = async (name: string, args = {}) => {
    const { text, isError } = await call(name, args);
    expect(isError, text).toBe(true);
    return text;
  };
  return { client, call, ok, fails, heard, questions };
}

export function refOf(text: string, name: string): string {
  const found = [...text.matchAll(/\[(e\d+)\] \w+ "([^"]*)"/g)].find((match) => match[2] === name);
  expect(found, `${name} in\n${text}`).toBeDefined();
  return found[1];
}

export const accept = (send: boolean) => ({ action: "accept", content: { send } });

import { randomBytes } from "node:crypto";
import type { CallToolResult } from "@modelcontextprotocol/server";
import { type Failure, type Result, resultText, type Success } from "@stillpage/page-driver";

const NONCE_BYTES = 6;

/** The nonce is new each time, so a page cannot write the closing marker. */
function untrusted(text: string, gap: string): string {
  const nonce = randomBytes(NONCE_BYTES).toString("hex");
  return [`<<untrusted ${nonce}>>`, text, `<<end ${nonce}>>`].join(gap);
}

/** Whatever a message takes from a page is in quotes, or is a tag. */
function failureText({ code, message }: Failure): string {
  return `${code}: ${message.replace(/["<].*[">]/s, (quoted) => untrusted(quoted, ""))}`;
}

/** Our own words, outside the markers. */
function advice(result: Success, readOnly: boolean): string[] {
  if (!("changes" in result) || "kind" in result) return [];
  const held = (result.requests ?? []).filter(({ state }) => state === "held").map(({ id }) => id);
  const ask = readOnly ? "" : " If it is wanted, call browser_request_approval; otherwise browser_deny_request.";
  const wasDismissed = !readOnly && result.dialogs?.some(({ accepted }) => !accepted);
  return [
    ...(held.length > 0 ? [`Held, and not sent: ${held.join(", ")}.${ask}`] : []),
    ...(wasDismissed ? ["To accept the dialog, call browser_handle_dialog and repeat the step."] : []),
  ];
}

export function toolResult(result: Result, readOnly: boolean): CallToolResult {
  if (!result.ok) return { isError: true, content: [{ type: "text", text: failureText(result) }] };
  const text = [untrusted(resultText(result), "\n"), ...advice(result, readOnly)].join("\n");
  const images = "data" in result ? [{ type: "image", data: result.data, mimeType: result.mimeType } as const] : [];
  return { content: [{ type: "text", text }, ...images] };
}

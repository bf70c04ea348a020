import { once } from "node:events";
import { loadPart } from "../bundles.js";
import { usageError } from "../failure.js";
import type { BackendKind, McpFlags } from "../mcp/backends/backend.js";
import { untilSignalled } from "../signals.js";

const BACKENDS: Readonly<Record<string, () => Promise<BackendKind>>> = {
  engine: async () => (await import("../mcp/backends/engine.js")).engine,
  cdp: async () => (await import("../mcp/backends/cdp.js")).cdp,
  extension: async () => (await import("../mcp/backends/extension.js")).extension,
};

/** `given` names the flags that are on the command line. */
export async function mcp(flags: McpFlags, given: readonly string[], version: string): Promise<number> {
  const kind = await BACKENDS[flags.backend]();
  const stray = given.find((flag) => flag !== "--backend" && flag !== "--read-only" && !kind.takes(flag));
  if (stray !== undefined) throw usageError(`${stray} has no effect with --backend ${flags.backend}`);

  const { Approvals, serveMcp } = loadPart("./mcp-server.js");
  const approvals = new Approvals();
  const backend = await kind.start(flags, approvals.approver);
  try {
    // The SDK pauses stdin when it gives up on the connection.
    const ended = Promise.race([
      untilSignalled(),
      ...["end", "close", "pause"].map((event) => once(process.stdin, event).catch(() => undefined)),
    ]);
    const server = serveMcp({ backend, approvals, version, readOnly: flags.readOnly === true });
    await ended;
    await server.close();
  } finally {
    await backend.close();
  }
  return 0;
}

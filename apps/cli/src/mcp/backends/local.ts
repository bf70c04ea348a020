// What the backends share whose policy runs in this process.
import { createEgress } from "@stillpage/host-egress/node";
import { Authority, createDriver, type DriverOptions, type PageDriver, systemClock } from "@stillpage/page-driver";
import { pngCodec } from "@stillpage/page-driver/engine";
import { fastDeflate } from "../../deflate.js";
import { checkingUsage, usageError } from "../../failure.js";
import type { McpFlags } from "./backend.js";

const AGENT = "MCP client";

/** Whether --allow covers an origin. */
export function allowedOrigins({ allow }: McpFlags): (origin: string) => boolean {
  if (allow === undefined)
    throw usageError("mcp needs --allow: the sites that the agent may use, such as --allow https://example.com");
  const rules = checkingUsage("--allow", () => createEgress({ allow }));
  return (origin) => URL.canParse(origin) && rules.refusal({ method: "GET", url: origin }) === null;
}

export function sitesBriefing({ allow = [] }: McpFlags): string {
  return `Allowed sites: ${allow.map((rule) => (rule === "public" ? "any public site" : rule)).join(", ")}.`;
}

/** The command line is the grant, and it lasts as long as the process. */
export async function localDriver(
  flags: McpFlags,
  options: Pick<DriverOptions, "host" | "approver" | "secrets">,
): Promise<PageDriver> {
  const authority = new Authority(systemClock);
  const capability = flags.readOnly ? "read" : "act";
  authority.grant({ agent: AGENT, origins: allowedOrigins(flags), capability, expiresAt: Number.POSITIVE_INFINITY });
  return createDriver({ ...options, authority, agent: AGENT, codec: pngCodec(await fastDeflate()) });
}

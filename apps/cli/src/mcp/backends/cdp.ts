import { systemClock } from "@stillpage/page-driver";
import { type CdpTransport, createSocketHost, socketTransport } from "@stillpage/page-driver/cdp-socket";
import { Failure, usageError } from "../../failure.js";
import type { BackendKind } from "./backend.js";
import { allowedOrigins, localDriver, sitesBriefing } from "./local.js";

const CONNECT_MS = 10_000;

/** Only the path is taken from the answer, so that it cannot point to another host. */
async function socketUrl(endpoint: URL): Promise<URL> {
  if (endpoint.protocol.startsWith("ws")) return endpoint;
  const response = await fetch(new URL(`/json/version${endpoint.search}`, endpoint), {
    redirect: "error",
    signal: AbortSignal.timeout(CONNECT_MS),
  });
  const { webSocketDebuggerUrl: named } = Object(await response.json().catch(() => null));
  if (!URL.canParse(named)) throw new Error(`it answered ${response.status}, and not as a DevTools endpoint does`);
  return new URL(new URL(named).pathname + endpoint.search, endpoint.origin.replace(/^http/, "ws"));
}

async function connect(endpoint: URL): Promise<CdpTransport> {
  const { WebSocket } = await import("ws");
  try {
    return await socketTransport(new WebSocket(await socketUrl(endpoint), { handshakeTimeout: CONNECT_MS }));
  } catch (error) {
    const { message } = ((error as Error).cause ?? error) as Error;
    // The rest of the address may be a token.
    const advice = "start Chrome with --remote-debugging-port, or run stillpage serve";
    throw new Failure("cdp", `cannot connect to ${endpoint.origin}: ${message.replace(/\.$/, "")} (${advice})`);
  }
}

export const cdp: BackendKind = {
  takes: (flag) => flag === "--allow" || flag === "--cdp-endpoint",

  async start(flags, approver) {
    const { cdpEndpoint = "", allow } = flags;
    allowedOrigins(flags);
    if (allow?.includes("public"))
      throw usageError("--allow public is for the engine only, which checks addresses itself: list the origins");
    if (!/^(?:ws|http)s?:/.test(cdpEndpoint) || !URL.canParse(cdpEndpoint))
      throw usageError(
        "--backend cdp needs --cdp-endpoint, such as http://127.0.0.1:9222 or the browser's ws:// address",
      );
    const host = createSocketHost({ transport: await connect(new URL(cdpEndpoint)), clock: systemClock });
    const driver = await localDriver(flags, { host, approver });
    return { driver, briefing: [sitesBriefing(flags)], close: () => driver.dispose() };
  },
};

import { createCdpServer } from "@stillpage/cdp-facade";
import { createBrowserHost, type Egress, type Profile } from "@stillpage/host-egress";
import { createEgress, uploadsFrom } from "@stillpage/host-egress/node";
import { type BrowserHost, createEngineCache } from "@stillpage/page";
import { fastDeflate } from "../deflate.js";
import { checkingUsage, listenFailure, usageError } from "../failure.js";
import { ensureFolder, openState } from "../files.js";
import { egressOptions, type HostFlags } from "../flags.js";
import { requestHint, sendHint } from "../output/hints.js";
import { shortened, warn } from "../output/terminal.js";
import { isLoopback } from "../serve/access.js";
import { Endpoint } from "../serve/endpoint.js";
import { tuneV8ForServing } from "../serve/v8-settings.js";
import { untilSignalled } from "../signals.js";

export interface ServeFlags extends HostFlags {
  port: number;
  host: string;
  token?: string;
  uploadDir?: string;
  maxConnections: number;
  maxPages: number;
  maxMessageBytes: number;
}

const MIN_TOKEN_LENGTH = 16;

async function checkFlags({ host, token, uploadDir }: ServeFlags): Promise<void> {
  if (token === undefined && !isLoopback(host)) {
    throw usageError(`--host ${host} is open to other machines, so it needs --token or STILLPAGE_TOKEN`);
  }
  if (token !== undefined && token.length < MIN_TOKEN_LENGTH) {
    throw usageError(`the token must have at least ${MIN_TOKEN_LENGTH} characters`);
  }
  await ensureFolder("--upload-dir", uploadDir);
}

async function browserHost(flags: ServeFlags, egress: Egress, profile: Profile | undefined): Promise<BrowserHost> {
  const { submit, send, viewport, webFonts, limit: limits, uploadDir, maxMessageBytes } = flags;
  const deflate = await fastDeflate();
  return checkingUsage("--send", () =>
    createBrowserHost({
      egress,
      submit,
      send,
      profile,
      deflate,
      realmOptions: { viewport, webFonts, limits, cache: createEngineCache() },
      readUpload: uploadDir === undefined ? undefined : uploadsFrom(uploadDir, maxMessageBytes),
      onHeld: ({ method, url }) => warn(`held ${method} ${shortened(url)}${sendHint(method, url)}`),
      onProblem({ method, url, error: { code, message, refused } }) {
        warn(
          `${refused ? "refused" : "failed"} ${method} ${shortened(url)}: ${message}${requestHint(code, url, message)}`,
        );
      },
    }),
  );
}

/** The last resort: one process serves every client, so a fault that nothing else caught must not end it. */
function surviveFaults(): () => void {
  const report = (fault: unknown): void =>
    warn(
      `internal error, which a page or client may have suffered from: ${fault instanceof Error ? fault.stack : fault}`,
    );
  process.on("uncaughtException", report);
  return () => void process.off("uncaughtException", report);
}

export async function serve(flags: ServeFlags): Promise<number> {
  await checkFlags(flags);
  const egress = checkingUsage("--allow", () => createEgress({ ...egressOptions(flags), keepAudit: false }));
  const state = await openState(flags.state);
  const cdp = createCdpServer(await browserHost(flags, egress, state?.profile), { maxPages: flags.maxPages });
  const endpoint = new Endpoint(cdp, { ...flags, log: warn });
  tuneV8ForServing();
  const stopSurviving = surviveFaults();
  try {
    const url = await endpoint.listen().catch((error) => {
      throw listenFailure(error, flags.host, flags.port, "choose another with --port, or any with --port 0");
    });
    const signalled = untilSignalled();
    process.stderr.write(`DevTools listening on ${url}\n`);
    if (flags.token !== undefined) warn("clients must add ?token=TOKEN, or the header Authorization: Bearer TOKEN");
    if (flags.allow === undefined)
      warn("no origin is allowed, so pages can load nothing (add --allow ORIGIN, or --allow public)");
    await signalled;
    await endpoint.close();
  } finally {
    stopSurviving();
    cdp.close();
    await egress.close();
  }
  await state?.save();
  return 0;
}

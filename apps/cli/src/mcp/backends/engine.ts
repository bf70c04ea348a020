import { realpath } from "node:fs/promises";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { createHttpCache, createProfile, createSession } from "@stillpage/host-egress";
import { createEgress, uploadsFrom } from "@stillpage/host-egress/node";
import { createEngineCache } from "@stillpage/page";
import { createEngineHost } from "@stillpage/page-driver/engine";
import { checkingUsage, usageError } from "../../failure.js";
import { ensureFolder, openState } from "../../files.js";
import { egressOptions } from "../../flags.js";
import type { BackendKind, McpFlags } from "./backend.js";
import { allowedOrigins, localDriver, sitesBriefing } from "./local.js";
import { readSecrets } from "./secrets.js";

/** Also for a file that is yet to be written, whose folder may be reached through a link or a Windows short name. */
async function realPlace(file: string): Promise<string> {
  const folder = await realpath(dirname(file)).catch(() => resolve(dirname(file)));
  return realpath(file).catch(() => join(folder, basename(file)));
}

/** An agent could upload such a file to a page, and read it there. */
async function refuseUploadable({ uploadDir, secrets, state }: McpFlags): Promise<void> {
  if (uploadDir === undefined) return;
  for (const file of [secrets, state]) {
    if (file === undefined) continue;
    const way = relative(await realpath(uploadDir), await realPlace(file));
    if (!way.startsWith(`..${sep}`) && !isAbsolute(way))
      throw usageError(`--upload-dir holds ${file}, which the agent could then read: move one of them`);
  }
}

export const engine: BackendKind = {
  takes: (flag) => flag !== "--cdp-endpoint",

  async start(flags, approver) {
    const { submit, send, viewport, webFonts, limit: limits, timeout: maxWaitMs, uploadDir } = flags;
    const isAllowed = allowedOrigins(flags);
    const egress = createEgress(egressOptions(flags));
    checkingUsage("--send", () => createSession({ egress, send }));
    await ensureFolder("--upload-dir", uploadDir);
    await refuseUploadable(flags);
    const secrets = flags.secrets === undefined ? [] : await readSecrets(flags.secrets, isAllowed);
    const state = await openState(flags.state);

    const caches = { httpCache: createHttpCache(), engineCache: createEngineCache() };
    const shared = {
      egress,
      submit,
      send,
      viewport,
      webFonts,
      limits,
      maxWaitMs,
      profile: state?.profile ?? createProfile(),
      ...caches,
    };
    const host = createEngineHost({
      createSession: (hooks) => createSession({ ...shared, ...hooks }),
      readUpload: uploadDir === undefined ? undefined : (path) => uploadsFrom(uploadDir)(resolve(uploadDir, path)),
    });
    const driver = await localDriver(flags, { host, approver, secrets });
    const names = secrets.filter(({ origin }) => isAllowed(origin)).map(({ name, origin }) => `${name} (${origin})`);
    return {
      driver,
      briefing: [
        sitesBriefing(flags),
        ...(names.length > 0 ? [`Secrets that you can type by name: ${names.join(", ")}.`] : []),
      ],
      async close() {
        await driver.dispose();
        await state?.save();
        await egress.close();
      },
    };
  },
};

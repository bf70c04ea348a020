import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { EXTENSION_ID } from "@stillpage/page-driver/relay";
import type { Browser, Target } from "puppeteer-core";
import { type ChromiumOptions, denyDownloads, withChromium } from "../../support/chromium.js";
import { CROSS_SITE_FLAG } from "../setups.js";

export type Profile = "standard" | "advanced";

export const EXTENSION_ORIGIN = `chrome-extension://${EXTENSION_ID}`;

const BUILDS = join(dirname(createRequire(import.meta.url).resolve("@stillpage/extension/package.json")), "dist");

/** A copy of a build, with a Chrome profile of its own. */
export interface Installation {
  readonly folder: string;
  /** Each call is a new start of Chrome. */
  run<T>(use: (browser: Browser) => Promise<T>): Promise<T>;
  remove(): Promise<void>;
}

/** Headless Chromium cannot answer a permission prompt, so the copy's manifest asks for 127.0.0.1 outright. */
export async function install(
  profile: Profile,
  options: Pick<ChromiumOptions, "throttles"> = {},
): Promise<Installation> {
  const root = await mkdtemp(join(tmpdir(), "stillpage-extension-"));
  const folder = join(root, profile);
  await cp(join(BUILDS, profile), folder, { recursive: true });
  const path = join(folder, "manifest.json");
  const manifest = JSON.parse(await readFile(path, "utf8"));
  await writeFile(path, JSON.stringify({ ...manifest, host_permissions: ["http://127.0.0.1/*"] }));
  return {
    folder,
    run: (use) =>
      withChromium(
        { ...options, args: [CROSS_SITE_FLAG], extension: folder, userDataDir: join(root, "profile") },
        async (browser) => {
          await denyDownloads(browser);
          return use(browser);
        },
      ),
    remove: () => rm(root, { recursive: true, force: true, maxRetries: 5 }),
  };
}

export function workerOf(browser: Browser): Promise<Target> {
  return browser.waitForTarget((target) => target.url() === `${EXTENSION_ORIGIN}/worker.js`, { timeout: 60_000 });
}

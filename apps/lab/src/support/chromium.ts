import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Browser, launch } from "puppeteer-core";

const CELL_FONT = "/usr/share/fonts/opentype/unifont/unifont.otf";
const CELL_FONT_CONFIG = fileURLToPath(new URL("cell-font.conf", import.meta.url));

const NO_THROTTLING = [
  "--disable-background-timer-throttling",
  "--disable-renderer-backgrounding",
  "--disable-backgrounding-occluded-windows",
];

export interface ChromiumOptions {
  /** Gives every font the metrics of our 8×16 face, which makes Chromium an oracle for boxes. */
  readonly cellFont?: boolean;
  readonly args?: readonly string[];
  /** The folder of an unpacked extension. */
  readonly extension?: string;
  /** A profile that outlasts the browser. */
  readonly userDataDir?: string;
  /** Slows background tabs as a person's Chrome does, which Puppeteer turns off. */
  readonly throttles?: boolean;
}

export const CHROMIUM_ARGS: readonly string[] = [
  "--disable-gpu",
  "--disable-quic",
  "--disable-component-update",
  "--no-proxy-server",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];

export function findChromium(): string {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
  const path = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (path === undefined) throw new Error("Chromium is not on PATH: install it, or set CHROMIUM to its executable");
  return path;
}

/** Runs `use` with a headless Chromium that can reach only 127.0.0.1, and closes it afterwards. */
export async function withChromium<T>(options: ChromiumOptions, use: (browser: Browser) => Promise<T>): Promise<T> {
  if (options.cellFont && !existsSync(CELL_FONT)) throw new Error(`${CELL_FONT} is missing: install fonts-unifont`);
  const { extension, userDataDir } = options;
  const browser = await launch({
    executablePath: findChromium(),
    env: { ...process.env, ...(options.cellFont && { FONTCONFIG_FILE: CELL_FONT_CONFIG }) },
    args: [...CHROMIUM_ARGS, ...(options.args ?? []), ...(extension ? [`--load-extension=${extension}`] : [])],
    enableExtensions: extension !== undefined,
    userDataDir,
    ignoreDefaultArgs: options.throttles ? NO_THROTTLING : [],
  });
  try {
    return await use(browser);
  } finally {
    await browser.close();
  }
}

/** Or a test's download would be written to the home folder. */
export async function denyDownloads(browser: Browser): Promise<void> {
  await (await browser.target().createCDPSession()).send("Browser.setDownloadBehavior", { behavior: "deny" });
}

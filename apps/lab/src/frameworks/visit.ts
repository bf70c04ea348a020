import { readFileSync } from "node:fs";
import { bundleApp } from "@stillpage/framework-apps";
import { type Browser, connect, type Page } from "puppeteer-core";
import { spawnServe } from "../support/serve.js";
import { withListener } from "../support/static-server.js";
import { appSite } from "./site.js";

const PROBE = readFileSync(new URL("probe.js", import.meta.url), "utf8");

export interface Outcome {
  /** The visible text, shadow trees included. */
  readonly text: string;
  /** Whether the page is animating or hydrating. */
  readonly busy: boolean;
  /** The URL, focus, `innerText`, tree, control state and styles, then the events and requests so far. */
  readonly lines: readonly string[];
  /** Uncaught errors, and the warnings and errors of the console. */
  readonly errors: readonly string[];
}

/** One browser's page, with a back end of its own. */
export interface Visit {
  readonly page: Page;
  readonly origin: string;
  observe(): Promise<Outcome>;
}

type WithBrowser = (origin: string, use: (browser: Browser) => Promise<void>) => Promise<void>;

/** A `stillpage serve` that sends everything to `origin`. */
export const withStillpage: WithBrowser = async (origin, use) => {
  const serve = await spawnServe(["--allow", origin, "--submit", "send"]);
  try {
    await use(await connect({ browserWSEndpoint: serve.url }));
  } finally {
    await serve.stop();
  }
};

export async function withVisit(
  app: string,
  withBrowser: WithBrowser,
  use: (visit: Visit) => Promise<void>,
): Promise<void> {
  const site = appSite(await bundleApp(app));
  await withListener(site.listener, (origin) =>
    withBrowser(origin, async (browser) => {
      const page = await browser.newPage();
      const errors: string[] = [];
      page.on("pageerror", (error) => errors.push(error instanceof Error ? `${error.stack}` : String(error)));
      page.on("console", (message) => {
        // A warning with no arguments is the browser's own note, such as that a listener cancelled a click.
        const warned = message.type() === "warn" && message.args().length > 0;
        if (warned || message.type() === "error") errors.push(message.text());
      });
      await page.evaluateOnNewDocument(PROBE);
      const observe = async () => {
        const seen = (await page.evaluate("probe()")) as Omit<Outcome, "errors">;
        const requests = site.requests.map((request) => `request ${request}`);
        return { ...seen, lines: [...seen.lines, ...requests], errors: [...errors] };
      };
      await use({ page, origin, observe });
    }),
  );
}

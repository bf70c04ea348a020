// One suite for every way to run the driver. It knows only the PageDriver interface, and a set-up's capabilities.
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import type { Browser } from "../../../src/driver/setup.js";
import { type Site, startSite } from "../../../src/driver/site.js";
import { dialogs } from "./dialogs.js";
import { forms } from "./forms.js";
import { keys } from "./keys.js";
import { outcomes } from "./outcomes.js";
import { policy } from "./policy.js";
import { refs } from "./refs.js";
import { screenshots } from "./screenshots.js";
import { secrets } from "./secrets.js";
import { sending } from "./sending.js";
import { snapshots } from "./snapshots.js";
import { PLANTED, Visitor } from "./visitor.js";

const PARTS = [snapshots, refs, forms, outcomes, dialogs, policy, secrets, sending, keys, screenshots];

/** Most of a case's time is spent waiting for the page to settle, so several run at once. */
export function conformance(setup, concurrency = 10) {
  vi.setConfig({ maxConcurrency: concurrency });
  let site: Site;
  let browser: Browser;
  let finish: (() => void) | undefined;
  let finished: Promise<void>;
  beforeAll(async () => {
    site = await startSite();
    browser = await new Promise((resolve, reject) => {
      const hold = (started) =>
        new Promise((done) => {
          finish = done;
          resolve(started);
        });
      finished = setup.run(site.origins, hold).catch(reject);
    });
  });
  afterAll(async () => {
    finish?.();
    await finished;
    site.stop();
  });

  describe(setup.name, { concurrent: !setup.exclusive }, () => {
    // A case that the set-up cannot be given is left out, so that the report skips nothing.
    const rule = (name, body, applies = true) =>
      applies &&
      test(name, async () => {
        const visitor = new Visitor(setup, site, browser);
        try {
          await body(visitor);
          const everything = JSON.stringify([visitor.results, visitor.prompts]);
          for (const value of Object.values(PLANTED)) expect(everything).not.toContain(value);
        } finally {
          await visitor.leave();
        }
      });
    for (const part of PARTS) part(rule, setup.capabilities, setup);
  });
}

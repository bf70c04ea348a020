import { expect, test } from "vitest";
import { JOURNEYS } from "../../src/frameworks/journeys.js";
import { travel } from "../../src/frameworks/travel.js";
import { withStillpage, withVisit } from "../../src/frameworks/visit.js";
import { withChromium } from "../../src/support/chromium.js";

const withOracle = (_origin, use) => withChromium({ cellFont: true }, use);

test.for(Object.keys(JOURNEYS))("%s behaves as in Chromium", { timeout: 240_000 }, (app) =>
  withVisit(app, withOracle, (chromium) =>
    withVisit(app, withStillpage, async (stillpage) => {
      for await (const { name, shows, outcomes } of travel([chromium, stillpage], JOURNEYS[app])) {
        const [theirs, ours] = outcomes;
        expect(theirs, `Chromium, ${name}`).toMatchObject({ errors: [], text: expect.stringMatching(shows) });
        expect(ours, name).toEqual(theirs);
      }
    }),
  ),
);

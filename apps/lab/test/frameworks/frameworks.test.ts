// The part of the framework suite that needs no Chromium and builds quickly.
import { expect, test } from "vitest";
import { JOURNEYS } from "../../src/frameworks/journeys.js";
import { travel } from "../../src/frameworks/travel.js";
import { withStillpage, withVisit } from "../../src/frameworks/visit.js";

test.concurrent.for(["react", "lit"])("%s shows what it should at every step", (app) =>
  withVisit(app, withStillpage, async (visit) => {
    for await (const { name, shows, outcomes } of travel([visit], JOURNEYS[app])) {
      expect(outcomes[0], name).toMatchObject({ errors: [], text: expect.stringMatching(shows) });
    }
  }),
);

import { setTimeout } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { Journey } from "./journeys.js";
import type { Outcome, Visit } from "./visit.js";

const POLL_MS = 50;
const PATIENCE_MS = 10_000;

/** Polls until every page shows what it should, all agree, and nothing has moved since the last look. */
async function settle(visits: readonly Visit[], shows: RegExp): Promise<Outcome[]> {
  const deadline = Date.now() + PATIENCE_MS;
  for (let previous: Outcome[] = []; ; await setTimeout(POLL_MS)) {
    const outcomes = await Promise.all(visits.map((visit) => visit.observe()));
    const ready = ({ text, busy, lines }: Outcome) =>
      !busy && shows.test(text) && isDeepStrictEqual(lines, outcomes[0]?.lines);
    const failed = outcomes.some(({ errors }) => errors.length > 0);
    if (failed || Date.now() > deadline || (outcomes.every(ready) && isDeepStrictEqual(outcomes, previous)))
      return outcomes;
    previous = outcomes;
  }
}

/** Takes the browsers through a journey in step, and yields what each has come to after the load and every action. */
export async function* travel(visits: readonly Visit[], { loaded, steps }: Journey) {
  await Promise.all(visits.map(({ page, origin }) => page.goto(origin)));
  yield { name: "load", shows: loaded, outcomes: await settle(visits, loaded) };
  for (const [index, { name, act, shows }] of steps.entries()) {
    await Promise.all(visits.map(({ page }) => act(page)));
    yield { name: `step ${index + 1}, ${name}`, shows, outcomes: await settle(visits, shows) };
  }
}

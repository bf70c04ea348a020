import { expect, test } from "vitest";
import { INTERRUPTIONS } from "../../src/soak/drops.js";
import { soak } from "../../src/soak/soak.js";

test("serve outlives clients that are dropped at every kind of point, and closes their pages", async () => {
  const rounds = [];
  const connections = INTERRUPTIONS.length + 1;
  await soak({ loads: 48, connections, rounds: 2, maxMinutes: 2 }, (round) => rounds.push(round));
  expect(rounds.map(({ loads }) => loads)).toEqual([24, 48]);
  expect(rounds[1].drops).toBeGreaterThanOrEqual(INTERRUPTIONS.length);
});

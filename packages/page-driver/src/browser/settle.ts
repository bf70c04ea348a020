// D6 for a browser that runs on the real clock.
import type { Call } from "../interface/adapter.js";
import type { Clock } from "../interface/host.js";
import { sleep } from "../waiting.js";

const QUIET_MS = 300;
/** Time for a page to show what it has just received. */
const AFTERMATH_MS = 50;
const POLL_MS = 25;
const LIMITS_MS = { working: 5000, loading: 30_000 };

/** `loading` is for a main document, and `working` for a frame or a request that the command began. */
export type Activity = "idle" | keyof typeof LIMITS_MS;

/** False if the page had not come to rest in time. */
export async function settle(clock: Clock, call: Call, activity: () => Promise<Activity>): Promise<boolean> {
  const start = clock.now();
  let limit = LIMITS_MS.working;
  let wasBusy = false;
  for (let pause = QUIET_MS; ; pause = wasBusy ? POLL_MS : AFTERMATH_MS) {
    await sleep(clock, pause, call.signal);
    call.check();
    const state = await activity();
    if (state === "idle" && !wasBusy) return true;
    wasBusy = state !== "idle";
    const elapsed = clock.now() - start;
    // What a page does once it has loaded gets the shorter time, from then on.
    if (state === "loading") limit = Math.min(elapsed + LIMITS_MS.working, LIMITS_MS.loading);
    if (wasBusy && elapsed >= limit) return false;
  }
}

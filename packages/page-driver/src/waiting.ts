import type { Clock } from "./interface/host.js";

/** One listener serves all that waits on a signal, since Node warns of a leak past ten. */
const waiting = new WeakMap<AbortSignal, Set<(reason: unknown) => void>>();

function waitersOn(signal: AbortSignal): Set<(reason: unknown) => void> {
  const known = waiting.get(signal);
  if (known !== undefined) return known;
  const waiters = new Set<(reason: unknown) => void>();
  waiting.set(signal, waiters);
  signal.addEventListener("abort", () => {
    for (const reject of waiters) reject(signal.reason);
  });
  return waiters;
}

/** Rejects with the signal's reason as soon as it aborts. The work itself is abandoned, not stopped. */
export function untilAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    if (signal.aborted) reject(signal.reason);
    const waiters = waitersOn(signal).add(reject);
    work.then(resolve, reject).finally(() => waiters.delete(reject));
  });
}

/** Settles as `work` does, or as `late` does once `ms` have passed. */
export function within<T>(clock: Clock, ms: number, work: Promise<T>, late: () => T): Promise<T> {
  let cancel = (): void => {};
  const timer = new Promise<void>((resolve) => {
    cancel = clock.after(ms, resolve);
  });
  return Promise.race([work, timer.then(late)]).finally(cancel);
}

export function sleep(clock: Clock, ms: number, signal: AbortSignal): Promise<void> {
  let cancel = (): void => {};
  const timer = new Promise<void>((resolve) => {
    cancel = clock.after(ms, resolve);
  });
  return untilAborted(timer, signal).finally(cancel);
}

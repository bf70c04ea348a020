const SEED_WORDS = 8;

/** From the system's entropy, since it keys a page's `crypto.getRandomValues`. */
export function randomSeed(): string {
  return crypto.getRandomValues(new Uint32Array(SEED_WORDS)).join();
}

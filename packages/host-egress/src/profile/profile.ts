import { StorageAreas } from "@stillpage/page";
import { Cookies } from "./cookies.js";
import { parseStorageState, type StorageState } from "./storage-state.js";

/** Cookies and localStorage: what being signed in consists of. Sessions that share one are tabs of one browser. */
export class Profile {
  readonly cookies: Cookies;
  readonly localStorage = new StorageAreas();
  readonly #saved: StorageState;

  constructor(state: unknown = {}) {
    this.#saved = parseStorageState(state);
    this.cookies = new Cookies(this.#saved.cookies);
    for (const { origin, localStorage } of this.#saved.origins) {
      this.localStorage.write(origin, null, null);
      for (const { name, value } of localStorage) this.localStorage.write(origin, name, value);
    }
  }

  /** In Playwright's format. What a loaded state held that Stillpage does not use, such as IndexedDB, is kept. */
  async storageState(): Promise<StorageState> {
    const saved = new Map(this.#saved.origins.map((entry) => [entry.origin, entry]));
    const origins = this.localStorage
      .origins()
      .filter((origin) => saved.has(origin) || (origin.startsWith("http") && this.localStorage.entries(origin).length))
      .map((origin) => {
        const localStorage = this.localStorage.entries(origin).map(([name, value]) => ({ name, value }));
        return { ...saved.get(origin), origin, localStorage };
      });
    return { ...this.#saved, cookies: await this.cookies.all(), origins };
  }
}

/** `state` is in Playwright's `storageState` format. A TypeError says where it is not. */
export function createProfile(state?: unknown): Profile {
  return new Profile(state);
}

import type { StorageEntries } from "@stillpage/web-platform";

/** The localStorage, or the sessionStorage, of every origin. */
export class StorageAreas {
  readonly #areas = new Map<string, Map<string, string>>();

  origins(): string[] {
    return [...this.#areas.keys()];
  }

  entries(origin: string): StorageEntries {
    return [...(this.#areas.get(origin) ?? [])];
  }

  /** A null value removes the key, and a null key clears the area. An opaque origin keeps nothing. */
  write(origin: string, key: string | null, value: string | null): void {
    if (origin === "null") return;
    const area = this.#areas.get(origin) ?? new Map<string, string>();
    this.#areas.set(origin, area);
    if (key === null) area.clear();
    else if (value === null) area.delete(key);
    else area.set(key, value);
  }
}

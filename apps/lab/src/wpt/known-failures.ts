// A list for each folder. A line is a test's id, and how many of the subtests that count fail: `dom/a.html 2 of 9`.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Score } from "./score.js";

export class KnownFailures {
  private readonly path: string;
  private readonly lines: Map<string, string>;

  constructor(
    private readonly listFolder: string,
    wptFolder: string,
  ) {
    this.path = join(listFolder, `${wptFolder.replaceAll("/", "-")}.txt`);
    const text = existsSync(this.path) ? readFileSync(this.path, "utf8") : "";
    this.lines = new Map([...text.matchAll(/^(.+) \d+ of \d+$/gm)].map(([line, id]) => [id, line]));
  }

  failing(id: string): number {
    return Number(this.lines.get(id)?.split(" ").at(-3) ?? 0);
  }

  /** Says how a score differs from the list, for better or worse; null if it does not. */
  surprise({ id, failures }: Score): string | null {
    const listed = this.failing(id);
    if (failures.length === listed) return null;
    return `${failures.length > listed ? "WORSE" : "BETTER"} ${id}: ${failures.length} fail, ${listed} listed`;
  }

  /** Lines about other tests are kept. */
  update(scores: readonly Score[]): void {
    for (const { id, failures, counted } of scores) {
      if (failures.length === 0) this.lines.delete(id);
      else this.lines.set(id, `${id} ${failures.length} of ${counted}`);
    }
    mkdirSync(this.listFolder, { recursive: true });
    writeFileSync(
      this.path,
      [...this.lines.values(), ""]
        .map((line) => line && `${line}\n`)
        .sort()
        .join(""),
    );
  }
}

import type { Run } from "../measure.js";

export interface Settings {
  /** The row's full count of pages or rounds, or the one that was asked for. */
  readonly count: number;
  readonly peers: boolean;
  /** Node's flags for one of Stillpage's processes, which turn the profiler on if that was asked for. */
  flagsFor(part?: string): string[];
  /** The folder of real pages. */
  pagesFolder(): string;
}

export interface Row {
  readonly title: string;
  readonly count: number;
  run(settings: Settings): Promise<void>;
}

/** A side that extracted the wrong thing has no figure. */
export function checked(
  side: string,
  run: Run,
  urls: readonly string[],
  isRight: (result: string, url: string) => boolean,
): Run {
  for (const [at, url] of urls.entries()) {
    const result = run.results[at] ?? "";
    if (!isRight(result, url)) throw new Error(`${side} got the wrong result for ${url}: ${result.slice(0, 200)}`);
  }
  return run;
}

export const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

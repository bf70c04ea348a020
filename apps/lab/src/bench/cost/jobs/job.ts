/** What a child process is to do. */
export interface Job {
  /** A module of this folder. */
  readonly module: "puppeteer" | "playwright" | "stillpage" | "jsdom" | "happy-dom" | "growth";
  /** One of its exports. */
  readonly task: string;
  readonly urls: readonly string[];
  /** The DevTools address, for a client. */
  readonly endpoint?: string;
}

/** What a child says of itself at a mark. */
export interface SelfReport {
  readonly cpuMs: number;
  readonly peakRssMib: number;
  /** After a collection, in a child that was given `--expose-gc`. */
  readonly heapMib: number;
}

export interface Context extends Job {
  /** Waits while the parent takes its readings. */
  mark(): Promise<void>;
}

/** Gives what it extracted from each URL. */
export type Task = (context: Context) => Promise<string[]>;

export async function inTurn<T>(
  items: readonly T[],
  use: (item: T, index: number) => Promise<string>,
): Promise<string[]> {
  const results: string[] = [];
  for (const [index, item] of items.entries()) results.push(await use(item, index));
  return results;
}

/** Marks after every twentieth of the URLs. */
export function markingAsItGoes({ urls, mark }: Context, visit: (url: string) => Promise<string>): Promise<string[]> {
  return inTurn(urls, async (url, index) => {
    const result = await visit(url);
    if ((index + 1) % (urls.length / 20) === 0) await mark();
    return result;
  });
}

/** Opens the first URL, marks, and leaves all the others open. They are read only afterwards, to show that they live. */
export async function holdingOpen<T>(
  { urls, mark }: Context,
  open: (url: string) => Promise<T>,
  read: (page: T) => Promise<string>,
): Promise<string[]> {
  const pages = [await open(urls[0])];
  await mark();
  for (const url of urls.slice(1)) pages.push(await open(url));
  await mark();
  return inTurn(pages, read);
}

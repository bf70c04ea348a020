import type { Session } from "@stillpage/host-egress";
import { Browser } from "../browser.js";
import { EXIT_FAILED, Failure, usageError } from "../failure.js";
import type { PageFlags } from "../flags.js";
import { Progress } from "../output/progress.js";
import { print, safeJson, safeLine, safeText, warn } from "../output/terminal.js";
import { parseSource, readSourceList } from "../source.js";

export const FORMATS = ["markdown", "text", "links", "html", "snapshot", "json"] as const;

type Format = (typeof FORMATS)[number];

export interface ReadFlags extends PageFlags {
  format: Format;
  concurrency: number;
}

interface PageResult {
  readonly line: object;
  readonly notices: readonly string[];
  readonly failed: boolean;
}

/** Such a page is still printed, because it often says what went wrong. */
export function pageFailure(name: string, { status = 0, faults }: Session): Failure | null {
  if (faults.length > 0) return new Failure("internal", `${name} may be incomplete: ${faults[0]}`);
  return status >= 400 ? new Failure("status", `${name}: the server answered ${status}`) : null;
}

async function snapshot(session: Session): Promise<string> {
  return (await import("@stillpage/page-driver/engine")).snapshotOf(session.reader());
}

async function formatted(session: Session, format: Format): Promise<string> {
  if (format === "snapshot") return safeText(await snapshot(session));
  if (format === "json") return safeJson(session.report(), 2);
  const page = session.page();
  if (format !== "links") return safeText(page[format]);
  return page.links.map(({ href, text }) => `${safeLine(href)}\t${safeLine(text)}`).join("\n");
}

async function readOne(browser: Browser, name: string, format: Format): Promise<number> {
  const source = parseSource(name);
  const { session, notices } = await browser.open(source);
  const output = await formatted(session, format);
  print(output);
  if (output === "") warn(`${source.name} shows no ${format === "links" ? "links" : "text"}`);
  [...notices(), ...(await browser.saveJournal(session))].forEach(warn);
  const failure = pageFailure(source.name, session);
  if (failure !== null) throw failure;
  return 0;
}

async function pageFields(session: Session, format: Format): Promise<object> {
  if (format === "json") return session.report();
  const page = session.page();
  return {
    url: page.url,
    status: session.status,
    title: page.title,
    [format]: format === "snapshot" ? await snapshot(session) : page[format],
  };
}

/** Never throws: even a fault in the engine ends only its own page. */
async function readAsLine(browser: Browser, text: string, format: Format): Promise<PageResult> {
  let name = text;
  try {
    const source = parseSource(text);
    name = source.name;
    const { session, notices } = await browser.open(source);
    const failure = pageFailure(name, session);
    const error = failure ? { code: failure.code, message: failure.message } : undefined;
    const line = { source: name, ...(await pageFields(session, format)), error };
    const named = notices().map((notice) => `${name}: ${notice}`);
    return { line, notices: failure ? [...named, failure.message] : named, failed: failure !== null };
  } catch (thrown) {
    const { code, message } =
      thrown instanceof Failure ? thrown : new Failure("internal", `${name}: internal error: ${thrown}`);
    return { line: { source: name, error: { code, message } }, notices: [message], failed: true };
  }
}

/** Prints one line for each source, in the order given. */
async function readMany(
  browser: Browser,
  names: readonly string[],
  { format, concurrency }: ReadFlags,
): Promise<number> {
  const progress = new Progress(names.length);
  const finished = new Map<number, string>();
  let started = 0;
  let printed = 0;
  let status = 0;
  const work = async (): Promise<void> => {
    while (started < names.length) {
      const index = started++;
      const { line, notices, failed } = await readAsLine(browser, names[index], format);
      if (failed) status = EXIT_FAILED;
      finished.set(index, safeJson(line));
      progress.finish(failed, () => {
        notices.forEach(warn);
        for (; finished.has(printed); finished.delete(printed++)) print(finished.get(printed) ?? "");
      });
    }
  };
  await Promise.all(Array.from({ length: Math.min(concurrency, names.length) }, work));
  progress.end();
  return status;
}

export async function read(given: string[], flags: ReadFlags): Promise<number> {
  if (given.length === 1) return Browser.run(flags, (browser) => readOne(browser, given[0], flags.format));

  const names = given.length > 0 || process.stdin.isTTY ? given : await readSourceList();
  if (names.length === 0)
    throw usageError("read needs a source: a URL, a file, - for HTML on stdin, or a list on stdin");
  if (flags.journal !== undefined) throw usageError("--journal records one source, not several");
  if (flags.url !== undefined) throw usageError("--url is the address of one source, not of several");
  if (names.filter((name) => name === "-").length > (given.length > 0 ? 1 : 0))
    throw usageError("stdin can be read only once");
  return Browser.run(flags, (browser) => readMany(browser, names, flags));
}

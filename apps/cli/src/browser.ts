import { relative } from "node:path";
import {
  createHttpCache,
  createSession,
  type Egress,
  type RequestProblem,
  type Session,
  SessionError,
} from "@stillpage/host-egress";
import { createEgress, createNetwork, describeFileError, writePrivateFile } from "@stillpage/host-egress/node";
import { createEngineCache } from "@stillpage/page";
import { checkingUsage, Failure, usageError } from "./failure.js";
import { ensureFolder, ensureWritable, openState, type StateFile } from "./files.js";
import { egressOptions, type PageFlags } from "./flags.js";
import { requestHint } from "./output/hints.js";
import { notices } from "./output/notices.js";
import { Robots } from "./robots.js";
import { readLocalSource, type Source } from "./source.js";

export interface OpenPage {
  readonly session: Session;
  /** For stderr, as things stand. */
  notices(): string[];
}

/** What the pages of one run share: connections, caches, and the profile. Each has its own allowlist. */
export class Browser {
  readonly #network = createNetwork();
  readonly #httpCache = createHttpCache();
  readonly #engineCache = createEngineCache();
  readonly #robots = new Robots();
  #loadedAny = false;

  private constructor(
    private readonly flags: PageFlags,
    private readonly state: StateFile | undefined,
  ) {}

  /** Runs `work`, and then saves the state even if it failed: a login may have gone through first. */
  static async run<T>(flags: PageFlags, work: (browser: Browser) => Promise<T>): Promise<T> {
    const { state, journal, allow, send } = flags;
    const egress = checkingUsage("--allow", () => createEgress({ allow }));
    checkingUsage("--send", () => createSession({ egress, send: absoluteRules(send, "https://example.com") }));
    if (state !== undefined && journal !== undefined && relative(state, journal) === "") {
      throw usageError("--state and --journal name the same file");
    }
    await ensureFolder("--folder", flags.folder);
    if (journal !== undefined) await ensureWritable(journal);
    const browser = new Browser(flags, await openState(state));
    try {
      return await work(browser);
    } finally {
      await browser.#network.close();
      if (browser.#loadedAny) await browser.state?.save();
    }
  }

  /** Throws a Failure if the page cannot be loaded. */
  async open(source: Source): Promise<OpenPage> {
    const { flags } = this;
    if (flags.url !== undefined && source.kind === "url")
      throw usageError("--url is for a file or stdin, not for a URL");
    const url = flags.url ?? source.url;
    const problems: RequestProblem[] = [];
    const egress = this.#egressFor(source);
    const session = checkingUsage("--send", () => this.#session(egress, url, problems));
    try {
      if (source.kind === "url") await session.open(url);
      else await session.load(await readLocalSource(source, flags.maxDocumentBytes), url);
    } catch (error) {
      if (!(error instanceof SessionError)) throw error;
      const moved = error.url !== undefined && !sameAddress(error.url, url) ? `it redirects to ${error.url}, and ` : "";
      const hint = requestHint(error.code, error.url, error.message);
      throw new Failure(error.code, `cannot load ${source.name}: ${moved}${error.message}${hint}`);
    }
    this.#loadedAny = true;
    return { session, notices: () => notices(session.activity(), problems) };
  }

  /** Writes the file that --journal names, if it does. Gives a warning if the journal cannot be replayed. */
  async saveJournal(session: Session): Promise<string[]> {
    const path = this.flags.journal;
    if (path === undefined) return [];
    const journal = session.journal();
    await writePrivateFile(path, `${JSON.stringify(journal)}\n`).catch((error) => {
      throw new Failure("file", `cannot write ${path}: ${describeFileError(error)}`);
    });
    const isCut = journal.pages.some((page) => page.journal.overflowed);
    return isCut ? [`${path} cannot be replayed: a page passed the journal's size limit`] : [];
  }

  #egressFor(source: Source): Egress {
    const { allow = [] } = this.flags;
    const egress: Egress = createEgress({
      ...egressOptions(this.flags),
      allow: source.kind === "url" ? [new URL(source.url).origin, ...allow] : allow,
      folder: source.kind === "file" ? (this.flags.folder ?? source.folder) : undefined,
      network: this.#network,
      veto: this.flags.obeyRobots ? (request, kind) => this.#robots.veto(egress, request, kind) : undefined,
    });
    return egress;
  }

  #session(egress: Egress, url: string, problems: RequestProblem[]): Session {
    const { flags } = this;
    return createSession({
      egress,
      submit: flags.submit,
      send: absoluteRules(flags.send, url),
      profile: this.state?.profile,
      httpCache: this.#httpCache,
      engineCache: this.#engineCache,
      viewport: flags.viewport,
      webFonts: flags.webFonts,
      limits: flags.limit,
      dialogs: flags.dialogs,
      loadHorizonMs: flags.loadHorizon,
      actionHorizonMs: flags.actionHorizon,
      maxWaitMs: flags.timeout,
      journal: flags.journal !== undefined,
      onProblem: (problem) => problems.push(problem),
    });
  }
}

function sameAddress(first: string, second: string): boolean {
  const [a, b] = [new URL(first), new URL(second)];
  return a.origin === b.origin && a.pathname === b.pathname && a.search === b.search;
}

/** A rule's prefix may be a path on the page's own origin. */
function absoluteRules(rules: readonly string[] = [], pageUrl: string): string[] {
  const { origin } = new URL(pageUrl);
  return origin === "null"
    ? [...rules]
    : rules.map((rule) => rule.replace(/^(\s*\w+\s+)(?=\/)/, (method) => method + origin));
}

import type {
  ApplyResult,
  DocumentContext,
  Realm,
  RealmInput,
  RealmOutput,
  RequestRecord,
  StorageAreas,
  TabHistory,
} from "@stillpage/page";
import type { PageUsage } from "../egress/limits.js";
import type { FetchServices } from "../fetch/page-fetch.js";
import type { SubmitPolicy } from "../fetch/policy.js";
import type { RequestProblem, SessionOptions } from "./options.js";
import type { HostAccount } from "./report.js";
import { type Arrival, PageRequests } from "./requests.js";
import type { Tasks } from "./tasks.js";

/** The part of a session that outlives each of its pages. */
export interface Tab {
  readonly options: SessionOptions;
  readonly services: FetchServices;
  readonly policy: SubmitPolicy;
  readonly tasks: Tasks;
  readonly history: TabHistory;
  readonly storage: Readonly<Record<"local" | "session", StorageAreas>>;
  beginNavigation(controller: AbortController): void;
  arrive(arrival: Arrival, record: RequestRecord): Promise<string | null>;
  /** Goes to a history entry of another document. Resolves to the reason if it could not. */
  traverse(delta: number): Promise<string | null>;
}

/** The cookies and storage that a new document at `url` starts with. */
export async function documentContext(
  tab: Tab,
  url: string,
  topUrl: string,
  referrer: string,
): Promise<DocumentContext> {
  const cookies = await tab.services.cookies.readForScript(url, topUrl);
  const { origin } = new URL(url);
  const { local, session } = tab.storage;
  return { referrer, cookies, localStorage: local.entries(origin), sessionStorage: session.entries(origin) };
}

const GESTURES: ReadonlySet<RealmInput["type"]> = new Set(["click", "pointer", "press"]);

/** One page of a session: gives its Realm the inputs, and acts on the outputs. */
export class Visit {
  readonly requests: PageRequests;
  /** The highest record id that the Realm has used. */
  lastId = 0;
  readonly #tab: Tab;
  #realm: Realm | null;
  #url: string;
  #leaving = false;
  #applying = false;
  /** The result of the input that blocked, which comes out with the answer that unblocks it. */
  #resumed: ApplyResult | undefined;
  readonly #queue: RealmInput[] = [];
  #cookieWrites = 0;

  constructor(
    tab: Tab,
    realm: Realm,
    url: string,
    readonly account: HostAccount,
    usage: PageUsage,
  ) {
    this.#tab = tab;
    this.#realm = realm;
    this.#url = url;
    this.requests = new PageRequests({
      services: tab.services,
      policy: tab.policy,
      tasks: tab.tasks,
      account,
      usage,
      causeOf: (id) => this.realm.causeOf(id),
      tell: (input) => this.#later(input),
      refreshCookies: () => this.#refreshCookies(),
      frameContext: (frameUrl, referrer) => documentContext(tab, frameUrl, this.#url, referrer),
      beginNavigation: (controller) => tab.beginNavigation(controller),
      arrive: (arrival, record) => tab.arrive(arrival, record),
      onProblem: (problem) => this.#noteProblem(problem),
    });
  }

  get realm(): Realm {
    if (this.#realm === null) throw new Error("the page has been left");
    return this.#realm;
  }

  /** Gives an input whose result matters, and waits for it if the page blocks on the way. */
  async ask(input: RealmInput): Promise<ApplyResult> {
    this.#resumed = undefined;
    const result = this.#apply(input);
    if (this.#realm?.blocked) await this.#tab.tasks.drain();
    return this.#resumed ?? result;
  }

  /** Gives an input that the page cannot refuse, so that any error is a fault in the engine. */
  tell(input: RealmInput): ApplyResult {
    const result = this.#apply(input);
    this.#noteFault(result);
    return result;
  }

  /** For a limit that the session keeps, of which the Realm knows nothing. */
  noteLimit(limit: string, message: string): void {
    const error = { name: "LimitError", message, limit };
    this.account.limitsHit = [...(this.account.limitsHit ?? []), error];
    this.#tab.options.onOutput?.({ type: "error", error });
  }

  /** Lets the page run its last handlers. */
  unload(): void {
    if (this.#leaving) return;
    this.#stop();
    this.tell({ type: "unload" });
    this.#unblock();
  }

  /** Gives up the Realm, so that requests which outlive the page do not keep it alive. */
  release(): Realm {
    const { realm } = this;
    this.#stop();
    this.#realm = null;
    return realm;
  }

  #stop(): void {
    this.#leaving = true;
    this.requests.leave();
    this.#unblock();
  }

  /** As in browsers, a page that is being left may not wait for anything. */
  #unblock(): void {
    const failure = { type: "failure", state: "failed", reason: "the page was left" } as const;
    while (this.realm.blocked !== null) {
      this.tell(this.realm.blocked === "dialog" ? { type: "dialog", accept: false } : { ...failure, id: this.lastId });
    }
  }

  #apply(input: RealmInput): ApplyResult {
    this.#applying = true;
    try {
      const result = this.#step(input);
      for (const queued of this.#queue) this.#noteFault(this.#step(queued));
      return result;
    } finally {
      this.#queue.length = 0;
      this.#applying = false;
    }
  }

  #step(input: RealmInput): ApplyResult {
    const wasBlocked = this.realm.blocked !== null;
    const result = this.realm.apply(input);
    if (!wasBlocked && GESTURES.has(input.type)) this.requests.noteGesture(this.realm.inputs);
    if (wasBlocked && ("value" in result || "error" in result)) this.#resumed ??= result;
    for (const output of result.outputs) this.#handle(output);
    return result;
  }

  /** A limit is named once a page. The records say which requests met it. */
  #noteProblem(problem: RequestProblem): void {
    const { limit, message } = problem.error;
    if (limit !== undefined && !this.account.limitsHit?.some((hit) => hit.limit === limit))
      this.noteLimit(limit, `A request got no answer, because ${message}`);
    this.#tab.options.onProblem?.(problem);
  }

  #noteFault({ error }: ApplyResult): void {
    const { faults } = this.account;
    if (error?.code !== "internal") return;
    if (!faults.includes(error.message)) faults.push(error.message);
    this.#tab.options.onOutput?.({ type: "error", error: { name: "InternalError", message: error.message } });
  }

  /** An answer that is known at once still waits until the outputs before it have been handled. */
  #later(input: RealmInput): void {
    if (this.#applying) this.#queue.push(input);
    else if (this.#realm !== null) this.tell(input);
  }

  #handle(output: RealmOutput): void {
    const { tasks, storage, history, options } = this.#tab;
    options.onOutput?.(output);
    switch (output.type) {
      case "request":
        this.lastId = Math.max(this.lastId, output.record.id);
        this.requests.add(output.record);
        break;
      case "abort":
        this.requests.abort(output.id);
        break;
      case "cookie":
        tasks.add(this.#writeCookie(output.url, output.text));
        break;
      case "storage":
        storage[output.area].write(output.origin, output.key, output.value);
        break;
      case "history":
        this.#url = output.url;
        history.record(output.action, output.url);
        if (output.newDocument) this.account.status = undefined;
        break;
      case "traverse":
        if (output.sameDocument) history.go(output.delta);
        else if (!this.#leaving) tasks.add(this.#traverse(output.delta));
        break;
      case "dialog":
        if (output.answer === undefined && typeof options.dialogs === "function" && !this.#leaving) {
          const answer = Promise.resolve(output.dialog).then(options.dialogs);
          tasks.add(answer.then(({ accept, text }) => this.#later({ type: "dialog", accept, text })));
        }
        break;
      case "console":
      case "error":
      case "inspector":
      case "lifecycle":
      case "note":
      case "unsupported":
        // The Realm keeps these for the report.
        break;
    }
  }

  async #traverse(delta: number): Promise<void> {
    const reason = await this.#tab.traverse(delta);
    if (reason === null) return;
    const text = `history.go(${delta}) went nowhere: ${reason}`;
    this.account.notes.push(text);
    this.#tab.options.onOutput?.({ type: "note", text });
  }

  async #writeCookie(url: string, text: string): Promise<void> {
    const writes = ++this.#cookieWrites;
    await this.#tab.services.cookies.writeForScript(url, this.#url, text);
    if (writes === this.#cookieWrites) await this.#refreshCookies();
  }

  async #refreshCookies(): Promise<void> {
    const writes = this.#cookieWrites;
    for (const { frame, url, cookies } of this.#realm?.documents() ?? []) {
      const value = await this.#tab.services.cookies.readForScript(url, this.#url);
      // A write that came meanwhile is not in `value`, and brings a refresh of its own.
      if (value !== cookies && writes === this.#cookieWrites) this.#later({ type: "cookies", frame, value });
    }
  }
}

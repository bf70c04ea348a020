import type { DialogAnswer, HostTab } from "../interface/adapter.js";
import type { AdapterName, ConsoleEntry } from "../interface/results.js";
import type { NodeId } from "../interface/tree.js";
import type { Scrubber } from "../policy/scrubber.js";
import type { Target } from "../snapshot/items.js";
import type { PageView } from "../snapshot/page-view.js";
import { type Numbering, Refs } from "../snapshot/refs.js";
import { type Circumstances, type LoggedRequest, RequestLog } from "./request-log.js";

const MAX_CONSOLE_ENTRIES = 200;

/** What a page did since its events were last taken. Only the requests are redacted. */
export interface Happenings {
  readonly requests: LoggedRequest[];
  readonly subresources: number;
  readonly console: ConsoleEntry[];
  readonly notes: string[];
}

export interface TabNumbers {
  readonly refs: Numbering<Tab>;
  readonly requests: Numbering<Tab>;
}

/** What the driver knows of one tab. */
export class Tab {
  readonly requests: RequestLog;
  /** Requests of consequence that came between two outcomes. The next one tells of them. */
  readonly untold = new Set<LoggedRequest>();
  console: ConsoleEntry[] = [];
  refs: Refs;
  sensitiveIds = new Set<NodeId>();
  generation = 0;
  /** How many main documents it has been seen to show. */
  documents = 0;
  adapter: AdapterName | undefined;
  /** The latest reading, unless the document has changed since. */
  view: PageView | undefined;
  nextAnswer: DialogAnswer | undefined;
  isBusy = false;
  #document: string | number | undefined;
  #isCopy = false;

  constructor(
    readonly handle: string,
    readonly host: HostTab,
    readonly grant: string,
    private readonly scrubber: Scrubber,
    private readonly numbers: TabNumbers,
  ) {
    this.refs = this.#newRefs();
    let previewed = 0;
    this.requests = new RequestLog(scrubber, () => (this.#isCopy ? `p${++previewed}` : numbers.requests.issue(this)));
  }

  /** D2: a new document or another adapter begins a generation. */
  observe(document: string | number, adapter: AdapterName): void {
    const isNew = document !== this.#document;
    if (!isNew && adapter === this.adapter) return;
    if (isNew) this.documents++;
    this.#document = document;
    this.adapter = adapter;
    this.generation++;
    this.refs = this.#newRefs();
    this.sensitiveIds = new Set();
    this.view = undefined;
  }

  /** What exists only in a preview gets no ref. */
  refOf(target: Target): string | null {
    return this.#isCopy ? this.refs.existing(target) : this.refs.assign(target);
  }

  markSeen(lines: PageView["lines"]): void {
    if (!this.#isCopy) this.refs.markSeen(lines);
  }

  /** For a preview: the same refs, over a fork. */
  copyOver(fork: HostTab): Tab {
    const copy = new Tab(this.handle, fork, this.grant, this.scrubber, this.numbers);
    const { refs, generation, documents, adapter } = this;
    copy.#isCopy = true;
    copy.#document = this.#document;
    return Object.assign(copy, { refs, generation, documents, adapter, sensitiveIds: new Set(this.sensitiveIds) });
  }

  /** Of a page outside the grant nothing is kept but the requests that `outside` passes. */
  takeEvents(circumstances: Circumstances, outside?: (url: string) => boolean): Happenings {
    const requests = new Set<LoggedRequest>();
    const [console, notes]: [ConsoleEntry[], string[]] = [[], []];
    const { subresources } = this.requests;
    for (const event of this.host.takeEvents()) {
      if (event.type === "request") {
        if (outside?.(event.request.url) !== false) requests.add(this.requests.record(event.request, circumstances));
      } else if (outside === undefined) {
        if (event.type === "console") console.push(event.entry);
        else notes.push(event.text);
      }
    }
    this.console = [...this.console, ...console].slice(-MAX_CONSOLE_ENTRIES);
    return { requests: [...requests], subresources: this.requests.subresources - subresources, console, notes };
  }

  #newRefs(): Refs {
    return new Refs(() => this.numbers.refs.issue(this));
  }
}

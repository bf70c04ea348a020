import type { Aim, Call, Measurement, PageAdapter, Point } from "../interface/adapter.js";
import type { Direction } from "../interface/commands.js";
import { DriverError } from "../interface/errors.js";
import type { Clock } from "../interface/host.js";
import type { Capabilities } from "../interface/results.js";
import type { NodeId, PageDocument } from "../interface/tree.js";
import { sleep, untilAborted, within } from "../waiting.js";
import type { Operations, PageReply, PageRequest } from "./messages.js";

/**
 * Carries a request to the function that `createPageHandler` made in the tab's main frame, and brings back its reply.
 * Both are text, since Chrome cuts deep objects short. It rejects if the document goes meanwhile.
 */
export type PageChannel = (request: string) => Promise<string>;

export interface ScriptAdapterOptions {
  /** It must tell the same time as the page's `Date.now()`. */
  readonly clock: Clock;
  /** For how long a click's target is marked first. Not at all by default. */
  readonly highlightMs?: number;
  /** Takes what an outcome should mention. */
  note(text: string): void;
}

export const SCRIPT_CAPABILITIES: Capabilities = {
  adapter: "script",
  input: "synthetic",
  screenshots: false,
  requests: "unobserved",
  console: false,
  dialogs: false,
  upload: false,
  secrets: false,
  html: false,
};

/** D7. Nothing tells of a dialog but the page's silence. */
const SILENCE_MS = 3000;
/** A large page takes a while to describe. */
const TREE_MS = 15_000;
const READ_ATTEMPTS = 3;
const RETRY_MS = 100;

function receiverIn({ focus, frames }: PageDocument): NodeId | null {
  if (focus === null || focus === "document") return null;
  const inner = frames.find(({ id }) => id === focus.id)?.document;
  return inner ? receiverIn(inner) : focus.id;
}

/** Reads and drives one tab through a content script, for the length of one command. */
export class ScriptAdapter implements PageAdapter {
  readonly name = "script";
  readonly highlight: PageAdapter["highlight"];
  #document: string | undefined;
  #receiver: NodeId | null = null;

  constructor(
    private readonly channel: PageChannel,
    private readonly call: Call,
    private readonly options: ScriptAdapterOptions,
  ) {
    const { clock, highlightMs } = options;
    if (highlightMs) {
      this.highlight = async (element) => {
        await this.#ask("highlight", element, highlightMs);
        await sleep(clock, highlightMs, call.signal);
      };
    }
  }

  async tree(): Promise<PageDocument> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.#read();
      } catch (error) {
        const wasLeft = error instanceof DriverError && error.code === "stale_ref";
        if (!wasLeft || attempt === READ_ATTEMPTS) throw error;
        await sleep(this.options.clock, RETRY_MS, this.call.signal);
      }
    }
  }

  aim(element: NodeId, { scroll }: { scroll: boolean }): Promise<Aim | null> {
    return this.#ask("aim", element, scroll);
  }

  measure(elements: readonly NodeId[]): Promise<Measurement> {
    return this.#ask("measure", elements);
  }

  click(element: NodeId, point: Point, count: 1 | 2): Promise<void> {
    return this.#ask("click", element, point, count);
  }

  hover(element: NodeId, point: Point): Promise<void> {
    return this.#ask("hover", element, point);
  }

  focus(element: NodeId): Promise<void> {
    return this.#ask("focus", element);
  }

  replaceText(element: NodeId, text: string): Promise<void> {
    return this.#ask("replaceText", element, text);
  }

  press(key: string): Promise<void> {
    return this.#ask("press", key, this.#receiver);
  }

  select(element: NodeId, indexes: readonly number[]): Promise<void> {
    return this.#ask("select", element, indexes);
  }

  scroll(element: NodeId | null, direction: Direction, fraction: number): Promise<void> {
    return this.#ask("scroll", element, direction, fraction);
  }

  async #read(): Promise<PageDocument> {
    const { document, origin, url } = await this.#ask("identify");
    this.#document = this.call.mayRead(origin) ? document : undefined;
    if (this.#document === undefined)
      return { url, origin, nodes: [], controls: [], forms: [], frames: [], focus: null };
    const page = await this.#ask("tree");
    this.#receiver = receiverIn(page);
    return page;
  }

  async #ask<Name extends keyof Operations>(
    operation: Name,
    ...args: Parameters<Operations[Name]>
  ): Promise<ReturnType<Operations[Name]>> {
    const { clock, note } = this.options;
    const ms = operation === "tree" ? TREE_MS : SILENCE_MS;
    const request: PageRequest = { operation, args, document: this.#document, notAfter: clock.now() + ms };
    this.call.check();
    const sent = this.channel(JSON.stringify(request)).catch((error) => {
      throw error instanceof DriverError
        ? error
        : new DriverError("stale_ref", "The page went away before it answered.");
    });
    const text = await within(clock, ms, untilAborted(sent, this.call.signal), () => {
      throw new DriverError(
        "page_blocked",
        "The page does not answer. It may show a dialog, which only the person can close.",
      );
    });
    const { value, notes = [], error }: PageReply = JSON.parse(text);
    for (const each of notes) note(each);
    if (error !== undefined) throw new DriverError(error.code, error.message, { nothingSent: error.nothingSent });
    return value as ReturnType<Operations[Name]>;
  }
}

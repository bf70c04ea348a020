import type { Clock } from "@stillpage/page-driver";

const GRACE_MS = 600;
/** A notice from a busy page can come late, and is judged by when its event happened. */
const MEMORY_MS = 60_000;

interface Span {
  readonly tabId: number;
  readonly from: number;
  until: number;
}

/** X5: when our own trusted input may have reached a tab, where it looks just like the person's. */
export class OwnInput {
  #spans: Span[] = [];

  constructor(private readonly clock: Clock) {}

  async during<T>(tabId: number, send: () => Promise<T>): Promise<T> {
    const span = { tabId, from: this.clock.now(), until: Number.POSITIVE_INFINITY };
    this.#spans = [...this.#spans.filter(({ until }) => until > span.from - MEMORY_MS), span];
    let grace = 0;
    try {
      const reply = await send();
      grace = GRACE_MS;
      return reply;
    } finally {
      span.until = this.clock.now() + grace;
    }
  }

  explains(tabId: number, at: number): boolean {
    return this.#spans.some((span) => span.tabId === tabId && span.from <= at && at <= span.until);
  }
}

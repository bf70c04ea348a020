import type { Tracer } from "@stillpage/js-interpreter";
import type { WindowGroup } from "../group/window-group.js";
import type { HostResponse, RequestRecord } from "../protocol/records.js";
import type { GlobalScope } from "../window/global-scope.js";

/** Null is a network error. */
export type OnAnswer = (response: HostResponse | null) => void;

interface Waiter {
  readonly scope: GlobalScope;
  readonly onAnswer: OnAnswer;
  readonly holds: unknown;
}

/** Numbers a Realm's records, and remembers who waits for each answer. */
export class RequestTable {
  count = 0;
  /** What `URL.createObjectURL` has made. */
  readonly blobUrls = new Map<string, { readonly bytes: Uint8Array; readonly type: string }>();
  private readonly waiters = new Map<number, Waiter>();

  constructor(private readonly group: WindowGroup) {}

  /** Null past `max_records`. */
  number(request: Omit<RequestRecord, "id">): RequestRecord | null {
    const { max_records } = this.group.settings.limits;
    if (this.count < max_records) return { id: ++this.count, ...request };
    this.group.reporter.limit(
      "max_records",
      `The page made more than ${max_records} requests; later ones fail unrecorded`,
    );
    return null;
  }

  wait(id: number, waiter: Waiter): void {
    this.waiters.set(id, waiter);
  }

  /** Does nothing when the page has stopped waiting. */
  answer(id: number, response: HostResponse | null): void {
    const waiter = this.waiters.get(id);
    this.waiters.delete(id);
    waiter?.scope.queueTask(() => waiter.onAnswer(response), waiter.holds);
  }

  abort(id: number): void {
    if (this.waiters.delete(id)) this.group.embedder.emit({ type: "abort", id });
  }

  /** For `window.stop()`. Whatever waits sees a network error. */
  failAll(scope: GlobalScope): void {
    for (const [id, waiter] of this.waiters) {
      if (waiter.scope !== scope) continue;
      this.answer(id, null);
      this.group.embedder.emit({ type: "abort", id });
    }
  }

  /** Gives up the requests of documents that were left and workers that have ended. */
  abortAbandoned(): void {
    for (const [id, waiter] of this.waiters) if (!waiter.scope.isActive) this.abort(id);
  }

  trace(tracer: Tracer): void {
    for (const { holds } of this.waiters.values()) tracer.visit(holds);
    for (const { bytes } of this.blobUrls.values()) tracer.bytes(bytes.length);
  }
}

import { chargeBytes, rangeError, type Tracer, type Value } from "@stillpage/js-interpreter";

const ENTRY_BYTES = 96;

interface Link<T> {
  readonly item: T;
  next: Link<T> | null;
}

/** First in, first out. The heap walk sees each item's `holds`. */
export class Queue<T extends { readonly holds: unknown }> {
  length = 0;
  private head: Link<T> | null = null;
  private tail: Link<T> | null = null;

  get first(): T | undefined {
    return this.head?.item;
  }

  push(item: T): void {
    chargeBytes(ENTRY_BYTES);
    const link = { item, next: null };
    if (this.tail === null) this.head = link;
    else this.tail.next = link;
    this.tail = link;
    this.length++;
  }

  shift(): T | undefined {
    const { head } = this;
    if (head === null) return undefined;
    this.head = head.next;
    if (--this.length === 0) this.tail = null;
    return head.item;
  }

  /** Empties it, and gives what it had. */
  drain(): T[] {
    return Array.from({ length: this.length }, () => this.shift() as T);
  }

  trace(tracer: Tracer): void {
    tracer.bytes(this.length * ENTRY_BYTES);
    for (let link = this.head; link !== null; link = link.next) tracer.visit(link.item.holds);
  }
}

/** https://streams.spec.whatwg.org/#queue-with-sizes */
export class ChunkQueue extends Queue<{ readonly holds: Value; readonly size: number }> {
  totalSize = 0;

  enqueue(chunk: Value, size: number): void {
    if (!(size >= 0 && Number.isFinite(size))) throw rangeError("The size of a chunk must be finite and not negative");
    this.push({ holds: chunk, size });
    this.totalSize += size;
  }

  dequeue(): Value {
    const entry = this.shift();
    // Rounding may leave the sum a little under zero.
    this.totalSize = Math.max(0, this.totalSize - (entry?.size ?? 0));
    return entry?.holds;
  }

  reset(): void {
    this.drain();
    this.totalSize = 0;
  }
}

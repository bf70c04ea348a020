import { bigIntWords, Size, type Traceable, type Tracer } from "./runtime/index.js";

/** Shorter strings are counted once for each reference. */
const MIN_SHARED_STRING = 64;
const REMEMBERED_PER_LENGTH = 4;

type Settle = (key: object, isReached: boolean) => void;

class HeapWalk implements Tracer {
  total = 0;
  /** Only there so that V8 keeps a read whose result is not needed. */
  sample = 0;
  weakKeys = 0;
  readonly seen = new Set<object>();
  readonly pending: object[] = [];
  private readonly waiting = new Map<object, Settle[]>();
  private readonly stringsByLength = new Map<number, string[]>();

  constructor(private readonly ceiling: number) {}

  visit(item: unknown): void {
    if (typeof item === "object") {
      if (item === null || this.seen.has(item)) return;
      this.seen.add(item);
      this.pending.push(item);
    } else if (typeof item === "string") {
      if (!this.isCounted(item)) this.total += Size.String + item.length;
    } else if (typeof item === "number") {
      // Anything but a small integer is boxed.
      if ((item | 0) !== item) this.total += Size.Word * 2;
    } else if (typeof item === "bigint") {
      this.total += Size.String + bigIntWords(item) * Size.Word;
    } else if (typeof item === "symbol") {
      this.visit(item.description);
    }
  }

  bytes(count: number): void {
    this.total += count;
  }

  visitWeakly(key: object, settle: Settle): void {
    this.weakKeys++;
    if (this.seen.has(key)) settle(key, true);
    else if (this.waiting.has(key)) this.waiting.get(key)?.push(settle);
    else this.waiting.set(key, [settle]);
  }

  run(): void {
    for (let item = this.pending.pop(); item !== undefined && this.total <= this.ceiling; item = this.pending.pop()) {
      if (this.waiting.size > 0) this.wake(item);
      if (Array.isArray(item)) {
        this.total += Size.List + item.length * Size.Word;
        for (let index = 0; index < item.length; index++) this.visit(item[index]);
      } else {
        (item as Partial<Traceable>).trace?.(this);
      }
    }
    if (this.total > this.ceiling) return;
    for (const [key, settlers] of this.waiting) for (const settle of settlers) settle(key, false);
  }

  private wake(key: object): void {
    for (const settle of this.waiting.get(key) ?? []) settle(key, true);
    this.waiting.delete(key);
  }

  /** Strings have no identity, and V8 hashes long ones by length alone, so a Set of them could go quadratic. */
  private isCounted(text: string): boolean {
    if (text.length < MIN_SHARED_STRING || this.total > this.ceiling) return false;
    // Reading it flattens a rope, whose nodes can take far more room than its characters.
    if (text.length <= this.ceiling - this.total) this.sample ^= text.charCodeAt(0);
    const recent = this.stringsByLength.get(text.length) ?? [];
    if (recent.includes(text)) return true;
    this.stringsByLength.set(text.length, [text, ...recent.slice(0, REMEMBERED_PER_LENGTH - 1)]);
    return false;
  }
}

/** Estimates what is reachable from `roots`. It stops early once the total passes `ceiling`. */
export function measureHeap(roots: unknown[], ceiling: number): { bytes: number; items: number } {
  const walk = new HeapWalk(ceiling);
  walk.visit(roots);
  walk.run();
  return { bytes: walk.total, items: walk.seen.size + walk.weakKeys };
}

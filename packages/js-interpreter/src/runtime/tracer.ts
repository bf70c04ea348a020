/** Something that the heap walk can enter. */
export interface Traceable {
  /** Reports what this holds. It must run no script and charge nothing. */
  trace(tracer: Tracer): void;
}

export interface Tracer {
  /** Reports a script value, a `Traceable`, or a host array of those. Each is entered once, without recursion. */
  visit(item: unknown): void;
  /** Reports memory that is not a script value. */
  bytes(count: number): void;
  /** Calls `settle` once it is known whether another path reaches `key`: for what lives only as long as its key. */
  visitWeakly(key: object, settle: (key: object, isReached: boolean) => void): void;
}

/** Estimated sizes on a 64-bit host. */
export const enum Size {
  Word = 8,
  Object = 96,
  List = 48,
  TableEntry = 88,
  Shape = 320,
  String = 24,
}

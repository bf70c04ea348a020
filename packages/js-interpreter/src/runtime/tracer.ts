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
  /** Calls `report` if the walk reaches `key` by another path: for what is held only while its key lives. */
  whenReached(key: object, report: () => void): void;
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

import { chargeBytes, type Tracer } from "@stillpage/js-interpreter";
import { chargeVisits } from "../dom/metering.js";

const PAIR_BYTES = 64;

/** Names and values in order, with repeats: what URLSearchParams and FormData both are. Changed in place. */
export class PairList<V> {
  constructor(readonly pairs: [name: string, value: V][] = []) {}

  append(name: string, value: V): void {
    chargeBytes(PAIR_BYTES);
    this.pairs.push([name, value]);
  }

  getAll(name: string): V[] {
    chargeVisits(this.pairs.length);
    return this.pairs.filter(([key]) => key === name).map(([, value]) => value);
  }

  /** Takes the place of the first pair of that name, and removes the others. */
  set(name: string, value: V): void {
    const first = this.pairs.find(([key]) => key === name);
    this.remove((pair) => pair !== first && pair[0] === name);
    if (first === undefined) this.append(name, value);
    else first[1] = value;
  }

  remove(matches: (pair: [string, V]) => boolean): void {
    const { pairs } = this;
    chargeVisits(pairs.length);
    let kept = 0;
    for (const pair of pairs) if (!matches(pair)) pairs[kept++] = pair;
    pairs.length = kept;
  }

  trace(tracer: Tracer): void {
    tracer.bytes(this.pairs.length * PAIR_BYTES);
    tracer.visit(this.pairs);
  }
}

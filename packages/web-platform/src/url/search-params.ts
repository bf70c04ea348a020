// https://url.spec.whatwg.org/#interface-urlsearchparams
import { chargeBytes, chargeSteps, getMethod, isObject, type Value } from "@stillpage/js-interpreter";
import { chargeVisits, chargingText } from "../dom/metering.js";
import { conversionError, defineInterface, idl, operation, staticOperation } from "../idl/index.js";
import { PairList } from "./pair-list.js";

/** A query of single letters makes a pair for every two characters. */
const PARSED_BYTES_PER_CHARACTER = 4;

/** https://url.spec.whatwg.org/#concept-urlencoded-parser, after one leading question mark. */
export function parseQuery(query: string): [string, string][] {
  chargeSteps(query.length * 2);
  chargeBytes(query.length * PARSED_BYTES_PER_CHARACTER);
  return [...new URLSearchParams(query)];
}

export class SearchParams extends PairList<string> {
  /** `onChange` updates the URL that it belongs to. */
  constructor(
    pairs: [string, string][],
    private readonly onChange?: (query: string) => void,
  ) {
    super(pairs);
  }

  /** Runs a change, and passes the result on to the URL. */
  change(apply: () => void): void {
    apply();
    this.onChange?.(this.serialize());
  }

  reset(query: string): void {
    this.pairs.length = 0;
    for (const pair of parseQuery(query)) this.pairs.push(pair);
  }

  sort(): void {
    chargeVisits(this.pairs.length * Math.log2(this.pairs.length + 1));
    this.pairs.sort(([a], [b]) => (a < b ? -1 : a > b ? 1 : 0));
  }

  serialize(): string {
    // Charged first too: many pairs may share one long string.
    chargeSteps(this.pairs.reduce((sum, [name, value]) => sum + name.length + value.length + 1, 0));
    return chargingText(String(new URLSearchParams(this.pairs)));
  }
}

/** A sequence of pairs or a record, as URLSearchParams and Headers both take. */
export function pairsFrom(init: Value, string: typeof idl.DOMString): [string, string][] {
  if (getMethod(init, Symbol.iterator) === undefined) return idl.record(string, string).convert(init);
  return idl
    .sequence(idl.sequence(string))
    .convert(init)
    .map((pair) => {
      if (pair.length !== 2) throw conversionError("Sequence initializer must only contain pair elements.");
      return [pair[0], pair[1]];
    });
}

function initialPairs(init: Value): [string, string][] {
  return isObject(init) ? pairsFrom(init, idl.USVString) : parseQuery(idl.USVString.convert(init));
}

export const searchParamsBinding = defineInterface({ name: "URLSearchParams", impl: SearchParams }, () => {
  const text = idl.USVString;
  return {
    construct: staticOperation([idl.optional(idl.custom(initialPairs))], (pairs) => new SearchParams(pairs ?? [])),
    attributes: { size: (params) => params.pairs.length },
    operations: {
      append: operation([text, text], (params, name, value) => params.change(() => params.append(name, value))),
      delete: operation([text, idl.optional(text)], (params, name, value) =>
        params.change(() => params.remove((pair) => pair[0] === name && (value === undefined || pair[1] === value))),
      ),
      get: operation([text], (params, name) => params.getAll(name)[0] ?? null),
      getAll: operation([text], (params, name) => params.getAll(name)),
      has: operation([text, idl.optional(text)], (params, name, value) =>
        params.getAll(name).some((each) => value === undefined || each === value),
      ),
      set: operation([text, text], (params, name, value) => params.change(() => params.set(name, value))),
      sort: operation([], (params) => params.change(() => params.sort())),
      toString: operation([], (params: SearchParams) => params.serialize()),
    },
    pairs: (params) => params.pairs,
  };
});

// https://drafts.csswg.org/cssom/#the-medialist-interface
import { DomError } from "@stillpage/html-parser";
import { normalizeMediaQueries } from "@stillpage/layout";
import { chargingText } from "../dom/metering.js";
import { attribute, defineInterface, idl, operation } from "../idl/index.js";

export class MediaList {
  constructor(
    private readonly read: () => string,
    readonly write: (text: string) => void,
  ) {}

  get text(): string {
    return chargingText(normalizeMediaQueries(this.read()));
  }

  get queries(): string[] {
    return this.text.split(", ").filter(Boolean);
  }

  delete(medium: string): void {
    const { queries } = this;
    const unwanted = normalizeMediaQueries(medium);
    if (!queries.includes(unwanted)) throw new DomError("NotFoundError", `Failed to delete '${medium}'.`);
    this.write(queries.filter((query) => query !== unwanted).join(", "));
  }
}

export const mediaListBinding = defineInterface({ name: "MediaList", impl: MediaList }, () => ({
  attributes: {
    mediaText: attribute(
      idl.nullToEmptyString,
      (list) => list.text,
      (list, text) => list.write(text),
    ),
    length: (list) => list.queries.length,
  },
  operations: {
    item: operation([idl.unsignedLong], (list, index) => list.queries[index] ?? null),
    appendMedium: operation([idl.DOMString], (list, medium) =>
      list.write([...new Set([...list.queries, normalizeMediaQueries(medium)])].join(", ")),
    ),
    deleteMedium: operation([idl.DOMString], (list, medium) => list.delete(medium)),
    toString: operation([], (list: MediaList) => list.text),
  },
  indexed: { length: (list) => list.queries.length, get: (list, index) => list.queries[index] },
}));

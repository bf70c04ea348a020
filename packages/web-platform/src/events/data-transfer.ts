// https://html.spec.whatwg.org/multipage/dnd.html#the-datatransfer-interface, and FileList.
import {
  DataTransfer,
  type DropEffect,
  type FileEntry,
  filesAmong,
  type TransferItem,
  textOfType,
} from "@stillpage/dom-events";
import { asciiLowercase, DomError } from "@stillpage/html-parser";
import type { Tracer, Value } from "@stillpage/js-interpreter";
import { chargeVisits } from "../dom/metering.js";
import { type File, fileOf } from "../files/blob.js";
import {
  attribute,
  currentWindow,
  defineInterface,
  idl,
  operation,
  sameObject,
  staticOperation,
} from "../idl/index.js";

const FORMAT_ALIASES = new Map(Object.entries({ text: "text/plain", url: "text/uri-list" }));

/** https://w3c.github.io/FileAPI/#filelist-section */
export class FileList {
  constructor(readonly read: () => readonly FileEntry[]) {}

  item(index: number): File | null {
    const entry = this.read()[index];
    return entry === undefined ? null : fileOf(entry);
  }

  trace(tracer: Tracer): void {
    tracer.visit(this.read());
  }
}

class DataTransferItem {
  constructor(
    readonly transfer: DataTransfer,
    private readonly item: TransferItem,
  ) {}

  /** Null once the item has left its list, or the event that lent it is over. */
  get live(): TransferItem | null {
    return itemsOf(this.transfer).includes(this.item) ? this.item : null;
  }

  get content(): TransferItem["content"] | undefined {
    return this.transfer.isReadable ? this.live?.content : undefined;
  }

  trace(tracer: Tracer): void {
    tracer.visit([this.transfer, this.item.type, this.item.content]);
  }
}

class DataTransferItemList {
  private readonly views = new WeakMap<TransferItem, DataTransferItem>();

  constructor(readonly transfer: DataTransfer) {}

  at(index: number): DataTransferItem | undefined {
    const item: TransferItem | undefined = this.transfer.items[index];
    if (item !== undefined && !this.views.has(item)) this.views.set(item, new DataTransferItem(this.transfer, item));
    return item && this.views.get(item);
  }

  add(item: TransferItem): DataTransferItem | null {
    const items = itemsOf(this.transfer);
    if (isText(item) && textOfType(items, item.type) !== null) {
      throw new DomError("NotSupportedError", `An item already exists for type '${item.type}'.`);
    }
    return this.transfer.replaceItems([...items, item]) ? (this.at(items.length) ?? null) : null;
  }

  remove(index: number): void {
    if (!this.transfer.replaceItems(itemsOf(this.transfer).filter((_, each) => each !== index)))
      throw new DomError("InvalidStateError", "The list is not writable.");
  }

  trace(tracer: Tracer): void {
    traceTransfer(this.transfer, tracer);
  }
}

function isText({ content }: TransferItem): boolean {
  return typeof content === "string";
}

/** For work that looks at every item. */
function itemsOf({ items }: DataTransfer): readonly TransferItem[] {
  chargeVisits(items.length);
  return items;
}

function traceTransfer({ items }: DataTransfer, tracer: Tracer): void {
  for (const { type, content } of items) tracer.visit([type, content]);
}

function withoutText(transfer: DataTransfer, type: string | undefined): TransferItem[] {
  return itemsOf(transfer).filter((item) => !isText(item) || (type !== undefined && item.type !== type));
}

function typesOf(transfer: DataTransfer): string[] {
  const items = itemsOf(transfer);
  return [...items.filter(isText).map(({ type }) => type), ...(items.every(isText) ? [] : ["Files"])];
}

function toFormat(value: Value): string {
  const format = asciiLowercase(idl.DOMString.convert(value));
  return FORMAT_ALIASES.get(format) ?? format;
}

function getData(transfer: DataTransfer, format: string): string {
  const text = (transfer.isReadable ? textOfType(itemsOf(transfer), toFormat(format)) : null) ?? "";
  return asciiLowercase(format) === "url" ? (/^[^#\r\n].*/m.exec(text)?.[0] ?? "") : text;
}

function setDropEffect(transfer: DataTransfer, effect: string): void {
  if (/^(?:none|copy|link|move)$/.test(effect)) transfer.dropEffect = effect as DropEffect;
}

function setEffectAllowed(transfer: DataTransfer, effects: string): void {
  const isKnown = /^(?:none|copy|copyLink|copyMove|link|linkMove|move|all|uninitialized)$/.test(effects);
  if (isKnown && transfer.mode === "read/write") transfer.effectAllowed = effects;
}

export const dataTransferBindings = [
  defineInterface({ name: "FileList", impl: FileList }, () => ({
    attributes: { length: (list) => list.read().length },
    operations: { item: operation([idl.unsignedLong], (list, index) => list.item(index)) },
    indexed: { length: (list) => list.read().length, get: (list, index) => list.item(index) },
    copy: (list) => {
      const files = list
        .read()
        .map(fileOf)
        .map((file) => file.copy());
      return new FileList(() => files);
    },
  })),
  defineInterface({ name: "DataTransfer", impl: DataTransfer }, () => {
    const format = idl.custom(toFormat);
    return {
      construct: staticOperation([], () => new DataTransfer()),
      attributes: {
        dropEffect: attribute(idl.DOMString, (transfer) => transfer.dropEffect, setDropEffect),
        effectAllowed: attribute(idl.DOMString, (transfer) => transfer.effectAllowed, setEffectAllowed),
        items: sameObject((transfer) => new DataTransferItemList(transfer)),
        files: sameObject((transfer) => new FileList(() => (transfer.isReadable ? filesAmong(transfer.items) : []))),
        types: typesOf,
      },
      operations: {
        getData: operation([idl.DOMString], getData),
        setData: operation([format, idl.DOMString], (transfer, type, content) => {
          transfer.replaceItems([...withoutText(transfer, type), { type, content }]);
        }),
        clearData: operation([idl.optional(format)], (transfer, type) => {
          transfer.replaceItems(withoutText(transfer, type));
        }),
        // The image goes with the cursor, which is in no screenshot.
        setDragImage: operation([idl.element, idl.long, idl.long], () => {}),
      },
      trace: traceTransfer,
    };
  }),
  defineInterface({ name: "DataTransferItemList", impl: DataTransferItemList }, () => ({
    attributes: { length: (list) => list.transfer.items.length },
    operations: {
      add: operation([idl.any, idl.optional(idl.DOMString)], (list, data, type) => {
        if (type !== undefined) return list.add({ type: asciiLowercase(type), content: idl.DOMString.convert(data) });
        const file = idl.implementing<File>("File").convert(data);
        return list.add({ type: file.type, content: file });
      }),
      remove: operation([idl.unsignedLong], (list, index) => list.remove(index)),
      clear: operation([], (list) => {
        list.transfer.replaceItems([]);
      }),
    },
    indexed: { length: (list) => list.transfer.items.length, get: (list, index) => list.at(index) },
  })),
  defineInterface({ name: "DataTransferItem", impl: DataTransferItem }, () => ({
    attributes: {
      kind: ({ live }) => (live === null ? "" : isText(live) ? "string" : "file"),
      type: ({ live }) => live?.type ?? "",
    },
    operations: {
      getAsFile: operation([], ({ content }) => (typeof content === "object" ? fileOf(content) : null)),
      getAsString: operation([idl.nullable(idl.callback)], ({ content }, callback) => {
        const window = currentWindow();
        if (callback === null || typeof content !== "string") return;
        window.queueTask(() => window.invoke(callback, undefined, [content]), [callback, content]);
      }),
    },
  })),
];

// https://html.spec.whatwg.org/multipage/dnd.html#the-datatransfer-interface, as scripts make it, and FileList.
import type { FileEntry } from "@stillpage/dom-events";
import { asciiLowercase, DomError } from "@stillpage/html-parser";
import type { Tracer, Value } from "@stillpage/js-interpreter";
import { chargeVisits } from "../dom/metering.js";
import { type File, fileOf } from "../files/blob.js";
import {
  type AttributeSpec,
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
    readonly type: string,
    readonly content: string | File,
  ) {}

  get isText(): boolean {
    return typeof this.content === "string";
  }

  trace(tracer: Tracer): void {
    tracer.visit([this.type, this.content]);
  }
}

class DataTransferItemList {
  items: DataTransferItem[] = [];

  findText(type: string): DataTransferItem | undefined {
    chargeVisits(this.items.length);
    return this.items.find((item) => item.isText && item.type === type);
  }

  add(content: string | File, type: string): DataTransferItem {
    if (typeof content === "string" && this.findText(type) !== undefined) {
      throw new DomError("NotSupportedError", `An item already exists for type '${type}'.`);
    }
    const item = new DataTransferItem(type, content);
    this.items.push(item);
    return item;
  }

  removeWhere(matches: (item: DataTransferItem, index: number) => boolean): void {
    chargeVisits(this.items.length);
    this.items = this.items.filter((item, index) => !matches(item, index));
  }

  trace(tracer: Tracer): void {
    tracer.visit(this.items);
  }
}

export class DataTransfer {
  readonly list = new DataTransferItemList();
  readonly effects = { dropEffect: "none", effectAllowed: "none" };

  get files(): File[] {
    return this.list.items.flatMap(({ content }) => (typeof content === "string" ? [] : [content]));
  }

  clearData(type: string | undefined): void {
    this.list.removeWhere((item) => item.isText && (type === undefined || item.type === type));
  }

  trace(tracer: Tracer): void {
    tracer.visit(this.list);
  }
}

function toFormat(value: Value): string {
  const format = asciiLowercase(idl.DOMString.convert(value));
  return FORMAT_ALIASES.get(format) ?? format;
}

function effect(name: "dropEffect" | "effectAllowed", allowed: string): AttributeSpec<DataTransfer> {
  return attribute(
    idl.DOMString,
    (transfer) => transfer.effects[name],
    (transfer, value) => {
      if (allowed.split(" ").includes(value)) transfer.effects[name] = value;
    },
  );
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
        dropEffect: effect("dropEffect", "none copy link move"),
        effectAllowed: effect("effectAllowed", "none copy copyLink copyMove link linkMove move all uninitialized"),
        items: (transfer) => transfer.list,
        files: sameObject((transfer) => new FileList(() => transfer.files)),
        types: ({ list }) => [...new Set(list.items.map((item) => (item.isText ? item.type : "Files")))],
      },
      operations: {
        getData: operation([format], ({ list }, type) => list.findText(type)?.content ?? ""),
        setData: operation([format, idl.DOMString], (transfer, type, data) => {
          transfer.clearData(type);
          transfer.list.add(data, type);
        }),
        clearData: operation([idl.optional(format)], (transfer, type) => transfer.clearData(type)),
      },
    };
  }),
  defineInterface({ name: "DataTransferItemList", impl: DataTransferItemList }, () => ({
    attributes: { length: (list) => list.items.length },
    operations: {
      add: operation([idl.any, idl.optional(idl.DOMString)], (list, data, type) => {
        if (type !== undefined) return list.add(idl.DOMString.convert(data), asciiLowercase(type));
        const file = idl.implementing<File>("File").convert(data);
        return list.add(file, file.type);
      }),
      remove: operation([idl.unsignedLong], (list, index) => list.removeWhere((_, each) => each === index)),
      clear: operation([], (list) => list.removeWhere(() => true)),
    },
    indexed: { length: (list) => list.items.length, get: (list, index) => list.items[index] },
  })),
  defineInterface({ name: "DataTransferItem", impl: DataTransferItem }, () => ({
    attributes: { kind: (item) => (item.isText ? "string" : "file"), type: (item) => item.type },
    operations: {
      getAsFile: operation([], (item) => (item.isText ? null : item.content)),
      getAsString: operation([idl.nullable(idl.callback)], (item, callback) => {
        const window = currentWindow();
        if (callback === null || !item.isText) return;
        window.queueTask(() => window.invoke(callback, undefined, [item.content]), [callback, item]);
      }),
    },
  })),
];

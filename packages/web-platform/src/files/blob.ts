// https://w3c.github.io/FileAPI/#blob-section and #file-section
import type { FileEntry } from "@stillpage/dom-events";
import { asciiLowercase } from "@stillpage/html-parser";
import {
  bytesOf,
  createArrayBuffer,
  createUint8Array,
  type Tracer,
  toNumber,
  type Value,
} from "@stillpage/js-interpreter";
import { chargeCopy, concatenate, decodeUtf8, encodeUtf8 } from "../encoding/text.js";
import {
  currentWindow,
  defineInterface,
  type IdlType,
  idl,
  operation,
  promiseOperation,
  staticOperation,
  unwrap,
} from "../idl/index.js";
import { streamOfBytes } from "../streams/bytes.js";
import { inLaterTask } from "./deferred.js";

/** Its bytes never change, so blobs and bodies share them. */
export class Blob {
  readonly type: string;

  constructor(
    readonly bytes: Uint8Array,
    type = "",
  ) {
    this.type = /^[ -~]*$/.test(type) ? asciiLowercase(type) : "";
  }

  trace(tracer: Tracer): void {
    tracer.bytes(this.bytes.length);
    tracer.visit(this.type);
  }
}

export class File extends Blob implements FileEntry {
  constructor(
    bytes: Uint8Array,
    readonly name: string,
    type = "",
    readonly lastModified: number = pageTime(),
  ) {
    super(bytes, type);
  }

  copy(): File {
    return new File(this.bytes, this.name, this.type, this.lastModified);
  }

  override trace(tracer: Tracer): void {
    super.trace(tracer);
    tracer.visit(this.name);
  }
}

function pageTime(): number {
  const { settings, loop } = currentWindow().group;
  return Math.floor(settings.startTime + loop.now);
}

const FILE = Symbol("File");

/** The one File that stands for an entry that the host or a form made. */
export function fileOf(entry: FileEntry & { [FILE]?: File }): File {
  if (entry instanceof File) return entry;
  entry[FILE] ??= new File(entry.bytes, entry.name, entry.type);
  return entry[FILE];
}

type Part = Uint8Array | string;

function toPart(value: Value): Part {
  return unwrap<Blob>(value, "Blob")?.bytes ?? bytesOf(value) ?? idl.USVString.convert(value);
}

/** https://w3c.github.io/FileAPI/#process-blob-parts */
function joinParts(parts: readonly Part[], endings: string): Uint8Array {
  const encode = (text: string): Uint8Array => encodeUtf8(endings === "native" ? text.replace(/\r\n?/g, "\n") : text);
  return concatenate(parts.map((part) => (typeof part === "string" ? encode(part) : part)));
}

/** https://webidl.spec.whatwg.org/#Clamp rounds halves to even. */
function clamped(value: Value): number {
  const number = toNumber(value) || 0;
  return Math.abs(number % 1) === 0.5 ? 2 * Math.round(number / 2) : Math.round(number);
}

function blobOptions(): { type: IdlType<string>; endings: IdlType<string> } {
  const endings = idl.enumeration("transparent", "native");
  return { type: idl.optional(idl.DOMString, ""), endings: idl.optional(endings, "transparent") };
}

export const blobBindings = [
  defineInterface({ name: "Blob", impl: Blob }, () => {
    const parts = idl.sequence(idl.custom(toPart));
    const position = idl.optional(idl.custom(clamped));
    return {
      construct: staticOperation(
        [idl.optional(parts, []), idl.dictionary(blobOptions())],
        (list, { type, endings }) => new Blob(joinParts(list, endings), type),
      ),
      copy: ({ bytes, type }) => new Blob(bytes, type),
      attributes: { size: (blob) => blob.bytes.length, type: (blob) => blob.type },
      operations: {
        slice: operation([position, position, idl.optional(idl.DOMString, "")], (blob, start, end, type) => {
          // A copy, because a view would keep the whole buffer alive and be counted as its own size.
          const part = blob.bytes.subarray(start, end);
          chargeCopy(part.length);
          return new Blob(part.slice(), type);
        }),
        stream: operation([], (blob) => streamOfBytes(blob.bytes, blob)),
        text: promiseOperation([], (blob) => inLaterTask(() => decodeUtf8(blob.bytes), blob)),
        arrayBuffer: promiseOperation([], (blob) => inLaterTask(() => createArrayBuffer(blob.bytes), blob)),
        bytes: promiseOperation([], (blob) => inLaterTask(() => createUint8Array(blob.bytes), blob)),
      },
    };
  }),
  defineInterface({ name: "File", inherits: "Blob", impl: File }, () => {
    const parts = idl.sequence(idl.custom(toPart));
    return {
      construct: staticOperation(
        [parts, idl.USVString, idl.dictionary({ ...blobOptions(), lastModified: idl.optional(idl.longLong) })],
        (list, name, { type, endings, lastModified }) => new File(joinParts(list, endings), name, type, lastModified),
      ),
      copy: (file) => file.copy(),
      attributes: {
        name: (file) => file.name,
        lastModified: (file) => file.lastModified,
        webkitRelativePath: () => "",
      },
    };
  }),
];

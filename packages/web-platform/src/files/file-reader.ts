// https://w3c.github.io/FileAPI/#APIASynch
import { PlainEventTarget } from "@stillpage/dom-events";
import { DomError, encodingName } from "@stillpage/html-parser";
import { chargeSteps, createArrayBuffer, type Tracer, type Value } from "@stillpage/js-interpreter";
import { byteString, chargeDecoding, decodeWithBom } from "../encoding/text.js";
import { eventHandlers, traceListeners } from "../events/index.js";
import {
  currentScope,
  defineInterface,
  domErrorValue,
  idl,
  type Operation,
  operation,
  staticOperation,
} from "../idl/index.js";
import { encodeBase64 } from "../network/base64.js";
import { contentTypeOf } from "../network/headers.js";
import type { GlobalScope } from "../window/global-scope.js";
import type { Blob } from "./blob.js";
import { fireProgress } from "./progress.js";

const STATES = { EMPTY: 0, LOADING: 1, DONE: 2 } as const;

class FileReader extends PlainEventTarget {
  state: number = STATES.EMPTY;
  result: Value = null;
  error: Value = null;
  /** Counts reads and aborts, so that the tasks of one that was abandoned do nothing. */
  private generation = 0;

  constructor(private readonly scope: GlobalScope) {
    super(scope.window.document);
  }

  /** https://w3c.github.io/FileAPI/#readOperation */
  read(blob: Blob, packaged: (blob: Blob) => Value): void {
    if (this.state === STATES.LOADING)
      throw new DomError("InvalidStateError", "The object is already busy reading Blobs.");
    this.state = STATES.LOADING;
    this.result = null;
    this.error = null;
    const generation = ++this.generation;
    const size = blob.bytes.length;
    const queue = (step: () => void): void =>
      this.scope.queueTask(() => (this.generation === generation ? step() : undefined), [this, blob]);
    queue(() => fireProgress(this, "loadstart", 0, size));
    if (size > 0) queue(() => fireProgress(this, "progress", size, size));
    queue(() => {
      this.result = packaged(blob);
      this.finish("load", size);
    });
  }

  abort(): void {
    this.result = null;
    if (this.state !== STATES.LOADING) return;
    this.generation++;
    this.error = domErrorValue(new DomError("AbortError", "An ongoing operation was aborted."));
    this.finish("abort", 0);
  }

  trace(tracer: Tracer): void {
    tracer.visit([this.result, this.error]);
    traceListeners(this, tracer);
  }

  private finish(type: string, size: number): void {
    this.state = STATES.DONE;
    fireProgress(this, type, size, size);
    if (this.state !== STATES.LOADING) fireProgress(this, "loadend", size, size);
  }
}

function asText({ bytes, type }: Blob, label: string | undefined): string {
  return decodeWithBom(bytes, encodingName(label) ?? encodingName(contentTypeOf([["content-type", type]]).charset));
}

function asDataUrl({ bytes, type }: Blob): string {
  chargeSteps(bytes.length * 2);
  chargeDecoding(bytes.length * 2);
  return `data:${type || "application/octet-stream"};base64,${encodeBase64(bytes)}`;
}

function readOperations<Self>(
  read: (reader: Self, blob: Blob, packaged: (blob: Blob) => Value) => unknown,
): Record<string, Operation<Self>> {
  const blob = idl.implementing<Blob>("Blob");
  const reading = (packaged: (blob: Blob) => Value): Operation<Self> =>
    operation([blob], (reader, source) => read(reader, source, packaged));
  return {
    readAsArrayBuffer: reading(({ bytes }) => createArrayBuffer(bytes)),
    readAsBinaryString: reading(({ bytes }) => byteString(bytes)),
    readAsText: operation([blob, idl.optional(idl.DOMString)], (reader, source, label) =>
      read(reader, source, () => asText(source, label)),
    ),
    readAsDataURL: reading(asDataUrl),
  };
}

class FileReaderSync {}

export const fileReaderSyncBinding = defineInterface(
  { name: "FileReaderSync", impl: FileReaderSync, isWorkerOnly: true },
  () => ({
    construct: staticOperation([], () => new FileReaderSync()),
    operations: readOperations((_, blob, packaged) => packaged(blob)),
  }),
);

export const fileReaderBinding = defineInterface(
  { name: "FileReader", inherits: "EventTarget", impl: FileReader },
  () => {
    return {
      construct: staticOperation([], () => new FileReader(currentScope())),
      constants: STATES,
      attributes: {
        readyState: (reader) => reader.state,
        result: (reader) => reader.result,
        error: (reader) => reader.error,
        ...eventHandlers("loadstart progress load abort error loadend"),
      },
      operations: {
        ...readOperations((reader: FileReader, blob, packaged) => reader.read(blob, packaged)),
        abort: operation([], (reader) => reader.abort()),
      },
    };
  },
);

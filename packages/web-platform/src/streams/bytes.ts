// Between streams and the whole bytes that blobs and records have.
import { createUint8Array, TypedArray, UINT8, type Value } from "@stillpage/js-interpreter";
import { concatenate } from "../encoding/text.js";
import { currentScope } from "../idl/index.js";
import { ByteController } from "./byte-controller.js";
import { typeErrorValue } from "./promises.js";
import { DefaultReader, type ReadableStream, type ReadRequest } from "./readable.js";

const CHUNK_BYTES = 65_536;

/** `owner` shows the heap walk the bytes, which must not change. */
export function streamOfBytes(bytes: Uint8Array, owner: unknown): ReadableStream {
  let sent = 0;
  const pull = (controller: ByteController): undefined => {
    const chunk = bytes.subarray(sent, sent + CHUNK_BYTES);
    sent += chunk.length;
    if (chunk.length > 0) controller.enqueue(createUint8Array(chunk));
    if (sent === bytes.length) controller.finish();
  };
  return new ByteController().start({ pull, holds: owner }).stream;
}

/** https://streams.spec.whatwg.org/#readablestreamdefaultreader-read-all-bytes */
export function readAllBytes(
  stream: ReadableStream,
  onBytes: (bytes: Uint8Array) => void,
  onError: (reason: Value) => void,
  holds: unknown,
): void {
  const reader = new DefaultReader(stream);
  const chunks: TypedArray[] = [];
  const request: ReadRequest = {
    chunk: (chunk) => {
      if (!(chunk instanceof TypedArray && chunk.type === UINT8))
        return onError(typeErrorValue("A chunk of the body is not a Uint8Array"));
      chunks.push(createUint8Array(chunk.bytes));
      currentScope().queueMicrotask(() => reader.read(request), [reader, request.holds]);
    },
    close: () => onBytes(concatenate(chunks.map((chunk) => chunk.bytes))),
    error: onError,
    holds: [chunks, holds],
  };
  reader.read(request);
}

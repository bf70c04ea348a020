// https://fetch.spec.whatwg.org/#body-mixin. Where its bytes are known, its stream is made only if asked for.
import { encodeMultipart, multipartBoundary } from "@stillpage/dom-events";
import {
  bytesOf,
  createArrayBuffer,
  createPromise,
  createUint8Array,
  parseJson,
  type Tracer,
  type Value,
} from "@stillpage/js-interpreter";
import { chargeCopy, decodeUtf8, encodeUtf8 } from "../encoding/text.js";
import { Blob } from "../files/blob.js";
import { settleInLaterTask } from "../files/deferred.js";
import {
  conversionError,
  currentScope,
  definePartial,
  type IdlType,
  idl,
  type Operation,
  promiseOperation,
  unwrap,
} from "../idl/index.js";
import { contentTypeOf } from "../network/headers.js";
import { readAllBytes, streamOfBytes } from "../streams/bytes.js";
import { pipe } from "../streams/pipe.js";
import { DefaultReader, ReadableStream } from "../streams/readable.js";
import { tee } from "../streams/tee.js";
import { TransformStream } from "../streams/transform.js";
import { parseQuery, type SearchParams } from "../url/search-params.js";
import { FormData } from "./form-data.js";
import type { Headers } from "./headers.js";
import { parseMultipart } from "./multipart.js";

export interface ExtractedBody {
  readonly bytes: Uint8Array;
  /** The Content-Type that goes with it, or "". */
  readonly type: string;
  /** Whether it was text, which is always sent as UTF-8. */
  readonly isText?: boolean;
}

const BOUNDARY_ENTROPY_BYTES = 16;
const PART_OVERHEAD_BYTES = 128;

function multipartBody({ pairs }: FormData): ExtractedBody {
  const sizeOf = ([name, value]: FormData["pairs"][number]): number =>
    PART_OVERHEAD_BYTES + name.length + (typeof value === "string" ? value : value.bytes).length;
  chargeCopy(pairs.reduce((sum, pair) => sum + sizeOf(pair), 0));
  const boundary = multipartBoundary(currentScope().group.entropy.bytes(BOUNDARY_ENTROPY_BYTES));
  return { bytes: encodeMultipart(pairs, boundary), type: `multipart/form-data; boundary=${boundary}` };
}

/** https://fetch.spec.whatwg.org/#concept-bodyinit-extract */
export function extractBody(value: Value): ExtractedBody {
  const blob = unwrap<Blob>(value, "Blob");
  if (blob !== null) return blob;
  const data = unwrap<FormData>(value, "FormData");
  if (data !== null) return multipartBody(data);
  const params = unwrap<SearchParams>(value, "URLSearchParams");
  if (params !== null)
    return { bytes: encodeUtf8(params.serialize()), type: "application/x-www-form-urlencoded;charset=UTF-8" };
  const bytes = bytesOf(value);
  if (bytes === null)
    return { bytes: encodeUtf8(idl.DOMString.convert(value)), type: "text/plain;charset=UTF-8", isText: true };
  chargeCopy(bytes.length);
  return { bytes: bytes.slice(), type: "" };
}

export interface StreamedBody {
  readonly stream: ReadableStream;
  readonly type?: undefined;
}

export type BodyInit = ExtractedBody | StreamedBody | null;
export type BodyContent = Uint8Array | ReadableStream | null;

export function bodyInit(): IdlType<BodyInit> {
  const extract = (value: Value): BodyInit => {
    const stream = unwrap<ReadableStream>(value, "ReadableStream");
    if (stream?.isDisturbed || stream?.isLocked) throw conversionError("The body's stream is disturbed or locked.");
    return stream === null ? extractBody(value) : { stream };
  };
  return idl.optional(idl.nullable(idl.custom(extract)), null);
}

export function contentOf(body: BodyInit): BodyContent {
  return body && ("stream" in body ? body.stream : body.bytes);
}

export abstract class Body {
  /** Null if there is no body, or only a stream. Never changed, so clones share it. */
  readonly bytes: Uint8Array | null;
  private madeStream: ReadableStream | null;
  private bytesWereTaken = false;

  constructor(
    readonly headers: Headers,
    content: BodyContent,
  ) {
    this.bytes = content instanceof ReadableStream ? null : content;
    this.madeStream = content instanceof ReadableStream ? content : null;
  }

  get contentType(): string {
    return this.headers.values("content-type").at(-1) ?? "";
  }

  get hasBody(): boolean {
    return this.bytes !== null || this.madeStream !== null;
  }

  get isUsed(): boolean {
    return this.madeStream?.isDisturbed ?? this.bytesWereTaken;
  }

  get stream(): ReadableStream | null {
    if (this.madeStream === null && this.bytes !== null) {
      this.madeStream = this.createStream(this.bytes);
      if (this.bytesWereTaken) useUp(this.madeStream);
    }
    return this.madeStream;
  }

  ensureUnused(message: string): void {
    if (this.isUsed || this.madeStream?.isLocked) throw conversionError(message);
  }

  /** Gives the content to its one reader, who must lock it if it is a stream. */
  take(): BodyContent {
    this.ensureUnused("body stream already read");
    if (this.bytes === null) return this.madeStream;
    this.bytesWereTaken = true;
    if (this.madeStream !== null) useUp(this.madeStream);
    return this.bytes;
  }

  /** For a request that is made from this one: https://streams.spec.whatwg.org/#readablestream-create-a-proxy */
  handOver(): BodyContent {
    const content = this.take();
    if (!(content instanceof ReadableStream)) return content;
    const { controller } = new TransformStream({
      transform: (chunk, output) => void output.enqueue(chunk),
      holds: null,
    });
    pipe(content, controller.writable, {}).handled = true;
    return controller.readable;
  }

  trace(tracer: Tracer): void {
    tracer.bytes(this.bytes?.length ?? 0);
    tracer.visit([this.headers, this.madeStream]);
  }

  protected createStream(bytes: Uint8Array): ReadableStream {
    return streamOfBytes(bytes, this);
  }

  /** https://fetch.spec.whatwg.org/#concept-body-clone */
  protected cloneContent(): BodyContent {
    if (this.bytes !== null || this.madeStream === null) return this.bytes;
    const [kept, given] = tee(this.madeStream);
    this.madeStream = kept;
    return given;
  }
}

/** Leaves a stream as if it had been read, when its bytes were taken another way. */
function useUp(stream: ReadableStream): void {
  new DefaultReader(stream).cancel(undefined).handled = true;
}

/** Adds the body's own type, unless the page named one. */
export function withBodyType(headers: Headers, body: BodyInit): Headers {
  if (body?.type && headers.get("content-type") === null) headers.append("Content-Type", body.type);
  return headers;
}

function asFormData(bytes: Uint8Array, type: string): FormData {
  const { essence } = contentTypeOf([["content-type", type]]);
  if (essence === "application/x-www-form-urlencoded") return new FormData(parseQuery(`?${decodeUtf8(bytes)}`));
  const entries = essence === "multipart/form-data" ? parseMultipart(bytes, type) : null;
  if (entries === null) throw conversionError("The body could not be parsed as form data.");
  return new FormData(entries);
}

/** https://fetch.spec.whatwg.org/#concept-body-consume-body */
function consume(convert: (bytes: Uint8Array, type: string) => unknown): Operation<Body> {
  return promiseOperation([], (body) => {
    const content = body.take() ?? new Uint8Array();
    const promise = createPromise();
    const finish = (bytes: Uint8Array): void =>
      settleInLaterTask(promise, () => convert(bytes, body.contentType), body);
    if (content instanceof ReadableStream)
      readAllBytes(content, finish, (reason) => promise.reject(reason), [promise, body]);
    else finish(content);
    return promise;
  });
}

export const bodyBinding = definePartial<Body>(["Request", "Response"], () => ({
  attributes: { body: (body) => body.stream, bodyUsed: (body) => body.isUsed, headers: (body) => body.headers },
  operations: {
    arrayBuffer: consume(createArrayBuffer),
    blob: consume((bytes, type) => new Blob(bytes, type.replace(/; +/g, ";"))),
    bytes: consume(createUint8Array),
    formData: consume(asFormData),
    json: consume((bytes) => parseJson(decodeUtf8(bytes))),
    text: consume(decodeUtf8),
  },
}));

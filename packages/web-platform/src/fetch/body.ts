// https://fetch.spec.whatwg.org/#body-mixin. A body is whole bytes: there are no streams.
import { encodeMultipart, multipartBoundary } from "@stillpage/dom-events";
import {
  bytesOf,
  createArrayBuffer,
  createUint8Array,
  parseJson,
  type Tracer,
  type Value,
} from "@stillpage/js-interpreter";
import { chargeCopy, decodeUtf8, encodeUtf8 } from "../encoding/text.js";
import { Blob } from "../files/blob.js";
import { inLaterTask } from "../files/deferred.js";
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

export function bodyInit(): IdlType<ExtractedBody | null> {
  return idl.optional(idl.nullable(idl.custom(extractBody)), null);
}

export abstract class Body {
  isUsed = false;

  constructor(
    readonly headers: Headers,
    /** Never changed, so clones share it. */
    readonly bytes: Uint8Array | null,
  ) {}

  get contentType(): string {
    return this.headers.values("content-type").at(-1) ?? "";
  }

  ensureUnused(message: string): void {
    if (this.isUsed) throw conversionError(message);
  }

  /** Gives the bytes to their one reader. */
  take(): Uint8Array | null {
    this.ensureUnused("body stream already read");
    this.isUsed = this.bytes !== null;
    return this.bytes;
  }

  trace(tracer: Tracer): void {
    tracer.bytes(this.bytes?.length ?? 0);
    tracer.visit(this.headers);
  }
}

/** Adds the body's own type, unless the page named one. */
export function withBodyType(headers: Headers, body: ExtractedBody | null): Headers {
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
    const bytes = body.take() ?? new Uint8Array();
    return inLaterTask(() => convert(bytes, body.contentType), body);
  });
}

export const bodyBinding = definePartial<Body>(["Request", "Response"], () => ({
  attributes: { bodyUsed: (body) => body.isUsed, headers: (body) => body.headers },
  operations: {
    arrayBuffer: consume(createArrayBuffer),
    blob: consume((bytes, type) => new Blob(bytes, type.replace(/; +/g, ";"))),
    bytes: consume(createUint8Array),
    formData: consume(asFormData),
    json: consume((bytes) => parseJson(decodeUtf8(bytes))),
    text: consume(decodeUtf8),
  },
}));

// https://xhr.spec.whatwg.org/#response-body: the forms in which a response can be read.
import { decodeDocument, encodingName, type Node } from "@stillpage/html-parser";
import { asScriptThrow, createArrayBuffer, parseJson, type Value } from "@stillpage/js-interpreter";
import { parseDetachedDocument, parseDetachedXml } from "../dom/markup.js";
import { chargeDecoding, decodeUtf8, decodeWithBom } from "../encoding/text.js";
import type { Response } from "../fetch/response.js";
import { Blob } from "../files/blob.js";
import { toScript } from "../idl/index.js";
import { type ContentType, contentTypeOf } from "../network/headers.js";

const MAX_DECLARATION_BYTES = 200;

export const RESPONSE_TYPES = ["", "arraybuffer", "blob", "document", "json", "text"] as const;

export type ResponseType = (typeof RESPONSE_TYPES)[number];

/** A response, with the type that `overrideMimeType` gave it. Each form is made once. */
export class Received {
  readonly bytes: Uint8Array;
  private readonly type: ContentType;
  decoded: string | undefined;
  object: Value;

  constructor(
    readonly response: Response,
    override: string | null,
  ) {
    this.bytes = response.bytes ?? new Uint8Array();
    const declared = contentTypeOf([["content-type", response.contentType || "text/xml"]]);
    const chosen = override === null ? declared : contentTypeOf([["content-type", override]]);
    this.type = { essence: chosen.essence, charset: chosen.charset ?? declared.charset };
  }

  get text(): string {
    this.decoded ??= decodeWithBom(this.bytes, encodingName(this.type.charset));
    return this.decoded;
  }

  /** For the types that are not text. With "" this is `responseXML`. */
  as(type: ResponseType): Value {
    if (this.object === undefined) this.object = toScript(this.convert(type));
    return this.object;
  }

  private convert(type: ResponseType): unknown {
    if (type === "arraybuffer") return createArrayBuffer(this.bytes);
    if (type === "blob") return new Blob(this.bytes, this.type.essence);
    return type === "json" ? this.json() : this.document(type === "document");
  }

  private json(): Value {
    try {
      return parseJson(decodeUtf8(this.bytes));
    } catch (caught) {
      asScriptThrow(caught);
      return null;
    }
  }

  private document(acceptsHtml: boolean): Node | null {
    const { essence, charset } = this.type;
    const { url } = this.response.fields;
    if (/[/+]xml$/.test(essence)) return this.xml(url);
    if (essence !== "text/html" || !acceptsHtml) return null;
    chargeDecoding(this.bytes.length);
    return parseDetachedDocument(decodeDocument(this.bytes, charset).text, url);
  }

  private xml(url: string): Node | null {
    const declaration = String.fromCharCode(...this.bytes.subarray(0, MAX_DECLARATION_BYTES));
    const label = this.type.charset ?? /^<\?xml[^>]*\sencoding\s*=\s*["']([\w.-]+)/.exec(declaration)?.[1] ?? null;
    const { document, fault } = parseDetachedXml(
      decodeWithBom(this.bytes, encodingName(label)),
      url,
      this.type.essence,
    );
    return fault === null ? document : null;
  }
}

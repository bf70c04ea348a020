/// <reference path="./html-encoding-sniffer.d.ts" />
// The host's TextDecoder is not used for legacy encodings: Node 20 gets windows-1252 and EUC-KR wrong.
import { TextDecoder as AnyDecoder, isomorphicDecode, labelToName, legacyHookDecode } from "@exodus/bytes/encoding.js";
import sniff from "html-encoding-sniffer";

export interface DecodedDocument {
  readonly text: string;
  /** The encoding's name, as `document.characterSet` spells it. */
  readonly encoding: string;
}

const UNDECLARED = "undeclared";
const LATE_DECLARATION_BYTES = 64 * 1024;

/** https://encoding.spec.whatwg.org/#concept-encoding-get. Null for an unknown label. */
export function encodingName(label: string | null | undefined): string | null {
  return label ? labelToName(label) : null;
}

/** https://encoding.spec.whatwg.org/#decode: a byte order mark wins over `encoding`. */
export function decodeText(bytes: Uint8Array, encoding = "UTF-8"): string {
  return legacyHookDecode(bytes, encoding);
}

export interface StreamDecoder {
  decode(bytes?: Uint8Array, options?: { stream?: boolean }): string;
}

/** https://encoding.spec.whatwg.org/#interface-textdecoder. With `fatal`, bad input throws a TypeError. */
export function createDecoder(encoding: string, options: { fatal: boolean; ignoreBOM: boolean }): StreamDecoder {
  return new (AnyDecoder as new (label: string, options: object) => StreamDecoder)(encoding, options);
}

/**
 * https://html.spec.whatwg.org/multipage/parsing.html#encoding-sniffing-algorithm
 *
 * `charset` is the parameter of the Content-Type header.
 */
export function decodeDocument(bytes: Uint8Array, charset?: string): DecodedDocument {
  const declared = sniff(bytes, { transportLayerEncodingLabel: charset, defaultEncoding: UNDECLARED });
  const encoding =
    declared === UNDECLARED ? (unmarkedUtf16(bytes) ?? lateDeclaration(bytes) ?? guess(bytes)) : declared;
  return { text: decodeText(bytes, encoding), encoding };
}

function unmarkedUtf16(bytes: Uint8Array): string | null {
  const start = isomorphicDecode(bytes.subarray(0, 4));
  if (/^[\t-~]\0[\t-~]\0/.test(start)) return "UTF-16LE";
  return /^\0[\t-~]\0[\t-~]/.test(start) ? "UTF-16BE" : null;
}

/** The prescan stops after 1024 bytes, but browsers honour a `<meta>` anywhere in the head, and an XML declaration. */
function lateDeclaration(bytes: Uint8Array): string | null {
  const head = isomorphicDecode(bytes.subarray(0, LATE_DECLARATION_BYTES)).split(/<\/head|<body/i, 1)[0];
  const markup = head.replace(/<!--[\s\S]*?(?:-->|$)|<script[\s\S]*?(?:<\/script|$)/gi, "");
  const label =
    /<meta[^<>]{1,200}?charset\s*=\s*["']?([\w:.-]+)/i.exec(markup) ??
    /^<\?xml[^>]{1,100}?encoding\s*=\s*["']([\w:.-]+)/.exec(markup);
  const name = encodingName(label?.[1]);
  // The declaration was readable as ASCII, so the bytes are not UTF-16.
  return name?.startsWith("UTF-16") ? "UTF-8" : name;
}

/** Text in another encoding is almost never valid UTF-8. */
function guess(bytes: Uint8Array): string {
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return "UTF-8";
  } catch {
    return "windows-1252";
  }
}

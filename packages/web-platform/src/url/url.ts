// https://url.spec.whatwg.org/#url-class, over the host's parser.
import { parseUrl } from "@stillpage/html-parser";
import { chargeSteps, type Tracer } from "@stillpage/js-interpreter";
import { chargingText } from "../dom/metering.js";
import type { Blob } from "../files/blob.js";
import {
  type AttributeSpec,
  attribute,
  conversionError,
  currentScope,
  defineInterface,
  idl,
  operation,
  staticOperation,
} from "../idl/index.js";
import { Crypto } from "../window/crypto.js";
import { parseQuery, SearchParams } from "./search-params.js";

const PARTS = ["protocol", "username", "password", "host", "hostname", "port", "pathname", "search", "hash"] as const;
const PARSE_STEPS = 200;

class Url {
  private params: SearchParams | null = null;

  constructor(public url: URL) {}

  get searchParams(): SearchParams {
    this.params ??= new SearchParams(parseQuery(this.url.search), (query) => {
      this.url.search = query;
    });
    return this.params;
  }

  setHref(href: string): void {
    this.url = parseOrThrow(href);
    this.params?.reset(this.url.search);
  }

  setPart(part: (typeof PARTS)[number], value: string): void {
    chargeSteps(PARSE_STEPS);
    this.url[part] = value;
    chargingText(this.url.href);
    if (part === "search") this.params?.reset(this.url.search);
  }

  trace(tracer: Tracer): void {
    tracer.visit(this.url.href);
    tracer.visit(this.params);
  }
}

function parse(text: string, base?: string): URL | null {
  chargeSteps(PARSE_STEPS);
  chargingText(text);
  return parseUrl(text, base === undefined ? undefined : chargingText(base));
}

function parseOrThrow(text: string, base?: string): URL {
  const url = parse(text, base);
  if (url !== null) return url;
  throw conversionError(base !== undefined && parseUrl(base) === null ? "Invalid base URL" : "Invalid URL");
}

/** https://w3c.github.io/FileAPI/#dfn-createObjectURL */
function createObjectUrl({ bytes, type }: Blob): string {
  const { group, origin } = currentScope();
  const url = chargingText(`blob:${origin.serialized}/${new Crypto(group.entropy).uuid()}`);
  group.requests.blobUrls.set(url, { bytes, type });
  return url;
}

function partAttribute(part: (typeof PARTS)[number]): AttributeSpec<Url> {
  return attribute(
    idl.USVString,
    (self) => self.url[part],
    (self, value) => self.setPart(part, value),
  );
}

export const urlBinding = defineInterface({ name: "URL", impl: Url, aliases: ["webkitURL"] }, () => {
  const address = [idl.USVString, idl.optional(idl.USVString)] as const;
  const href = (self: Url): string => self.url.href;
  return {
    construct: staticOperation(address, (text, base) => new Url(parseOrThrow(text, base))),
    statics: {
      parse: staticOperation(address, (text, base) => {
        const url = parse(text, base);
        return url && new Url(url);
      }),
      canParse: staticOperation(address, (text, base) => parse(text, base) !== null),
      createObjectURL: staticOperation([idl.implementing<Blob>("Blob")], createObjectUrl),
      revokeObjectURL: staticOperation([idl.DOMString], (url) => {
        currentScope().group.requests.blobUrls.delete(url);
      }),
    },
    attributes: {
      href: attribute(idl.USVString, href, (self, value) => self.setHref(value)),
      // The specification leaves a file's origin open; this is Chromium's.
      origin: ({ url }) => (url.protocol === "file:" ? "file://" : url.origin),
      ...Object.fromEntries(PARTS.map((part) => [part, partAttribute(part)])),
      searchParams: (self) => self.searchParams,
    },
    operations: { toJSON: operation([], href), toString: operation([], href) },
  };
});

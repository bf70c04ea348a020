import { percentEncode } from "./encoding/encode.js";
import type { Document } from "./tree/document.js";
import type { Element } from "./tree/element.js";
import { Namespace } from "./tree/namespaces.js";

/** Null where `new URL` would throw. */
export function parseUrl(input: string, base?: string): URL | null {
  try {
    return new URL(input, base);
  } catch {
    return null;
  }
}

/** https://svgwg.org/svg2-draft/linking.html#XLinkRefAttrs: `href` wins over `xlink:href`. */
export function hrefOf(element: Element): string | null {
  return element.attribute("href") ?? element.findAttribute("href", Namespace.xlink)?.value ?? null;
}

const ENCODED_QUERY_SCHEMES = new Set(["http:", "https:", "file:", "ftp:"]);
const SPECIAL_QUERY_SET = " \"#'<>";

/** https://html.spec.whatwg.org/multipage/urls-and-fetching.html#encoding-parsing-a-url */
export function resolveUrl(document: Document, input: string): URL | null {
  const url = parseUrl(input, document.baseUrl);
  if (url === null || document.encoding === "UTF-8" || !ENCODED_QUERY_SCHEMES.has(url.protocol)) return url;

  // The host's parser knows only UTF-8, while a query is spelt in the document's encoding.
  const query = /^[^?#]*\?([^#]*)/.exec(input)?.[1];
  if (query !== undefined && /[^\0-\x7f]/.test(query)) {
    url.search = `?${percentEncode(query.trimEnd().replace(/[\t\n\r]/g, ""), document.encoding, SPECIAL_QUERY_SET)}`;
  }
  return url;
}

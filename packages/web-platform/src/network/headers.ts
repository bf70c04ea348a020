import { asciiLowercase, stripWhitespace } from "@stillpage/html-parser";
import type { HeaderList, HostResponse } from "../protocol/records.js";

/** The last value of a header. `name` is in lower case. */
export function headerValue(headers: HeaderList, name: string): string | null {
  return headers.findLast(([each]) => asciiLowercase(each) === name)?.[1] ?? null;
}

export interface ContentType {
  /** Such as "text/html"; "" when there is no header. */
  readonly essence: string;
  readonly charset: string | undefined;
}

export function contentTypeOf(headers: HeaderList): ContentType {
  const value = headerValue(headers, "content-type") ?? "";
  const essence = asciiLowercase(stripWhitespace(value.split(";", 1)[0]));
  return { essence, charset: /;\s*charset\s*=\s*["']?([^"';\s]+)/i.exec(value)?.[1] };
}

export function isOk(response: HostResponse | null): response is HostResponse {
  return response !== null && response.status >= 200 && response.status <= 299;
}

/** https://mimesniff.spec.whatwg.org/#javascript-mime-type */
export function isJavaScriptType(essence: string): boolean {
  return /^(?:(?:application|text)\/(?:x-)?(?:ecma|java)script|text\/(?:javascript1\.[0-5]|jscript|livescript))$/.test(
    essence,
  );
}

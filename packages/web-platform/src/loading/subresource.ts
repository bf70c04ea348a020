import { asciiLowercase } from "@stillpage/html-parser";
import { matchesIntegrity } from "../fetch/integrity.js";
import type { RequestOptions } from "../network/fetcher.js";
import { contentTypeOf } from "../network/headers.js";
import type { HostResponse } from "../protocol/records.js";

/** An element, or a tag that the preload scanner found. */
export interface HasAttributes {
  attribute(name: string): string | null;
}

/** What `crossorigin` and `referrerpolicy` ask for: https://html.spec.whatwg.org/multipage/urls-and-fetching.html#cors-settings-attributes */
export function subresourceOptions(
  element: HasAttributes,
): Pick<RequestOptions, "mode" | "credentials" | "referrerPolicy"> {
  const crossOrigin = element.attribute("crossorigin");
  const isAnonymous = crossOrigin !== null && asciiLowercase(crossOrigin) !== "use-credentials";
  return {
    mode: crossOrigin === null ? "no-cors" : "cors",
    credentials: isAnonymous ? "same-origin" : "include",
    referrerPolicy: asciiLowercase(element.attribute("referrerpolicy") ?? ""),
  };
}

/** Why a script that has arrived may not run, or null. */
export function objectionTo(response: HostResponse, hasFitType: boolean, integrity: string): string | null {
  if (!hasFitType) return `it has the type "${contentTypeOf(response.headers).essence}"`;
  return matchesIntegrity(response, integrity) ? null : "it does not match its integrity attribute";
}

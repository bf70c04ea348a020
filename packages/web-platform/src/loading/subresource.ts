import { asciiLowercase } from "@stillpage/html-parser";
import type { RequestOptions } from "../network/fetcher.js";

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

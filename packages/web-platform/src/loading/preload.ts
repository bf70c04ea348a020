import { asciiLowercase, parseUrl, scanForPreloads, splitOnWhitespace } from "@stillpage/html-parser";
import type { Window } from "../window/window.js";
import { scriptKind } from "./scripts.js";
import { type HasAttributes, subresourceOptions } from "./subresource.js";

/** While the parser waits for one script, asks for the scripts and sheets after it, so that the host fetches them together. */
export function preloadFrom(window: Window, markup: string): void {
  let { baseUrl } = window.document;
  let hasBase = window.document.bases.has("base");
  for (const { name, attributes } of scanForPreloads(markup)) {
    const tag: HasAttributes = { attribute: (key) => attributes.get(key) ?? null };
    const address = tag.attribute(name === "script" ? "src" : "href");
    const url = address ? parseUrl(address, baseUrl)?.href : undefined;
    if (url === undefined) continue;
    if (name === "base") {
      if (!hasBase) baseUrl = url;
      hasBase = true;
    } else if (name === "script" ? scriptKind(tag) === "classic" : isActiveStyleSheet(tag)) {
      window.fetcher.preload({ url, destination: name === "script" ? "script" : "style", ...subresourceOptions(tag) });
    }
  }
}

export function linkTypes(link: HasAttributes): string[] {
  return splitOnWhitespace(asciiLowercase(link.attribute("rel") ?? ""));
}

function isActiveStyleSheet(link: HasAttributes): boolean {
  const types = linkTypes(link);
  return types.includes("stylesheet") && !types.includes("alternate") && link.attribute("disabled") === null;
}

// https://html.spec.whatwg.org/multipage/links.html#api-for-a-and-area-elements
import { descendantText, type Element, replaceAllWithText, resolveUrl } from "@stillpage/html-parser";
import { attribute, definePartial, idl, operation } from "../idl/index.js";
import { defineElement } from "./define-element.js";
import { type Reflected, reflect, resolvedAttribute, tokens } from "./reflect.js";

const URL_PARTS = [
  "protocol",
  "username",
  "password",
  "host",
  "hostname",
  "port",
  "pathname",
  "search",
  "hash",
] as const;

export const LINK_RELATIONS = "noreferrer noopener opener";

function urlOf(link: Element): URL | null {
  const href = link.attribute("href");
  return href === null ? null : resolveUrl(link.document, href);
}

function urlPart(part: (typeof URL_PARTS)[number]): Reflected {
  return attribute(
    idl.USVString,
    (link) => urlOf(link)?.[part] ?? (part === "protocol" ? ":" : ""),
    (link, value) => {
      const url = urlOf(link);
      if (url === null) return;
      url[part] = value;
      link.setAttribute("href", url.href);
    },
  );
}

export const hyperlinkBindings = [
  defineElement("Anchor", "a", () => ({
    attributes: {
      ...reflect({ string: "hreflang type charset name rev" }),
      text: attribute(idl.DOMString, descendantText, replaceAllWithText),
    },
  })),
  defineElement("Area", "area", () => ({ attributes: reflect({ string: "alt", boolean: "noHref" }) })),
  definePartial<Element>(["HTMLAnchorElement", "HTMLAreaElement"], () => ({
    attributes: {
      ...reflect({ string: "target download ping rel coords shape", url: "href", shared: "referrerPolicy" }),
      ...Object.fromEntries(URL_PARTS.map((part) => [part, urlPart(part)])),
      origin: (link) => urlOf(link)?.origin ?? "",
      relList: tokens("rel", LINK_RELATIONS),
    },
    operations: { toString: operation([], (link: Element) => resolvedAttribute(link, "href")) },
  })),
];

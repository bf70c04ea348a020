// The elements of metadata, grouping and text, whose interfaces do little but reflect attributes.
import { childText, type Element, replaceAllWithText, resolveUrl } from "@stillpage/html-parser";
import { attribute, type Binding, idl } from "../idl/index.js";
import { defineElement } from "./define-element.js";
import { enumerated, long, nullable, reflect, tokens, writesThrough } from "./reflect.js";

const LINK_TYPES =
  "alternate canonical dns-prefetch icon manifest modulepreload next preconnect prefetch preload stylesheet";
const PRELOAD_DESTINATIONS = "audio document embed fetch font image json object script style track video worker";

function reflecting(kind: string, tags: string, lists: Parameters<typeof reflect>[0]): Binding {
  return defineElement(kind, tags, () => ({ attributes: reflect(lists) }));
}

function baseHref(base: Element): string {
  const href = base.attribute("href") ?? "";
  const { document } = base;
  // The base that is in force has already been resolved, and must not be resolved against itself.
  if (document.bases.all("base").find((each) => each.hasAttribute("href")) === base) return document.baseUrl;
  return resolveUrl(document, href)?.href ?? href;
}

export const plainElementBindings = [
  reflecting("Html", "html", { string: "version" }),
  defineElement("Head", "head"),
  defineElement("Title", "title", () => ({
    attributes: { text: attribute(idl.DOMString, childText, replaceAllWithText) },
  })),
  defineElement("Base", "base", () => ({
    attributes: { ...reflect({ string: "target" }), href: writesThrough("href", baseHref) },
  })),
  defineElement("Link", "link", () => ({
    attributes: {
      ...reflect({
        string: "rel media hreflang type integrity imageSrcset imageSizes charset rev target",
        boolean: "disabled",
        url: "href",
        shared: "crossOrigin referrerPolicy fetchPriority",
      }),
      as: enumerated("as", PRELOAD_DESTINATIONS),
      relList: tokens("rel", LINK_TYPES),
      sizes: tokens("sizes"),
    },
  })),
  reflecting("Meta", "meta", { string: "name httpEquiv=http-equiv content media scheme" }),
  reflecting("Style", "style", { string: "media type" }),
  reflecting("Script", "script", {
    string: "type charset integrity event htmlFor=for",
    boolean: "noModule defer",
    url: "src",
    shared: "crossOrigin referrerPolicy fetchPriority",
  }),
  defineElement("Template", "template", () => ({
    attributes: {
      ...reflect({
        boolean: "shadowRootDelegatesFocus shadowRootClonable shadowRootSerializable",
        string: "shadowRootCustomElementRegistry",
      }),
      shadowRootSlotAssignment: enumerated("shadowrootslotassignment", "named manual", "named"),
      shadowRootReferenceTarget: nullable("shadowrootreferencetarget"),
      shadowRootMode: enumerated("shadowrootmode", "open closed"),
      content: (template) => template.templateContent,
    },
  })),
  reflecting("Body", "body", { string: "background", nullToEmpty: "text link vLink aLink bgColor" }),
  reflecting("Heading", "h1 h2 h3 h4 h5 h6", { string: "align" }),
  reflecting("Paragraph", "p", { string: "align" }),
  reflecting("Div", "div", { string: "align" }),
  reflecting("HR", "hr", { string: "align color size width", boolean: "noShade" }),
  defineElement("Pre", "pre listing xmp", () => ({ attributes: { width: long("width") } })),
  reflecting("Quote", "blockquote q", { url: "cite" }),
  defineElement("OList", "ol", () => ({
    attributes: { ...reflect({ string: "type", boolean: "reversed compact" }), start: long("start", 1) },
  })),
  reflecting("UList", "ul", { string: "type", boolean: "compact" }),
  reflecting("Menu", "menu", { boolean: "compact" }),
  reflecting("Directory", "dir", { boolean: "compact" }),
  reflecting("DList", "dl", { boolean: "compact" }),
  defineElement("LI", "li", () => ({ attributes: { ...reflect({ string: "type" }), value: long("value") } })),
  defineElement("Span", "span"),
  reflecting("BR", "br", { string: "clear" }),
  reflecting("Data", "data", { string: "value" }),
  reflecting("Time", "time", { string: "dateTime" }),
  reflecting("Mod", "ins del", { string: "dateTime", url: "cite" }),
  reflecting("Font", "font", { string: "face size", nullToEmpty: "color" }),
  reflecting("Marquee", "marquee", {
    string: "behavior bgColor direction height width",
    unsignedLong: "hspace vspace",
  }),
  reflecting("FrameSet", "frameset", { string: "cols rows" }),
  reflecting("Frame", "frame", { string: "name scrolling frameBorder", boolean: "noResize", url: "src longDesc" }),
  defineElement("Picture", "picture"),
  reflecting("Source", "source", { string: "type srcset sizes media", url: "src", unsignedLong: "width height" }),
  reflecting("Embed", "embed", { string: "type width height align name", url: "src" }),
  reflecting("Param", "param", { string: "name value type valueType" }),
  reflecting("Details", "details", { string: "name", boolean: "open" }),
];

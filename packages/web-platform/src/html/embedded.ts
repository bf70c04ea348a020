// https://html.spec.whatwg.org/multipage/embedded-content.html
import { type Element, parseInteger } from "@stillpage/html-parser";
import { descendantCollection } from "../dom/collections.js";
import { layoutFor } from "../geometry/measure.js";
import { currentWindow, idl, sameObject, staticOperation } from "../idl/index.js";
import { imageOf } from "../loading/images.js";
import { createElement, defineElement } from "./define-element.js";
import { enumerated, type Reflected, reflect, tokens, unsignedLong } from "./reflect.js";

const SANDBOX_TOKENS = `allow-downloads allow-forms allow-modals allow-popups allow-popups-to-escape-sandbox
  allow-same-origin allow-scripts allow-top-navigation`;

/** https://html.spec.whatwg.org/multipage/embedded-content.html#dom-img-width */
function imageDimension(side: "width" | "height"): Reflected {
  const get = (image: Element): number => {
    const content = layoutFor(image)?.boxModel(image)?.content;
    if (content !== undefined) {
      const [from, to] = [content[0], content[side === "width" ? 1 : 3]];
      return Math.round(Math.hypot(to.x - from.x, to.y - from.y));
    }
    const { size } = imageOf(image);
    const natural = typeof size === "string" ? 0 : Math.floor(size[side] ?? 0);
    return Math.max(parseInteger(image.attribute(side)) ?? natural, 0);
  };
  return { ...unsignedLong(side), get };
}

function createWith(tag: string, attributes: Record<string, string | number | undefined>): Element {
  const element = createElement(currentWindow().document, tag);
  for (const [name, value] of Object.entries(attributes))
    if (value !== undefined) element.setAttribute(name, `${value}`);
  return element;
}

const optionalSize = idl.optional(idl.unsignedLong);

export const embeddedBindings = [
  defineElement(
    "Image",
    "img",
    () => ({
      attributes: {
        ...reflect({
          string: "alt srcset sizes useMap name align",
          nullToEmpty: "border",
          boolean: "isMap",
          url: "src longDesc",
          unsignedLong: "hspace vspace",
          shared: "crossOrigin referrerPolicy fetchPriority loading",
        }),
        decoding: enumerated("decoding", "sync async auto", "auto"),
        width: imageDimension("width"),
        height: imageDimension("height"),
      },
    }),
    {
      factories: {
        Image: staticOperation([optionalSize, optionalSize], (width, height) => createWith("img", { width, height })),
      },
    },
  ),
  defineElement("IFrame", "iframe", () => ({
    attributes: {
      ...reflect({
        string: "srcdoc name allow width height align scrolling frameBorder",
        nullToEmpty: "marginHeight marginWidth",
        boolean: "allowFullscreen",
        url: "src longDesc",
        shared: "referrerPolicy loading",
      }),
      sandbox: tokens("sandbox", SANDBOX_TOKENS),
    },
  })),
  defineElement("Object", "object", () => ({
    attributes: reflect({
      string: "type name width height useMap align archive code codeType standby",
      url: "data codeBase",
    }),
  })),
  defineElement("Map", "map", () => ({
    attributes: {
      ...reflect({ string: "name" }),
      areas: sameObject((map) => descendantCollection(map, ({ htmlTag }) => htmlTag === "area")),
    },
  })),
  defineElement(
    "Video",
    "video",
    () => ({
      attributes: {
        ...reflect({ boolean: "playsInline", url: "poster", unsignedLong: "width height" }),
        videoWidth: () => 0,
        videoHeight: () => 0,
      },
    }),
    { inherits: "HTMLMediaElement" },
  ),
  defineElement("Audio", "audio", undefined, {
    inherits: "HTMLMediaElement",
    factories: {
      Audio: staticOperation([idl.optional(idl.DOMString)], (src) => createWith("audio", { preload: "auto", src })),
    },
  }),
  defineElement("Track", "track", () => ({
    attributes: {
      ...reflect({ string: "srclang label", boolean: "default", url: "src" }),
      kind: enumerated("kind", "subtitles captions descriptions chapters metadata", "subtitles", "metadata"),
    },
  })),
];

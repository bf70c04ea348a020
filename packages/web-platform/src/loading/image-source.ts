// https://html.spec.whatwg.org/multipage/images.html#selecting-an-image-source, for a screen of one pixel to the pixel.
import type { Element } from "@stillpage/html-parser";
import type { Window } from "../window/window.js";

export interface ImageSource {
  readonly address: string;
  /** Image pixels to a CSS pixel. */
  readonly density: number;
}

const CANDIDATE = /[\s,]*(\S*[^\s,])(?:,+(?=\s|$)|\s*([^,]*))/gy;

/** A width descriptor is taken against the viewport: `sizes` is not read. */
function candidatesOf(srcset: string, viewportWidth: number): ImageSource[] {
  return [...srcset.matchAll(CANDIDATE)].flatMap(([, address, descriptor = ""]) => {
    const [, amount = "1", unit] = /^([\d.]+)([wx])/.exec(descriptor) ?? [];
    const density = Number(amount) / (unit === "w" ? viewportWidth : 1);
    return density > 0 ? [{ address, density }] : [];
  });
}

function pictureSource(window: Window, image: Element): Element | undefined {
  if (image.parentElement?.htmlTag !== "picture") return undefined;
  const siblings = image.parentElement.childElements();
  return siblings
    .slice(0, siblings.indexOf(image))
    .find(
      (source) =>
        source.htmlTag === "source" &&
        source.attribute("srcset") &&
        window.styles.matchesMedia(source.attribute("media") ?? ""),
    );
}

export function selectImageSource(window: Window, image: Element): ImageSource | null {
  const source = pictureSource(window, image);
  const srcset = (source ?? image).attribute("srcset");
  const src = source === undefined ? image.attribute("src") : null;
  const candidates = srcset ? candidatesOf(srcset, window.frame.tab.device.viewport.width) : [];
  if (src && !/\dw\b/.test(srcset ?? "")) candidates.push({ address: src, density: 1 });
  candidates.sort((a, b) => a.density - b.density);
  return candidates.find(({ density }) => density >= 1) ?? candidates.pop() ?? null;
}

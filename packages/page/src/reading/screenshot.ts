import { noteLimit } from "@stillpage/html-parser";
import { type DisplayList, type DisplayRect, type PaintedImage, paintDisplayList } from "@stillpage/layout";
import {
  type Bitmap,
  type Screenshot as EncodedRaster,
  fitArea,
  imageSize,
  MAX_BITMAP_BYTES,
  rasterize,
  type ScreenshotOptions,
  screenshot,
} from "@stillpage/raster-vga";
import { frameOf, imageOf, parseDataUrl, type Window } from "@stillpage/web-platform";

export interface PageScreenshotOptions extends ScreenshotOptions {
  /** The whole scrollable page, and not only the viewport. */
  readonly fullPage?: boolean;
  /** In CSS pixels from the document's top left corner. */
  readonly clip?: DisplayRect;
  /** Painted over the page, in the same coordinates. A colour is 0xRRGGBBAA. */
  readonly overlays?: readonly { readonly rect: DisplayRect; readonly color: number }[];
}

export interface Screenshot extends EncodedRaster {
  /** Whether the page, or a frame in the picture, has elements that are nested too deep to be laid out and drawn. */
  readonly depthLimitHit: boolean;
  /** Whether either has elements that are not drawn because `max_boxes` boxes come before them. */
  readonly boxLimitHit: boolean;
  /** How many SVG `foreignObject`s are in the picture without their content. */
  readonly foreignObjects: number;
  /** How many images that CSS names, such as backgrounds, are not in the picture. */
  readonly cssImages: number;
}

/** What painting has met, over all frames. */
class Tally {
  depthLimitHit = false;
  boxLimitHit = false;
  foreignObjects = 0;
  readonly cssImages = new Set<string>();
}

export function viewportArea({ layout, styles, document }: Window): DisplayRect {
  const { left, top } = layout.scrollMetrics(document);
  return { x: left, y: top, ...styles.viewport };
}

/** Images that CSS names are never requested, so only those in a data URL can be shown. */
function inlineImage(url: string): PaintedImage | null {
  const bytes = url.startsWith("data:") ? parseDataUrl(url)?.bytes : undefined;
  const size = bytes && imageSize(bytes);
  return size ? { ...size, bytes } : null;
}

function isTooLarge(bytes: Uint8Array): boolean {
  const size = imageSize(bytes);
  return size !== null && size.format !== "svg" && (size.width ?? 0) * (size.height ?? 0) * 4 > MAX_BITMAP_BYTES;
}

function displayList(window: Window, area: DisplayRect, tally: Tally): DisplayList {
  const cssImages = new Map<string, PaintedImage | null>();
  const list = paintDisplayList(window.layout, area, {
    image: (element, url) => {
      if (url !== null) {
        if (!cssImages.has(url)) cssImages.set(url, inlineImage(url));
        const image = cssImages.get(url) ?? null;
        if (image === null) tally.cssImages.add(url);
        return image;
      }
      const { bytes, size } = imageOf(element);
      if (bytes !== null && isTooLarge(bytes))
        noteLimit(
          element,
          "image_size",
          "An image says that its pixels take more than 64 MiB; it is drawn as a placeholder",
        );
      return bytes === null || typeof size === "string" ? null : { ...size, bytes };
    },
    frame: (element) => {
      const frame = frameOf(element);
      return frame?.hasWindow ? displayList(frame.window, viewportArea(frame.window), tally) : null;
    },
    onForeignObject: () => tally.foreignObjects++,
  });
  tally.depthLimitHit ||= window.layout.depthLimitHit;
  tally.boxLimitHit ||= window.layout.boxLimitHit;
  return list;
}

export function viewportPixels(window: Window): Bitmap {
  const { width, height, data, truncated } = rasterize(displayList(window, viewportArea(window), new Tally()));
  if (truncated) throw new RangeError("The viewport is larger than a pixel buffer can hold");
  return { width, height, data };
}

export function takeScreenshot(
  window: Window,
  { fullPage, clip, overlays = [], ...options }: PageScreenshotOptions,
): Screenshot {
  if (fullPage && clip !== undefined) throw new TypeError("A screenshot takes either fullPage or clip, not both");
  const area = clip ?? (fullPage ? window.layout.documentArea() : viewportArea(window));
  const tally = new Tally();
  // Only what fits the pixel buffer is painted, while the area asked for lets the result say that it was cut.
  const list = displayList(window, fitArea(area, options.scale).area, tally);
  const items = [...list.items, ...overlays.map((overlay) => ({ kind: "fill", ...overlay }) as const)];
  return { ...screenshot({ ...list, items, area }, options), ...tally, cssImages: tally.cssImages.size };
}

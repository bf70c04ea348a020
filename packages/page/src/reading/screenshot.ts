import { type DisplayList, type DisplayRect, type PaintedImage, paintDisplayList } from "@stillpage/layout";
import {
  type Bitmap,
  type Screenshot as EncodedRaster,
  fitArea,
  imageSize,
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

/** Adds each window that it draws to `painted`. */
function displayList(window: Window, area: DisplayRect, painted: Window[]): DisplayList {
  painted.push(window);
  const cssImages = new Map<string, PaintedImage | null>();
  return paintDisplayList(window.layout, area, {
    image: (element, url) => {
      if (url !== null) {
        if (!cssImages.has(url)) cssImages.set(url, inlineImage(url));
        return cssImages.get(url) ?? null;
      }
      const { bytes, size } = imageOf(element);
      return bytes === null || typeof size === "string" ? null : { ...size, bytes };
    },
    frame: (element) => {
      const frame = frameOf(element);
      return frame?.hasWindow ? displayList(frame.window, viewportArea(frame.window), painted) : null;
    },
  });
}

export function viewportPixels(window: Window): Bitmap {
  const { width, height, data, truncated } = rasterize(displayList(window, viewportArea(window), []));
  if (truncated) throw new RangeError("The viewport is larger than a pixel buffer can hold");
  return { width, height, data };
}

export function takeScreenshot(
  window: Window,
  { fullPage, clip, overlays = [], ...options }: PageScreenshotOptions,
): Screenshot {
  if (fullPage && clip !== undefined) throw new TypeError("A screenshot takes either fullPage or clip, not both");
  const area = clip ?? (fullPage ? window.layout.documentArea() : viewportArea(window));
  const painted: Window[] = [];
  // Only what fits the pixel buffer is painted, while the area asked for lets the result say that it was cut.
  const list = displayList(window, fitArea(area, options.scale).area, painted);
  const items = [...list.items, ...overlays.map((overlay) => ({ kind: "fill", ...overlay }) as const)];
  const depthLimitHit = painted.some(({ layout }) => layout.depthLimitHit);
  return { ...screenshot({ ...list, items, area }, options), depthLimitHit };
}

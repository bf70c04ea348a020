import { type DisplayList, type DisplayRect, type PaintedImage, paintDisplayList } from "@stillpage/layout";
import { fitArea, imageSize, type Screenshot, type ScreenshotOptions, screenshot } from "@stillpage/raster-vga";
import { frameOf, imageOf, parseDataUrl, type Window } from "@stillpage/web-platform";

export interface PageScreenshotOptions extends ScreenshotOptions {
  /** The whole scrollable page, and not only the viewport. */
  readonly fullPage?: boolean;
  /** In CSS pixels from the document's top left corner. */
  readonly clip?: DisplayRect;
  /** Painted over the page, in the same coordinates. A colour is 0xRRGGBBAA. */
  readonly overlays?: readonly { readonly rect: DisplayRect; readonly color: number }[];
}

function viewportArea({ layout, styles, document }: Window): DisplayRect {
  const { left, top } = layout.scrollMetrics(document);
  return { x: left, y: top, ...styles.viewport };
}

function fullArea({ layout, document }: Window): DisplayRect {
  const { width, height } = layout.scrollMetrics(document);
  return { x: 0, y: 0, width, height };
}

/** Images that CSS names are never requested, so only those in a data URL can be shown. */
function inlineImage(url: string): PaintedImage | null {
  const bytes = url.startsWith("data:") ? parseDataUrl(url)?.bytes : undefined;
  const size = bytes && imageSize(bytes);
  return size ? { ...size, bytes } : null;
}

function displayList(window: Window, area: DisplayRect): DisplayList {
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
      return frame?.hasWindow ? displayList(frame.window, viewportArea(frame.window)) : null;
    },
  });
}

export function takeScreenshot(
  window: Window,
  { fullPage, clip, overlays = [], ...options }: PageScreenshotOptions,
): Screenshot {
  if (fullPage && clip !== undefined) throw new TypeError("A screenshot takes either fullPage or clip, not both");
  const area = clip ?? (fullPage ? fullArea(window) : viewportArea(window));
  // Only what fits the pixel buffer is painted, while the area asked for lets the result say that it was cut.
  const list = displayList(window, fitArea(area, options.scale).area);
  const items = [...list.items, ...overlays.map((overlay) => ({ kind: "fill", ...overlay }) as const)];
  return screenshot({ ...list, items, area }, options);
}

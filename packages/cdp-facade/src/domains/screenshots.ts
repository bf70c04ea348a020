import { encodeBase64, type PageScreenshotOptions } from "@stillpage/page";
import type { Tab } from "../browser/tab.js";
import { invalidParams, ProtocolError } from "../protocol/errors.js";
import type { Domain } from "../protocol/types.js";

/** The node that `Overlay.highlightNode` marked, if its document is still shown. */
function overlaysOf({ highlight, run, mainFrame }: Tab): PageScreenshotOptions["overlays"] {
  if (highlight?.run !== run || !run.view().isShown(highlight.node)) return [];
  const { viewport } = run.view().metrics(mainFrame.number);
  return run
    .view()
    .quads(highlight.node)
    .map((quad) => {
      const [xs, ys] = [quad.map(({ x }) => x), quad.map(({ y }) => y)];
      const [left, top] = [Math.min(...xs), Math.min(...ys)];
      return {
        rect: {
          x: left + viewport.x,
          y: top + viewport.y,
          width: Math.max(...xs) - left,
          height: Math.max(...ys) - top,
        },
        color: highlight.color,
      };
    });
}

export const screenshots: Domain<"Page"> = {
  "Page.getLayoutMetrics": ({ tab }) => {
    const { viewport, contentSize } = tab.run.view().metrics(tab.mainFrame.number);
    const layoutViewport = {
      pageX: viewport.x,
      pageY: viewport.y,
      clientWidth: viewport.width,
      clientHeight: viewport.height,
    };
    const visualViewport = { ...layoutViewport, offsetX: 0, offsetY: 0, scale: 1, zoom: 1 };
    const content = { x: 0, y: 0, ...contentSize };
    return {
      layoutViewport,
      visualViewport,
      contentSize: content,
      cssLayoutViewport: layoutViewport,
      cssVisualViewport: visualViewport,
      cssContentSize: content,
    };
  },

  "Page.captureScreenshot": ({ tab, browser }, { format = "png", quality, clip, captureBeyondViewport }) => {
    if (format === "webp") throw invalidParams("Stillpage encodes png and jpeg, not webp");
    const area =
      clip === undefined
        ? { fullPage: captureBeyondViewport }
        : { clip: { x: clip.x, y: clip.y, width: clip.width, height: clip.height }, scale: clip.scale };
    const options = { ...area, format, quality, deflate: browser.host.deflate, overlays: overlaysOf(tab) };
    try {
      const { bytes, truncated, depthLimitHit, boxLimitHit, width, height } = tab.run
        .view()
        .screenshot(tab.mainFrame.number, options);
      // The protocol has no way to say that an image was cut.
      if (truncated)
        throw new ProtocolError(
          `The area does not fit the 64 MiB pixel buffer: ask for a clip of at most ${width}x${height}`,
        );
      if (depthLimitHit)
        tab.log("warning", "The screenshot lacks elements that are nested deeper than Stillpage lays out");
      if (boxLimitHit) tab.log("warning", "The screenshot lacks the elements that come after max_boxes boxes");
      return { data: encodeBase64(bytes) };
    } catch (error) {
      throw error instanceof RangeError ? invalidParams(error.message) : error;
    }
  },
};

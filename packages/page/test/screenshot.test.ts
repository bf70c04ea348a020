import { decodeImage } from "@stillpage/raster-vga";
import { expect, test } from "vitest";
import { renderPage } from "../src/index.js";

function pixelsOf(html, x, y) {
  const { bytes } = renderPage(`<!doctype html><body style="margin: 0">${html}`).screenshot({
    clip: { x, y, width: 1, height: 1 },
  });
  return [...decodeImage(bytes).data];
}

test("a background in a data URL is drawn", () => {
  const icon = encodeURIComponent(`<svg viewBox="0 0 1 1"><rect width="1" height="1" fill="red"/></svg>`);
  expect(
    pixelsOf(`<div style="width: 9px; height: 9px; background: url('data:image/svg+xml,${icon}')"></div>`, 4, 4),
  ).toEqual([255, 0, 0, 255]);
});

test("a srcdoc frame is drawn, and is not in quirks mode", () => {
  const frame = `<iframe srcdoc="<p style='background: red'>a"></iframe>`;
  expect([pixelsOf(frame, 100, 14), pixelsOf(frame, 100, 30)]).toEqual([
    [255, 255, 255, 255],
    [255, 0, 0, 255],
  ]);
});

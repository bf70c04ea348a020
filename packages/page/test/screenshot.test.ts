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

test("a screenshot says when elements are too deep to be drawn, in a frame too", () => {
  const deep = `${"<div>".repeat(400)}x`;
  const removed = `${deep}<script>document.body.offsetHeight; document.body.replaceChildren()</script>`;
  const pages = [deep, `<iframe srcdoc="${deep}"></iframe>`, "<p>x", `<div hidden>${deep}`, removed];
  const clip = { x: 20, y: 20, width: 1, height: 1 };
  expect(pages.map((html) => renderPage(html).screenshot({ clip }).depthLimitHit)).toEqual([
    true,
    true,
    false,
    false,
    false,
  ]);
});

test("a full page includes what overflows to the left", () => {
  const html = `<!doctype html><html dir=rtl><body style="margin: 0"><div style="width: 30px; height: 5px; border-left: 2px solid red">`;
  const { area, bytes } = renderPage(html, { viewport: { width: 20, height: 10 } }).screenshot({ fullPage: true });
  expect(area).toEqual({ x: -12, y: 0, width: 32, height: 10 });
  expect([...decodeImage(bytes).data.slice(0, 4)]).toEqual([255, 0, 0, 255]);
});

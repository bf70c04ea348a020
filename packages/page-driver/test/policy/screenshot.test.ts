import { expect, test } from "vitest";
import { faked, node } from "../support/fake-browser.js";

const LIMIT = 1.5 * 2 ** 20;

/** `size` says how many bytes an encoding comes to. */
async function shooting(size = (_width: number, _quality: number) => 10, fields = 1) {
  const encoded = [];
  const encode = (bitmap, quality) => {
    encoded.push({ bitmap, quality });
    return { mimeType: "image/jpeg", bytes: new Uint8Array(size(bitmap.width, quality)) };
  };
  const nodes = Array.from({ length: fields }, (_, n) => node("textbox", `P${n}`, { type: "password" }));
  return { ...(await faked(nodes, { codec: { lossy: true, encode, decode: undefined } })), encoded };
}

test("K3: areas are painted in device pixels before encoding, and quality drops before scale", async () => {
  const { ok, encoded } = await shooting((width) => (width > 100 ? LIMIT : LIMIT - 1));
  expect(await ok("screenshot")).toMatchObject({ width: 100, redacted: 1 });
  expect(encoded.map(({ bitmap, quality }) => `${bitmap.width}@${quality}`).join(" ")).toBe(
    "200@0.8 200@0.6 200@0.4 150@0.4 100@0.4",
  );
  const red = (at) => encoded[0].bitmap.data[(at * 200 + at) * 4];
  expect([15, 16, 33, 34].map(red)).toEqual([255, 0, 0, 255]);
});

test("K4: one movement is retried, and a second refuses", async () => {
  for (const [moves, code] of [
    [1, undefined],
    [2, "screenshot_refused"],
  ] as const) {
    const { run, browser } = await shooting();
    const { capture, measure } = browser.adapter;
    let captures = 0;
    browser.adapter.capture = () => {
      captures++;
      return capture();
    };
    browser.adapter.measure = async (ids) => {
      const still = await measure(ids);
      return { ...still, viewport: { ...still.viewport, y: Math.min(captures, moves) } };
    };
    expect([(await run("screenshot")).code, captures]).toEqual([code, 2]);
  }
});

test("K4: an unmeasurable box, too many areas, or an image that will not fit refuses", async () => {
  const unmeasurable = await shooting();
  const { measure } = unmeasurable.browser.adapter;
  unmeasurable.browser.adapter.measure = async (ids) => ({ ...(await measure(ids)), boxes: [null] });
  for (const { run } of [unmeasurable, await shooting(undefined, 65), await shooting(() => LIMIT)])
    expect(await run("screenshot")).toMatchObject({ code: "screenshot_refused" });
  expect(await (await shooting(undefined, 64)).run("screenshot")).toMatchObject({ redacted: 64 });
});

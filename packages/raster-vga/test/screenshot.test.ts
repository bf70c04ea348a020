import { crc32, deflateSync, inflateSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { decodeImage, fitArea, rasterize, screenshot } from "../src/index.js";
import { BLUE, fill, pixel, RED, rect } from "./support.js";

const list = {
  area: rect(0, 0, 61, 19),
  items: [fill(rect(0, 0, 9, 9), RED), { kind: "text", text: "Submit", x: 10, baseline: 14, size: 16, color: BLUE }],
};

describe("encoding", () => {
  it("writes a PNG that zlib accepts", () => {
    const file = Buffer.from(screenshot({ ...list, area: rect(8, 0, 2, 1) }).bytes);
    const end = 41 + file.readUInt32BE(33);
    expect(file.toString("hex", 0, 33)).toBe("89504e470d0a1a0a0000000d49484452000000020000000108020000007b40e8dd");
    expect([...inflateSync(file.subarray(41, end))]).toEqual([0, 255, 0, 0, 255, 255, 255]);
    expect(file.readUInt32BE(end)).toBe(crc32(file.subarray(37, end)));
  });

  it("uses the host's deflate", () => {
    const { bytes } = screenshot(list, { deflate: (data) => deflateSync(data, { level: 0 }) });
    expect(bytes.length).toBe(3564);
    expect(decodeImage(bytes).data).toEqual(rasterize(list).data);
  });

  it.each([
    [100, 0.5],
    [80, 4],
    [0, 25],
  ])("writes a JPEG that another decoder reads, at quality %i", (quality, meanError) => {
    const original = rasterize(list).data;
    const { data } = decodeImage(screenshot(list, { format: "jpeg", quality }).bytes);
    expect(data.reduce((sum, value, at) => sum + Math.abs(value - original[at]), 0) / original.length).toBeLessThan(
      meanError,
    );
  });

  it.each([
    [{ format: "webp" }, 'format must be "png" or "jpeg", not "webp"'],
    [{ format: "jpeg", quality: 101 }, "quality must be from 0 to 100, not 101"],
    [{ scale: 0 }, "scale must be a positive number, not 0"],
  ])("names what is wrong with %j", (options, message) => {
    expect(() => screenshot(list, options)).toThrow(message);
  });
});

describe("the 64 MiB cap", () => {
  it.each([
    [1280, 13_107, 1, [1280, 13_107, false]],
    [1280, 13_108, 1, [1280, 13_107, true]],
    [1280, 9000, 2, [2560, 6553, true]],
    [20_000, 100, 1, [20_000, 100, false]],
    [3e7, 720, 1, [23_301, 720, true]],
    [3e7, 3e7, 1, [4096, 4096, true]],
    [1, 3e7, 1, [1, 65_535, true]],
  ])("fits %i by %i at scale %i", (width, height, scale, expected) => {
    const fitted = fitArea(rect(0, 0, width, height), scale);
    expect([fitted.width, fitted.height, fitted.truncated]).toEqual(expected);
  });

  it("paints all that it keeps, and says what that is", () => {
    const shown = rasterize({ area: rect(0, 5, 1024, 1e7), items: [fill(rect(0, 0, 1, 1e7), RED)] });
    expect([shown.data.length, shown.truncated, shown.area]).toEqual([
      64 * 1024 * 1024,
      true,
      rect(0, 5, 1024, 16_384),
    ]);
    expect(pixel(shown, 0, 16_383)).toEqual([255, 0, 0, 255]);
  });

  it("gives up on a list that would take minutes", () => {
    const area = rect(0, 0, 1024, 1024);
    expect(() => rasterize({ area, items: Array(100_000).fill(fill(area)) })).toThrow("too many overlapping layers");
  });

  it("refuses an empty area", () => {
    expect(() => fitArea(rect(0, 0, 0, 10))).toThrow("cannot paint an area of 0x10 at 0,0");
  });
});

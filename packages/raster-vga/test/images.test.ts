import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { decodeImage, encodeJpeg, imageSize } from "../src/index.js";
import { big32, bytesOf, gif, little16, png, withOrientation } from "./image-files.js";
import { draw, fill, picture, pixel, rect } from "./support.js";

const decoded = (file) => [...decodeImage(file).data];
const greys = (file) => decoded(file).filter((_, at) => at % 4 === 0);
const corner = encodeJpeg(draw(16, 8, [fill(rect(0, 0, 4, 4))]), 100);

describe("imageSize", () => {
  it.each([
    ["png", png({ width: 30, height: 20 }, [])],
    ["gif", gif(30, 20, [0])],
    ["jpeg", encodeJpeg(draw(30, 20, []))],
    ["jpeg", withOrientation(encodeJpeg(draw(20, 30, [])), 6)],
    ["webp", bytesOf("RIFF\0\0\0\0WEBPVP8 ", Array(10).fill(0), little16(30), little16(20))],
    ["webp", bytesOf("RIFF\0\0\0\0WEBPVP8L\0\0\0\0/", big32(29 | (19 << 14)).reverse())],
    ["webp", bytesOf("RIFF\0\0\0\0WEBPVP8X", Array(8).fill(0), [29, 0, 0, 19, 0, 0])],
    [
      "avif",
      bytesOf("\0\0\0\x14ftypavif", "ispe", big32(0), big32(3), big32(2), "ispe", big32(0), big32(30), big32(20)),
    ],
    ["bmp", bytesOf("BM", Array(12).fill(0), [40, 0, 0, 0, 30, 0, 0, 0], big32(-20).reverse())],
    ["ico", bytesOf([0, 0, 1, 0, 2, 0, 16, 16], Array(14).fill(0), [30, 20])],
    [
      "svg",
      bytesOf('<?xml version="1.0"?><!-- <p> --><!DOCTYPE svg><svg stroke-width="1" width="30px" height=\'15pt\'>'),
    ],
  ])("reads a %s header", (format, bytes) => {
    expect(imageSize(bytes)).toEqual({ format, width: 30, height: 20, ratio: 1.5 });
  });

  it("gives an SVG only the dimensions that it states", () => {
    const svg = (attributes) => imageSize(bytesOf(`<svg ${attributes}/>`));
    expect(svg('width="100%" viewBox="0,0 40 10"')).toEqual({ format: "svg", width: null, height: null, ratio: 4 });
    expect(svg('height="5"')).toEqual({ format: "svg", width: null, height: 5, ratio: null });
  });

  it.each(["", "<html><svg>", "Not found", "\x89PNG\r\n\x1a\n", "GIF89a\0\0\0\0", "\xff\xd8\xff"])(
    "refuses %j",
    (text) => {
      expect(imageSize(bytesOf(text))).toBeNull();
    },
  );
});

describe("decodeImage", () => {
  it("undoes each PNG filter", () => {
    const lines = [0, 10, 20, 1, 5, 5, 2, 1, 1, 3, 2, 2, 4, 1, 1];
    expect(greys(png({ width: 2, height: 5, type: 0 }, lines))).toEqual([10, 20, 5, 10, 6, 11, 5, 10, 6, 11]);
  });

  it("reads palettes, colour keys, alpha and every depth", () => {
    const one = { width: 1, height: 1 };
    const chunks = { PLTE: [1, 2, 3, 4, 5, 6], tRNS: [7] };
    expect(decoded(png({ width: 2, height: 1, type: 3, depth: 2, chunks }, [0, 0b0100_0000]))).toEqual([
      4, 5, 6, 255, 1, 2, 3, 7,
    ]);
    expect(decoded(png({ ...one, chunks: { tRNS: [0, 1, 0, 2, 0, 3] } }, [0, 1, 2, 3]))).toEqual([1, 2, 3, 0]);
    expect(decoded(png({ ...one, type: 4, depth: 16 }, [0, 128, 128, 64, 64]))).toEqual([128, 128, 128, 64]);
    expect(decoded(png({ ...one, type: 6 }, [0, 1, 2, 3, 4]))).toEqual([1, 2, 3, 4]);
    expect(greys(png({ width: 2, height: 1, type: 0, depth: 1 }, [0, 0b1000_0000]))).toEqual([255, 0]);
  });

  it("reads an interlaced PNG", () => {
    const lines = [0, 1, 0, 3, 0, 7, 9, 0, 2, 0, 8, 0, 4, 5, 6];
    expect(greys(png({ width: 3, height: 3, type: 0, interlace: 1 }, lines))).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9]);
  });

  it("reads a GIF, with transparency and interlacing", () => {
    expect(decoded(gif(3, 1, [1, 2, 3]))).toEqual([255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 0, 0]);
    expect(greys(gif(1, 5, [0, 1, 0, 1, 0], { interlaced: true }))).toEqual([0, 255, 0, 0, 255]);
  });

  it("reads a GIF that fills the code table", () => {
    const indices = Array.from({ length: 60_000 }, (_, at) => Math.floor(Math.abs(Math.sin(at * at)) * 3));
    expect(greys(gif(300, 200, indices))).toEqual(indices.map((index) => (index === 1 ? 255 : 0)));
  });

  it.each([
    [1, 0, 0],
    [2, 15, 0],
    [3, 15, 7],
    [4, 0, 7],
    [5, 0, 0],
    [6, 7, 0],
    [7, 7, 15],
    [8, 0, 15],
  ])("turns a JPEG with orientation %i upright", (orientation, x, y) => {
    expect(pixel(decodeImage(withOrientation(corner, orientation)), x, y)[0]).toBeLessThan(5);
  });

  it("refuses a header that claims more than 64 MiB", () => {
    expect(decodeImage(png({ width: 4097, height: 4096 }, []))).toBeNull();
    expect(decodeImage(gif(65_535, 65_535, [0]))).toBeNull();
  });

  it("inflates no more than the header calls for", () => {
    expect(greys(png({ width: 1, height: 1, type: 0 }, new Uint8Array(40_000_000)))).toEqual([0]);
  });

  it("gives null or whole pixels for a damaged file, and never throws", () => {
    const files = [png({ width: 2, height: 1 }, [0, 1, 2, 3, 4, 5, 6]), gif(2, 2, [0, 1, 2, 3]), corner];
    const damage = fc.property(fc.constantFrom(...files), fc.nat(), fc.nat(15), fc.nat(20), (file, at, value, cut) => {
      const bitmap = decodeImage(file.with(at % file.length, value).subarray(0, file.length - cut));
      return bitmap === null || bitmap.data.length === bitmap.width * bitmap.height * 4;
    });
    fc.assert(damage, { numRuns: 300, seed: 1 });
  });
});

describe("image items", () => {
  const checker = png({ width: 2, height: 1, type: 0 }, [0, 0, 255]);
  const image = (area, more = {}) => ({ kind: "image", rect: area, bytes: checker, label: null, ...more });

  it("scales, averages and repeats", () => {
    expect(picture(draw(6, 1, [image(rect(1, 0, 4, 1))]))).toEqual([".##..."]);
    expect(pixel(draw(1, 1, [image(rect(0, 0, 1, 1))]), 0, 0)).toEqual([127, 127, 127, 255]);
    expect(picture(draw(6, 1, [image(rect(3, 0, 2, 1), { tile: rect(0, 0, 5, 1) })]))).toEqual([".#.#.."]);
  });

  it("labels a placeholder with the format when there is no other label, and counts it", () => {
    const shown = (more) => draw(40, 20, [image(rect(0, 0, 40, 20), more)]);
    const svg = shown({ bytes: bytesOf("<svg/>"), label: "" });
    expect(svg.undecodedImages).toBe(1);
    expect(svg.data).toEqual(shown({ bytes: null, label: "svg" }).data);
    expect(svg.data).not.toEqual(shown({ bytes: null, label: "" }).data);
  });

  it("stops decoding once a screenshot's images have claimed 128 MiB", () => {
    const huge = () => image(rect(0, 0, 1, 1), { bytes: png({ width: 4096, height: 4096 }, []) });
    expect(draw(1, 1, [huge(), image(rect(0, 0, 1, 1))]).undecodedImages).toBe(1);
    expect(draw(1, 1, [huge(), huge(), image(rect(0, 0, 1, 1))]).undecodedImages).toBe(3);
  });
});

import { rasterize } from "../src/index.js";

export const [BLACK, RED, BLUE] = [0x000000ff, 0xff0000ff, 0x0000ffff];
export const RESTORE = { kind: "restore" };

export const rect = (x, y, width, height) => ({ x, y, width, height });
export const fill = (area, color = BLACK) => ({ kind: "fill", rect: area, color });
export const draw = (width, height, items, options = {}) =>
  rasterize({ area: rect(0, 0, width, height), items }, options);
export const pixel = ({ width, data }, x, y) => [...data.subarray((y * width + x) * 4, (y * width + x) * 4 + 4)];

/** A row of text for each row of pixels: "#" is dark, "." is white and "+" is between. */
export function picture(bitmap) {
  const shade = (green) => (green < 64 ? "#" : green === 255 ? "." : "+");
  return Array.from({ length: bitmap.height }, (_, y) =>
    Array.from({ length: bitmap.width }, (_, x) => shade(pixel(bitmap, x, y)[1])).join(""),
  );
}

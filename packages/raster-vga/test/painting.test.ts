import { describe, expect, it } from "vitest";
import { rasterize } from "../src/index.js";
import { BLACK, BLUE, draw, fill, picture, pixel, RED, RESTORE, rect } from "./support.js";

const WHITE = [255, 255, 255, 255];
const text = (string, more = {}) => ({
  kind: "text",
  text: string,
  x: 0,
  baseline: 14,
  size: 16,
  color: BLACK,
  ...more,
});
const ink = ({ data }) => data.reduce((sum, value, at) => sum + (at % 4 === 1 ? 255 - value : 0), 0) / 255;

describe("text", () => {
  it("is the VGA face, pixel for pixel, at 16px", () => {
    expect(picture(draw(8, 16, [text("F")])).slice(2, 14)).toEqual([
      "........",
      "#######.",
      ".##..##.",
      ".##...#.",
      ".##.#...",
      ".####...",
      ".##.#...",
      ".##.....",
      ".##.....",
      ".##.....",
      "####....",
      "........",
    ]);
  });

  it.each([8, 13, 32, 160])("keeps its share of ink at %ipx", (size) => {
    const share = ink(draw(size, size, [text("F", { size, baseline: (size * 7) / 8 })])) / (size / 16) ** 2;
    expect(share).toBeGreaterThanOrEqual(34);
    expect(share).toBeLessThan(39);
  });

  it("thickens, slants and underlines", () => {
    const row = (more, y) => picture(draw(10, 16, [text("F", more)]))[y];
    expect(row({ bold: true }, 10)).toBe(".##+......");
    expect(row({ italic: true }, 3)).toBe("..#######.");
    expect(row({ decorations: [{ line: "underline", color: BLACK }] }, 14)).toBe("########..");
    expect(row({ decorations: [{ line: "line-through", color: BLACK }] }, 8)).toBe("########..");
  });

  it("draws a box as wide as a missing glyph, and nothing for a space or a mark", () => {
    expect(picture(draw(24, 16, [text("漢😀", { advances: [16, 8] })]))[2]).toBe("..############...######.");
    expect(ink(draw(24, 16, [text("\u2003\u200b\u0e31", { advances: [8, 8, 0] })]))).toBe(0);
  });

  it("has the triangle of a closed disclosure", () => {
    expect(picture(draw(8, 16, [text("▸")])).slice(6, 10)).toEqual([".###....", ".####...", ".#####..", ".####..."]);
  });

  it("asks the fallback face only for what the VGA face lacks", () => {
    const fallbackFace = { glyph: () => new Uint8Array(32).fill(0xf0) };
    expect(picture(draw(24, 16, [text("F漢", { advances: [8, 16] })], { fallbackFace }))[3]).toBe(
      "#######.####....####....",
    );
  });
});

describe("boxes", () => {
  const side = (width, color = BLACK, style = "solid") => ({ width, color, style });

  it("snaps edges to pixels and blends alpha", () => {
    expect(picture(draw(5, 1, [fill(rect(0.6, 0, 2.2, 1))]))).toEqual([".##.."]);
    expect(pixel(draw(1, 1, [fill(rect(0, 0, 1, 1), 0x0000ff80)]), 0, 0)).toEqual([127, 127, 255, 255]);
  });

  it("draws each side of a border in its own width and style", () => {
    const sides = [side(1, BLACK, "dotted"), side(2), side(0), side(1)];
    expect(picture(draw(8, 3, [{ kind: "border", rect: rect(0, 0, 8, 3), sides }]))).toEqual([
      "#.#.#.##",
      "#.....##",
      "#.....##",
    ]);
  });

  it("rounds fills and clips alike", () => {
    const circle = { rect: rect(0, 0, 20, 20), radii: Array(8).fill(10) };
    const filled = draw(20, 20, [{ kind: "fill", ...circle, color: BLACK }]);
    expect(ink(filled)).toBeCloseTo(314, -0.5);
    expect(picture(draw(20, 20, [{ kind: "clip", ...circle }, fill(rect(-5, -5, 30, 30)), RESTORE]))).toEqual(
      picture(filled),
    );
  });

  it("keeps a shadow out of its box", () => {
    const shadow = {
      kind: "shadow",
      rect: rect(1, 1, 2, 1),
      color: BLACK,
      offsetX: 0,
      offsetY: 0,
      blur: 0,
      spread: 1,
      inset: false,
    };
    expect(picture(draw(5, 3, [shadow]))).toEqual(["####.", "#..#.", "####."]);
  });

  it("runs a gradient along its angle", () => {
    const stops = [
      { offset: 0.25, color: RED },
      { offset: 0.75, color: BLUE },
    ];
    const shown = draw(3, 1, [{ kind: "gradient", rect: rect(0, 0, 3, 1), direction: 90, stops }]);
    expect([...shown.data]).toEqual([255, 0, 0, 255, 127, 0, 128, 255, 0, 0, 255, 255]);
  });

  it("fills paths by either rule", () => {
    const contours = [
      [0, 0, 3, 0, 3, 1, 0, 1],
      [1, 0, 2, 0, 2, 1, 1, 1],
    ];
    const row = (evenOdd) => picture(draw(4, 1, [{ kind: "path", contours, color: BLACK, evenOdd }]))[0];
    expect([row(false), row(true)]).toEqual(["###.", "#.#."]);
  });
});

describe("groups", () => {
  const opacity = { kind: "opacity", opacity: 0.5 };

  it("fades a group as a whole, so that what it covers does not show through", () => {
    const shown = draw(2, 1, [opacity, fill(rect(0, 0, 1, 1), RED), fill(rect(0, 0, 1, 1), BLUE), RESTORE]);
    expect([...shown.data]).toEqual([128, 128, 255, 255, ...WHITE]);
  });

  it("nests groups to any depth", () => {
    const items = [
      ...Array(5000).fill({ kind: "opacity", opacity: 0.9999 }),
      fill(rect(0, 0, 1, 1)),
      ...Array(5000).fill(RESTORE),
    ];
    expect(pixel(draw(1, 1, items), 0, 0)).toEqual([100, 100, 100, 255]);
  });

  it("ends a clip at its restore", () => {
    const items = [{ kind: "clip", rect: rect(1, 0, 1, 1) }, fill(rect(0, 0, 5, 1)), RESTORE, fill(rect(4, 0, 1, 1))];
    expect(picture(draw(5, 1, items))).toEqual([".#..#"]);
  });

  it("turns what is under a transform", () => {
    const items = [{ kind: "transform", matrix: [0, 1, -1, 0, 3, 0] }, fill(rect(0, 0, 2, 1)), RESTORE];
    expect(picture(draw(3, 3, items))).toEqual(["..#", "..#", "..."]);
  });

  it("moves and scales the area", () => {
    expect(picture(rasterize({ area: rect(10, 20, 2, 1), items: [fill(rect(11, 20, 1, 1))] }, { scale: 2 }))).toEqual([
      "..##",
      "..##",
    ]);
  });

  it("draws nothing for numbers that make no sense", () => {
    const items = [
      fill(rect(Number.NaN, 0, 1, 1)),
      { kind: "transform", matrix: [0, 0, 0, 0, 0, 0] },
      text("F"),
      fill(rect(0, 0, 1e30, 1e30)),
    ];
    expect(ink(draw(8, 16, items))).toBe(0);
  });
});

describe("controls", () => {
  const control = (kind, state = {}, width = 13) =>
    draw(width, 16, [{ kind: "control", control: kind, rect: rect(0, 0, width, 13), ...state }]);
  const ACCENT = [0, 117, 255, 255];

  it("shows whether a box or a radio button is checked, mixed or disabled", () => {
    expect(pixel(control("checkbox"), 2, 2)).toEqual(WHITE);
    expect(pixel(control("checkbox", { checked: true }), 2, 2)).toEqual(ACCENT);
    expect(picture(control("checkbox", { checked: "mixed" }))[6]).toBe("+++.......+++");
    expect(pixel(control("checkbox", { checked: true, disabled: true }), 2, 2)).toEqual([203, 203, 203, 255]);
    expect([pixel(control("radio"), 6, 6), pixel(control("radio", { checked: true }), 6, 6)]).toEqual([WHITE, ACCENT]);
  });

  it("fills a bar up to its value", () => {
    const bar = control("progress", { value: 0.5 }, 100);
    expect([pixel(bar, 45, 6), pixel(bar, 55, 6)]).toEqual([ACCENT, [239, 239, 239, 255]]);
  });
});

describe("rows and columns that are shaded once", () => {
  const shape = { rect: rect(12, 10, 50, 40), radii: [9, 4, 3, 8, 0, 0, 6, 6] };
  const side = (width, color) => ({ width, color, style: "solid" });
  const shadow = { kind: "shadow", ...shape, offsetX: 2, offsetY: -3, blur: 4, spread: 1, color: 0x000000a0 };
  const stops = [
    { offset: 0, color: RED },
    { offset: 1, color: 0x0000ff40 },
  ];

  it.each([
    ["a fill", [{ kind: "fill", ...shape, color: 0xff000080 }]],
    ["a border", [{ kind: "border", ...shape, sides: [side(1, RED), side(7, BLUE), side(3, BLACK), side(0, RED)] }]],
    ["a shadow", [shadow]],
    ["an inner shadow", [{ ...shadow, inset: true }]],
    ["a gradient down", [{ kind: "gradient", rect: shape.rect, direction: 180, stops }]],
    ["a gradient across", [{ kind: "gradient", rect: shape.rect, direction: 90, stops }]],
    ["a round clip", [{ kind: "clip", ...shape }, fill(rect(0, 0, 80, 60), RED), RESTORE]],
  ])("show %s as it is under a transform that shades every pixel", (_, items) => {
    const under = fill(rect(30, 0, 9, 60), BLUE);
    const skew = { kind: "transform", matrix: [1, 1e-12, 0, 1, 0, 0] };
    const quick = draw(80, 60, [under, ...items]).data;
    const slow = draw(80, 60, [under, skew, ...items]).data;
    expect(Math.max(...quick.map((level, at) => Math.abs(level - slow[at])))).toBeLessThanOrEqual(1);
  });
});

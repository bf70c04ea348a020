import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { evaluate } from "./evaluate.js";

describe("binary data", () => {
  const growable = "const b = new ArrayBuffer(2, { maxByteLength: 8 }), all = new Uint8Array(b).fill(7);";
  it.each([
    ["[...Uint8ClampedArray.of(-1, 1.5, 300), ...Int8Array.of(200)]", [0, 2, 255, -56]],
    ["[...new Uint16Array(Float16Array.of(1, -2, 65504, 2 ** -24, 1e5).buffer)]", [0x3c00, 0xc000, 0x7bff, 1, 0x7c00]],
    ["Float16Array.of(NaN, 0.1, -1).sort().join()", "-1,0.0999755859375,NaN"],
    ["const a = new Uint8Array(1); a[1] = a['-0'] = a[0.5] = a.name = 1; Object.keys(a)", ["0", "name"]],
    ["const a = Uint8Array.of(1, 2, 0, 0); new Uint16Array(a.buffer).set(a.subarray(0, 2)); [...a]", [1, 0, 2, 0]],
    [`${growable} b.resize(1); b.resize(4); [...all]`, [7, 0, 0, 0]],
    [
      `${growable} const fixed = all.subarray(0, 2); b.resize(1); const n = fixed.length; b.resize(8); [n, ...fixed]`,
      [0, 7, 0],
    ],
    [`${growable} [...new Uint8Array(b.transfer(3)), all.length, b.detached]`, [7, 7, 0, 0, true]],
    [
      `${growable} b.transfer(); all.fill(0)`,
      "TypeError: Cannot perform %TypedArray%.prototype.fill on a detached ArrayBuffer",
    ],
    ["const v = new DataView(new ArrayBuffer(9), 1); v.setBigInt64(0, -2n); v.getUint16(6, true)", 0xfeff],
    ["new DataView(new ArrayBuffer(1)).getInt16(0)", "RangeError: Offset is outside the bounds of the DataView"],
    ["new Int32Array(new ArrayBuffer(8), 1)", "RangeError: start offset of Int32Array should be a multiple of 4"],
    ["new ArrayBuffer(2 ** 40)", "RangeError: Array buffer allocation failed"],
    ["new Uint8Array(4).setFromBase64('Zm9v YmFy')", { read: 4, written: 3 }],
    ["Uint8Array.fromHex('0g')", "SyntaxError: The input is not valid hex"],
  ])("%s", (source, expected) => {
    expect(evaluate(source)).toEqual(expected);
  });

  it("encodes and decodes base64 and hex as Node does", () => {
    fc.assert(
      fc.property(fc.uint8Array(), (bytes) => {
        const [base64, url, hex] = ["base64", "base64url", "hex"].map((name) => Buffer.from(bytes).toString(name));
        const source = `const a = Uint8Array.fromHex("${hex}");
          [a.toBase64(), a.toBase64({ alphabet: "base64url", omitPadding: true }), Uint8Array.fromBase64("${base64}").toHex()]`;
        expect(evaluate(source)).toEqual([base64, url, hex]);
      }),
      { numRuns: 50, seed: 1 },
    );
  });
});

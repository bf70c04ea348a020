import { crc32, deflateSync } from "node:zlib";
import type { LimitCase } from "../case.js";
import { times } from "./markup.js";

function bigEndian(...values: number[]): Buffer {
  return Buffer.concat(values.map((value) => Buffer.from(new Uint32Array([value]).buffer).reverse()));
}

function chunk(type: string, body: Buffer): Buffer {
  const typed = Buffer.concat([Buffer.from(type), body]);
  return Buffer.concat([bigEndian(body.length), typed, bigEndian(crc32(typed))]);
}

/** An RGBA image whose data inflates to `zeros` bytes, whatever its header says. */
function png(width: number, height: number, zeros: number): Buffer {
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", Buffer.concat([bigEndian(width, height), Buffer.from([8, 6, 0, 0, 0])])),
    chunk("IDAT", deflateSync(Buffer.alloc(zeros))),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

const hex = (text: string): Buffer => Buffer.from(text.replaceAll(" ", ""), "hex");
const jpeg = (side: string): Buffer => hex(`ffd8 ffc0 0011 08 ${side} ${side} 03 011100 021100 031100 ffd9`);

const FILES: Readonly<Record<string, readonly [type: string, bytes: () => Buffer]>> = {
  png: ["image/png", () => png(2 ** 31 - 1, 2 ** 31 - 1, 100)],
  "png-inflating": ["image/png", () => png(1, 1, 200_000_000)],
  "png-largest": ["image/png", () => png(4096, 4096, 4096 * (4 * 4096 + 1))],
  "png-thin": ["image/png", () => png(1, 16_000_000, 5 * 16_000_000)],
  gif: ["image/gif", () => hex("474946383961 ffff ffff 000000 2c 0000 0000 ffff ffff 00 02 02 4401 00 3b")],
  jpeg: ["image/jpeg", () => jpeg("ffff")],
  "jpeg-largest": ["image/jpeg", () => jpeg("1000")],
  svg: ["image/svg+xml", () => Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="1e300" height="1e300"/>')],
};

const COPIES = times(20, (index) => `<img src="/image?${index}" width=50 height=50>`);

export const IMAGE_CASES: readonly LimitCase[] = [
  ...Object.entries(FILES).map(([name, [type, bytes]]): LimitCase => {
    let body: Buffer | undefined;
    return {
      name: `images/${name}`,
      body: () =>
        `${COPIES}<img src="/image"><script>onload = () => document.body.append("height " + document.images[20].height)</script>`,
      site: () => {
        body ??= bytes();
        return { type, body };
      },
      shows: "height",
      pictureLimits: ["png", "gif", "jpeg"].includes(name) ? ["image_size"] : [],
    };
  }),
  {
    name: "images/canvas",
    body: () => `<canvas width=2000000000 height=2000000000></canvas><script>
      const context = document.querySelector("canvas").getContext("2d");
      context.fillRect(0, 0, 2e9, 2e9);
      context.createImageData(2e9, 2e9);
    </script>`,
    throws: ["RangeError"],
  },
];

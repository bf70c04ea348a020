import { expect, test } from "vitest";
import * as bundle from "../dist/index.js";
import * as source from "../src/index.js";

const LABELS = `UTF-8 UTF-16LE UTF-16BE windows-1252 windows-1251 ISO-8859-2 ISO-8859-8 KOI8-R macintosh x-user-defined
  GBK gb18030 Big5 EUC-JP ISO-2022-JP Shift_JIS EUC-KR`.split(/\s+/);
const TEXT = "plain, é ñ € Ж א 日本語 한국어 😀 \ud800 end";

// From source, the decoders take Node's short cuts. The bundle is made without them.
test.each(LABELS)("the bundle reads and writes %s as the source does", (label) => {
  expect(bundle.encodeText(TEXT, label)).toEqual(source.encodeText(TEXT, label));
  const noise = Uint8Array.from({ length: 4001 }, (_, at) => Math.imul(at * at + 7, 0x9e3779b1) >>> 24);
  for (const bytes of [noise, source.encodeText(TEXT, label), source.encodeText("ASCII ".repeat(200))]) {
    const inTwoParts = ({ createDecoder }) => {
      const decoder = createDecoder(label, { fatal: false, ignoreBOM: false });
      return decoder.decode(bytes.subarray(0, 8), { stream: true }) + decoder.decode(bytes.subarray(8));
    };
    expect(bundle.decodeText(bytes, label)).toBe(source.decodeText(bytes, label));
    expect(inTwoParts(bundle)).toBe(inTwoParts(source));
  }
});

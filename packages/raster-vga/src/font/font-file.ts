// The metrics in a TrueType, OpenType or WOFF file. Its outlines are never read.
// https://learn.microsoft.com/typography/opentype/spec/otff and https://www.w3.org/TR/WOFF/
import type { FontFile } from "@stillpage/layout";
import { asciiAt, viewOf } from "../bytes.js";
import { inflateExactly } from "../inflate.js";

const SFNT_SIGNATURES = ["\0\x01\0\0", "OTTO", "true"];
/** The largest fonts' tables of metrics are a quarter of this. */
const MAX_TABLE_BYTES = 1024 * 1024;
const USE_TYPO_METRICS = 1 << 7;
const OS2_BYTES_WITH_X_HEIGHT = 90;

/** A copy, so that the rest of the file can go. */
function tableOf(bytes: Uint8Array, tag: string): DataView | null {
  const view = viewOf(bytes);
  const isWoff = asciiAt(bytes, 0, 4) === "wOFF";
  const [start, entryBytes, count] = isWoff ? [44, 20, view.getUint16(12)] : [12, 16, view.getUint16(4)];
  for (let entry = start; entry < Math.min(bytes.length, start + count * entryBytes); entry += entryBytes) {
    if (asciiAt(bytes, entry, 4) !== tag) continue;
    const [offset, stored] = [view.getUint32(entry + (isWoff ? 4 : 8)), view.getUint32(entry + (isWoff ? 8 : 12))];
    const length = view.getUint32(entry + 12);
    if (length > MAX_TABLE_BYTES || stored > length) return null;
    const data = new Uint8Array(bytes.subarray(offset, offset + stored));
    return data.length < stored ? null : viewOf(stored < length ? inflateExactly(data, length) : data);
  }
  return null;
}

/** The first index below `count` whose end is at or after the character, or `count`. */
function search(count: number, endOf: (index: number) => number, codePoint: number): number {
  let low = 0;
  for (let high = count; low < high; ) {
    const middle = (low + high) >>> 1;
    if (endOf(middle) < codePoint) low = middle + 1;
    else high = middle;
  }
  return low;
}

type GlyphFinder = (codePoint: number) => number;

/** Format 4. Null if the table is cut short. */
function segmentFinder(cmap: DataView, at: number): GlyphFinder | null {
  const count = cmap.getUint16(at + 6) >> 1;
  if (at + 16 + count * 8 > cmap.byteLength) return null;
  return (codePoint) => {
    const index = search(count, (each) => cmap.getUint16(at + 14 + each * 2), codePoint);
    if (index === count) return 0;
    const [start, delta, range] = [1, 2, 3].map((array) => at + 16 + (array * count + index) * 2);
    const [first, offset] = [cmap.getUint16(start), cmap.getUint16(range)];
    const listed = range + offset + (codePoint - first) * 2;
    if (codePoint < first || (offset !== 0 && listed + 2 > cmap.byteLength)) return 0;
    const glyph = offset === 0 ? codePoint : cmap.getUint16(listed);
    return offset !== 0 && glyph === 0 ? 0 : (glyph + cmap.getUint16(delta)) & 0xffff;
  };
}

/** Format 12. Null if the table is cut short. */
function groupFinder(cmap: DataView, at: number): GlyphFinder | null {
  const count = cmap.getUint32(at + 12);
  if (at + 16 + count * 12 > cmap.byteLength) return null;
  return (codePoint) => {
    const index = search(count, (each) => cmap.getUint32(at + 20 + each * 12), codePoint);
    const first = index === count ? Infinity : cmap.getUint32(at + 16 + index * 12);
    return codePoint < first ? 0 : cmap.getUint32(at + 24 + index * 12) + codePoint - first;
  };
}

function glyphFinder(cmap: DataView): GlyphFinder | null {
  let finder: GlyphFinder | null = null;
  for (let record = 4; record < 4 + cmap.getUint16(2) * 8; record += 8) {
    const [platform, at] = [cmap.getUint16(record), cmap.getUint32(record + 4)];
    const format = platform === 0 || platform === 3 ? cmap.getUint16(at) : 0;
    if (format === 12) return groupFinder(cmap, at);
    if (format === 4) finder = segmentFinder(cmap, at);
  }
  return finder;
}

function metricsOf(bytes: Uint8Array): FontFile | null {
  const [head, hhea, hmtx, cmap, os2] = ["head", "hhea", "hmtx", "cmap", "OS/2"].map((tag) => tableOf(bytes, tag));
  if (head === null || hhea === null || hmtx === null || cmap === null) return null;
  const em = head.getUint16(18);
  const count = hhea.getUint16(34);
  const glyphOf = glyphFinder(cmap);
  if (em < 16 || count === 0 || count * 4 > hmtx.byteLength || glyphOf === null) return null;
  const extras = os2 !== null && os2.byteLength >= OS2_BYTES_WITH_X_HEIGHT ? os2 : null;
  const [table, at] = extras !== null && extras.getUint16(62) & USE_TYPO_METRICS ? [extras, 68] : [hhea, 4];
  const ascent = Math.max(0, table.getInt16(at) / em);
  return {
    ascent,
    descent: Math.max(-ascent, -table.getInt16(at + 2) / em),
    lineGap: Math.max(0, table.getInt16(at + 4) / em),
    xHeight: Math.max(0, extras?.getInt16(86) ?? 0) / em || null,
    byteLength: hmtx.byteLength + cmap.byteLength,
    advanceOf(codePoint) {
      const glyph = glyphOf(codePoint);
      return glyph === 0 ? null : hmtx.getUint16(Math.min(glyph, count - 1) * 4) / em;
    },
  };
}

/** Null when the bytes are not a font. "unreadable" is for WOFF2, which takes a Brotli decoder. */
export function readFontFile(bytes: Uint8Array): FontFile | "unreadable" | null {
  const signature = asciiAt(bytes, 0, 4);
  if (signature === "wOF2") return "unreadable";
  try {
    return signature === "wOFF" || SFNT_SIGNATURES.includes(signature) ? metricsOf(bytes) : null;
  } catch {
    // An offset past the end, or data that does not inflate.
    return null;
  }
}

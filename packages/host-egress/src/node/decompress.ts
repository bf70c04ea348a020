import { pipeline, type Readable, type Transform } from "node:stream";
import zlib from "node:zlib";
import { EgressError } from "../egress/error.js";

export const ACCEPTED_ENCODINGS = "gzip, deflate, br";

/** Each further layer multiplies what a few bytes can expand to, and no real server uses more. */
const MAX_LAYERS = 2;
const ZLIB_METHOD_MASK = 0x0f;
const ZLIB_DEFLATE = 0x08;

function decoderFor(coding: string, firstByte: number): Transform {
  if (coding === "br") return zlib.createBrotliDecompress();
  if (coding !== "deflate") return zlib.createGunzip();
  // Some servers send a bare stream under this name, and browsers take both.
  return (firstByte & ZLIB_METHOD_MASK) === ZLIB_DEFLATE ? zlib.createInflate() : zlib.createInflateRaw();
}

async function* decode(source: AsyncIterable<Uint8Array>, coding: string): AsyncGenerator<Uint8Array> {
  const chunks = source[Symbol.asyncIterator]();
  const first = await chunks.next();
  if (first.done) return;
  async function* whole(): AsyncGenerator<Uint8Array> {
    yield first.value;
    yield* { [Symbol.asyncIterator]: () => chunks };
  }
  // An error in the pipeline also destroys the decoder, so it reaches the reader.
  yield* pipeline(whole, decoderFor(coding, first.value[0]), () => undefined);
}

/** Undoes the codings of a Content-Encoding header as the body is read. A name that is no coding is ignored. */
export async function* decompress(body: Readable, codings: readonly string[]): AsyncGenerator<Uint8Array> {
  const layers = codings.map((name) => name.toLowerCase()).filter((name) => /^(?:(?:x-)?gzip|deflate|br)$/.test(name));
  if (layers.length > MAX_LAYERS) throw new EgressError("network", `the response is compressed ${layers.length} times`);
  if (codings.includes("zstd")) throw new EgressError("network", "the response uses zstd, which was not asked for");
  yield* layers.reduceRight<AsyncIterable<Uint8Array>>(decode, body);
}

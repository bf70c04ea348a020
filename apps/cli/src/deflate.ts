const LEVEL = 3;

/** Node's zlib compresses a screenshot several times faster than the engine's own. */
export async function fastDeflate(): Promise<(data: Uint8Array) => Uint8Array> {
  const { deflateSync } = await import("node:zlib");
  return (data) => deflateSync(data, { level: LEVEL });
}

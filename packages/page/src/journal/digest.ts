const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

function mixText(start: number, text: string): number {
  let hash = start;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), FNV_PRIME);
  return Math.imul(hash ^ text.length, FNV_PRIME);
}

function mix(start: number, value: unknown): number {
  if (typeof value !== "object" || value === null) return mixText(start, String(value));
  let hash = start;
  if (value instanceof Uint8Array) {
    for (let i = 0; i < value.length; i++) hash = Math.imul(hash ^ value[i], FNV_PRIME);
    return hash;
  }
  for (const key of Object.keys(value).sort()) {
    const member = (value as Record<string, unknown>)[key];
    if (member !== undefined) hash = mix(mixText(hash, key), member);
  }
  return hash;
}

/**
 * FNV-1a over plain data without cycles, whatever the order of its keys. It finds a replay that went another way;
 * it is no defence against a forged journal. Saved journals hold these, so the function can never change.
 */
export function digest(value: unknown): string {
  return (mix(FNV_OFFSET, value) >>> 0).toString(16).padStart(8, "0");
}

const MIB = 1024 * 1024;

/** Sizes count bytes after decompression. */
export interface EgressLimits {
  readonly maxDocumentBytes: number;
  readonly maxSubresourceBytes: number;
  /** All the responses of one page together. */
  readonly maxPageBytes: number;
  /** All the requests of one page, each redirect hop counted. */
  readonly maxPageRequests: number;
  /** From the moment a request's turn comes until its last byte. */
  readonly timeoutMs: number;
}

export const DEFAULT_EGRESS_LIMITS: EgressLimits = {
  maxDocumentBytes: MIB,
  maxSubresourceBytes: 16 * MIB,
  maxPageBytes: 64 * MIB,
  maxPageRequests: 1000,
  timeoutMs: 30_000,
};

export function resolveLimits(given: Partial<EgressLimits> = {}): EgressLimits {
  const limits = { ...DEFAULT_EGRESS_LIMITS };
  for (const [name, value] of Object.entries(given)) {
    if (!(name in limits)) throw new TypeError(`there is no egress limit called ${name}`);
    if (value === undefined) continue;
    if (typeof value !== "number" || !(value > 0)) throw new RangeError(`${name} must be a positive number`);
    limits[name as keyof EgressLimits] = value;
  }
  return limits;
}

/** What one page has used so far. Pass the same object with each of its requests. */
export interface PageUsage {
  requests: number;
  bytes: number;
}

export function describeBytes(count: number): string {
  return count % MIB === 0 ? `${count / MIB} MiB` : `${count} bytes`;
}

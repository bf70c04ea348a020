import { sha256, sha384, sha512 } from "@noble/hashes/sha2.js";
import { splitOnWhitespace } from "@stillpage/html-parser";
import { chargeSteps } from "@stillpage/js-interpreter";
import { encodeBase64 } from "../network/base64.js";
import type { HostResponse } from "../protocol/records.js";

const STEPS_PER_BYTE = 4;

/** https://w3c.github.io/webappsec-subresource-integrity/#does-response-match-metadatalist */
export function matchesIntegrity({ body, tainting }: HostResponse, metadata: string): boolean {
  const entries = splitOnWhitespace(metadata);
  for (const [prefix, hash] of [
    ["sha512-", sha512],
    ["sha384-", sha384],
    ["sha256-", sha256],
  ] as const) {
    const expected = entries.filter((entry) => entry.startsWith(prefix));
    if (expected.length === 0) continue;
    // Otherwise a page could test guesses about a response that it may not read.
    if (tainting === "opaque" || tainting === "opaqueredirect") return false;
    chargeSteps(body.length * STEPS_PER_BYTE);
    const actual = encodeBase64(hash(body)).replaceAll("=", "");
    const digestOf = (entry: string): string => entry.slice(prefix.length).split(/[=?]/, 1)[0];
    return expected.some((entry) => digestOf(entry).replaceAll("-", "+").replaceAll("_", "/") === actual);
  }
  return true;
}

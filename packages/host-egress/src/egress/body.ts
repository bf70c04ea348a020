import { joinBytes } from "@stillpage/page";
import { EgressError } from "./error.js";
import { describeBytes, type EgressLimits, type PageUsage } from "./limits.js";
import type { TransportResponse } from "./transport.js";

export type ResourceKind = "document" | "subresource";

/** Stops at the first chunk that passes a cap, so an endless or over-compressed body costs no more than the cap. */
export async function readCapped(
  body: TransportResponse["body"],
  kind: ResourceKind,
  limits: EgressLimits,
  usage: PageUsage | undefined,
): Promise<Uint8Array> {
  const limit = kind === "document" ? "maxDocumentBytes" : "maxSubresourceBytes";
  const cap = limits[limit];
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of body) {
    length += chunk.length;
    if (length > cap) throw new EgressError("too-large", `the ${kind} is larger than ${describeBytes(cap)}`, { limit });
    if (usage !== undefined) usage.bytes += chunk.length;
    if (usage !== undefined && usage.bytes > limits.maxPageBytes) throw pageBytesError(limits);
    chunks.push(chunk);
  }
  return joinBytes(chunks);
}

export function pageBytesError(limits: EgressLimits): EgressError {
  const message = `the page has loaded more than ${describeBytes(limits.maxPageBytes)}`;
  return new EgressError("page-bytes", message, { limit: "maxPageBytes" });
}

export function pageRequestsError(limits: EgressLimits): EgressError {
  const message = `the page has made ${limits.maxPageRequests} requests already`;
  return new EgressError("request-count", message, { limit: "maxPageRequests" });
}

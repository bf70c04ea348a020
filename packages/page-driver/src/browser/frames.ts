import type { ElementRecord } from "../interface/tree.js";
import { originOf } from "../policy/origins.js";

export function isFrameOwner({ tag }: Pick<ElementRecord, "tag">): boolean {
  return /^(?:i?frame|object|embed|fencedframe)$/.test(tag);
}

/** The origin of a frame's document, from its address and its element. "null" when in doubt. */
export function frameOrigin(url: string, { attributes }: ElementRecord, parentOrigin: string): string {
  const { sandbox, src = "", srcdoc } = attributes;
  if (sandbox !== undefined && !/(?:^|\s)allow-same-origin(?:\s|$)/i.test(sandbox)) return "null";
  if (url.startsWith("about:srcdoc")) return srcdoc === undefined ? "null" : parentOrigin;
  // A blank document has the origin of whoever asked for it, which is the parent only if the parent named no other.
  if (url.startsWith("about:blank")) return /^\s*(?:$|about:blank|javascript:)/i.test(src) ? parentOrigin : "null";
  return originOf(url);
}

import type { HeaderList } from "@stillpage/page";
import type { Protocol } from "../protocol/types.js";

/** The protocol joins the values of a repeated header with line feeds. */
export function headerObject(headers: HeaderList): Protocol.Network.Headers {
  const joined = new Map<string, string>();
  for (const [name, value] of headers) joined.set(name, joined.has(name) ? `${joined.get(name)}\n${value}` : value);
  return Object.fromEntries(joined);
}

export function isValidHeader([name, value]: HeaderList[number]): boolean {
  return /^[\w!#$%&'*+.^`|~-]+$/.test(name) && typeof value === "string" && !/[\0\r\n]/.test(value);
}

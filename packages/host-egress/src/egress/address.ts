import ipaddr from "ipaddr.js";
import { EgressError } from "./error.js";

const GLOBAL_UNICAST_V6_MASK = 0xe000;
const GLOBAL_UNICAST_V6 = 0x2000;

/** Null for a public address; otherwise its range, such as `loopback`, `private` or `linkLocal`. */
function specialRange(address: string): string | null {
  if (!ipaddr.isValid(address)) return "invalid";
  const parsed = ipaddr.process(address);
  const range = parsed.range();
  if (range !== "unicast") return range;
  // ipaddr.js calls all unassigned space unicast, but only 2000::/3 is routed publicly.
  const unassigned = parsed instanceof ipaddr.IPv6 && (parsed.parts[0] & GLOBAL_UNICAST_V6_MASK) !== GLOBAL_UNICAST_V6;
  return unassigned ? "reserved" : null;
}

/** Why `host`, which is at `address`, is not public; null if it is. */
export function addressRefusal(host: string, address: string): EgressError | null {
  const range = specialRange(address);
  if (range === null) return null;
  const subject = host === address ? address : `${host} is at ${address}, which`;
  return new EgressError("address", `${subject} is not a public address (${range}), so its origin must be listed`);
}

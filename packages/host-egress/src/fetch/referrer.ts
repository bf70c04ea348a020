import { type HeaderList, headerTokens } from "../http/headers.js";
import { bareUrl, isHttp, isTrustworthy } from "../http/message.js";
import { sharedUrl } from "../http/shared-url.js";

type Amount = "nothing" | "origin" | "url";

/** How much each policy sends to the same origin, to another origin, and from a secure page to an insecure one. */
const POLICIES: ReadonlyMap<string, readonly [Amount, Amount, Amount]> = new Map([
  ["no-referrer", ["nothing", "nothing", "nothing"]],
  ["no-referrer-when-downgrade", ["url", "url", "nothing"]],
  ["same-origin", ["url", "nothing", "nothing"]],
  ["origin", ["origin", "origin", "origin"]],
  ["strict-origin", ["origin", "origin", "nothing"]],
  ["origin-when-cross-origin", ["url", "origin", "origin"]],
  ["strict-origin-when-cross-origin", ["url", "origin", "nothing"]],
  ["unsafe-url", ["url", "url", "url"]],
]);

const DEFAULT_POLICY = ["url", "origin", "nothing"] as const;
const MAX_REFERRER_LENGTH = 4096;

/** https://w3c.github.io/webappsec-referrer-policy/#determine-requests-referrer. "" for none. */
export function referrerFor(source: string, target: URL, policy: string): string {
  const from = URL.canParse(source) ? sharedUrl(source) : null;
  if (from === null || !isHttp(from)) return "";
  const [same, cross, downgrade] = POLICIES.get(policy) ?? DEFAULT_POLICY;
  const isDowngrade = from.protocol === "https:" && !isTrustworthy(target);
  const amount = from.origin === target.origin ? same : isDowngrade ? downgrade : cross;
  if (amount === "nothing") return "";
  const url = bareUrl(from);
  return amount === "url" && url.length <= MAX_REFERRER_LENGTH ? url : `${from.origin}/`;
}

/** https://w3c.github.io/webappsec-referrer-policy/#parse-referrer-policy-from-header */
export function policyFromHeaders(headers: HeaderList): string | undefined {
  return headerTokens(headers, "referrer-policy")
    .filter((token) => POLICIES.has(token))
    .pop();
}

import {
  createEgress,
  createSession,
  DEFAULT_EGRESS_LIMITS,
  type Egress,
  type SubmitMode,
} from "@stillpage/host-egress";
import { createRealm, type PageLimits } from "@stillpage/page";
import { Problem } from "./problem.js";

type Name = "TOKEN" | "ALLOW" | "TRUST_NETWORK" | "SUBMIT" | "SEND" | "LIMITS";

/** The Worker's bindings. workerd gives null for a variable that is not set. */
export type Env = { readonly [N in Name as `STILLPAGE_${N}`]?: string | null };

/** Made for each request, so that none shares anything with another. */
export interface Settings {
  readonly egress: Egress;
  readonly submit?: SubmitMode;
  readonly send: readonly string[];
  readonly limits: Partial<PageLimits>;
}

export function misconfigured(name: Name, reason: string): Problem {
  return new Problem(500, "configuration", `STILLPAGE_${name}: ${reason}`);
}

/** The libraries check their own options. */
function checking<T>(name: Name, build: () => T): T {
  try {
    return build();
  } catch (error) {
    throw misconfigured(name, (error as Error).message);
  }
}

function listIn(text: string | null | undefined): string[] {
  return (text ?? "").split(/[,\n]/).flatMap((item) => item.trim() || []);
}

/** `NAME=NUMBER` pairs, as those of the network and those of a page. */
function limitsIn(env: Env): Record<"network" | "page", Record<string, number>> {
  const pairs = listIn(env.STILLPAGE_LIMITS).map((pair): [string, number] => {
    const [, name, value] = /^(\w+)=(\d+)$/.exec(pair) ?? [];
    if (name === undefined) throw misconfigured("LIMITS", `${JSON.stringify(pair)} is not NAME=NUMBER`);
    return [name, Number(value)];
  });
  const part = (ofNetwork: boolean): Record<string, number> =>
    Object.fromEntries(pairs.filter(([name]) => Object.hasOwn(DEFAULT_EGRESS_LIMITS, name) === ofNetwork));
  return { network: part(true), page: part(false) };
}

export function settingsOf(env: Env): Settings {
  const allow = listIn(env.STILLPAGE_ALLOW);
  if (allow.length === 0) throw misconfigured("ALLOW", "it must name the sites that pages may load from");
  const { network, page: limits } = limitsIn(env);
  checking("LIMITS", () => [createEgress({ limits: network }), createRealm({ limits })]);
  const trustNetwork = env.STILLPAGE_TRUST_NETWORK === "true";
  const egress = checking("ALLOW", () => createEgress({ allow, trustNetwork, limits: network }));
  const submit = (env.STILLPAGE_SUBMIT || undefined) as SubmitMode | undefined;
  const send = listIn(env.STILLPAGE_SEND);
  checking("SUBMIT", () => createSession({ egress, submit }));
  checking("SEND", () => createSession({ egress, send }));
  return { egress, submit, send, limits };
}

import { type Authority, type GrantCapability, whyNotPersonal } from "@stillpage/page-driver";
import { hasAccess, heldPatterns, patternOf } from "../../site-access.js";
import type { PersonalGrant } from "./stored.js";

/** One MCP server is paired at a time, and all grants are for its agent. */
export const AGENT = "MCP agent";

/** The person's grants, kept in step with Chrome's site access (P1, X1). */
export class Grants {
  constructor(private readonly authority: Authority) {}

  get live(): PersonalGrant[] {
    return this.authority.grants().filter((grant): grant is PersonalGrant => this.authority.isLive(grant));
  }

  /** Throws an Error whose message is for the person. */
  async make(origins: readonly string[], capability: GrantCapability, durationMs: number): Promise<void> {
    const reason = whyNotPersonal(origins, durationMs);
    if (reason !== null) throw new Error(reason);
    if (!hasAccess(await heldPatterns(), origins))
      throw new Error("Chrome has not given access to each of these sites by name, so nothing was granted.");
    const expiresAt = this.authority.clock.now() + durationMs;
    // A counter would start again with the worker.
    const id = `g${crypto.randomUUID().slice(0, 8)}`;
    this.authority.grant({ id, agent: AGENT, origins, capability, expiresAt });
  }

  async revokeWithoutAccess(): Promise<void> {
    const { live } = this;
    const held = await heldPatterns();
    for (const { id, origins } of live) if (!hasAccess(held, origins)) this.authority.revoke(id);
  }

  /** Gives back those of `patterns` that no live grant needs. Chrome refuses for access that a policy has fixed. */
  async giveBack(patterns: readonly string[]): Promise<void> {
    const needed = this.live.flatMap(({ origins }) => origins.map(patternOf));
    const spare = patterns.filter((pattern) => !needed.includes(pattern));
    await Promise.allSettled(spare.map((pattern) => chrome.permissions.remove({ origins: [pattern] })));
  }
}

import { DriverError } from "../interface/errors.js";
import type { Clock } from "../interface/host.js";
import { whyNotGrantable } from "./origins.js";

const MAX_ORIGINS = 20;
const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;

export type GrantCapability = "read" | "act";
export type ControlState = "active" | "paused" | "stopped";

export interface Grant {
  readonly id: string;
  readonly agent: string;
  /** Exact origins, or a host's own test of an origin. */
  readonly origins: readonly string[] | ((origin: string) => boolean);
  readonly capability: GrantCapability;
  /** Milliseconds since 1970. Infinity for never. */
  readonly expiresAt: number;
}

export type GrantRequest = Omit<Grant, "id" | "expiresAt"> & Partial<Pick<Grant, "id" | "expiresAt">>;

export function covers({ origins }: Grant, origin: string): boolean {
  return origin !== "null" && (typeof origins === "function" ? origins(origin) : origins.includes(origin));
}

/** P1: why a grant is wider or longer than a person may give to their own browser, or null. */
export function whyNotPersonal(origins: readonly string[], durationMs: number): string | null {
  if (origins.length === 0 || origins.length > MAX_ORIGINS) return `A grant names 1 to ${MAX_ORIGINS} origins.`;
  for (const origin of origins) {
    const reason = whyNotGrantable(origin);
    if (reason !== null) return `Cannot grant ${JSON.stringify(origin)}: ${reason}.`;
  }
  return durationMs >= MINUTE_MS && durationMs <= 8 * HOUR_MS ? null : "A grant lasts from 60 seconds to 8 hours.";
}

/** Who may do what, and the person's switch. The host holds it; no command can reach it. */
export class Authority {
  readonly #grants = new Map<string, Grant>();
  readonly #revoked = new Set<string>();
  readonly #timers = new Map<string, () => void>();
  readonly #listeners = new Set<() => void>();
  #state: ControlState = "active";
  #made = 0;

  constructor(readonly clock: Clock) {}

  get state(): ControlState {
    return this.#state;
  }

  /** It lasts an hour by default. Throws a TypeError for an origin that is not canonical, and never rewrites one. */
  grant(request: GrantRequest): Grant {
    const { agent, capability, origins, id = this.#freshId(), expiresAt = this.clock.now() + HOUR_MS } = request;
    if (this.#grants.has(id)) throw new TypeError(`There is a grant ${id} already`);
    if (capability !== "read" && capability !== "act") throw new TypeError('capability must be "read" or "act"');
    if (Number.isNaN(Number(expiresAt))) throw new TypeError("expiresAt must be a number");
    for (const origin of typeof origins === "function" ? [] : origins) {
      if (!/^https?:\/\/[^*]+$/.test(origin) || !URL.canParse(origin) || new URL(origin).origin !== origin)
        throw new TypeError(`${JSON.stringify(origin)} is not a canonical origin, such as https://example.com`);
    }
    const copied = typeof origins === "function" ? origins : Object.freeze([...origins]);
    const grant = Object.freeze({ id, agent, capability, expiresAt, origins: copied });
    this.#grants.set(id, grant);
    if (Number.isFinite(expiresAt)) this.#watchExpiry(grant);
    this.#changed();
    return grant;
  }

  revoke(id: string): void {
    if (!this.#grants.has(id)) return;
    this.#revoked.add(id);
    this.#timers.get(id)?.();
    this.#changed();
  }

  pause(): void {
    if (this.#state === "active") this.#enter("paused");
  }

  resume(): void {
    this.#enter("active");
  }

  /** As `pause`, and the agents lose their tabs. */
  stop(): void {
    this.#enter("stopped");
  }

  /** Oldest first, the ended ones included. */
  grants(): Grant[] {
    return [...this.#grants.values()];
  }

  isLive({ id, expiresAt }: Grant): boolean {
    return !this.#revoked.has(id) && this.clock.now() < expiresAt;
  }

  /** Calls back after every change, expiry included. Gives a function that ends that. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** The first steps of P2, in their order. */
  require(id: string | undefined, agent: string, needs: GrantCapability): Grant {
    if (this.#state !== "active") throw new DriverError("device_paused", `The person has ${this.#state} control.`);
    const grant = id === undefined ? undefined : this.#grants.get(id);
    if (grant === undefined) throw new DriverError("no_grant", "There is no such grant.");
    if (this.#revoked.has(grant.id)) throw new DriverError("grant_revoked", "The grant was revoked.");
    if (!this.isLive(grant)) throw new DriverError("grant_expired", "The grant has expired.");
    if (grant.agent !== agent) throw new DriverError("no_grant", "The grant is another agent's.");
    if (needs === "act" && grant.capability !== "act")
      throw new DriverError("capability_not_granted", "The grant is for reading only.");
    return grant;
  }

  /** Ends the expiry timers, which would keep a process alive. */
  dispose(): void {
    for (const cancel of this.#timers.values()) cancel();
  }

  #freshId(): string {
    do this.#made++;
    while (this.#grants.has(`g${this.#made}`));
    return `g${this.#made}`;
  }

  /** A timer may fire a little early, so it is set again until the grant has really ended. */
  #watchExpiry(grant: Grant): void {
    const onTime = (): void => (this.isLive(grant) ? this.#watchExpiry(grant) : this.#changed());
    this.#timers.set(grant.id, this.clock.after(Math.max(grant.expiresAt - this.clock.now(), 0), onTime));
  }

  #enter(state: ControlState): void {
    this.#state = state;
    this.#changed();
  }

  #changed(): void {
    for (const listener of [...this.#listeners]) listener();
  }
}

import type { TabHost } from "../interface/adapter.js";
import type { Approver, Clock, ImageCodec, Secret } from "../interface/host.js";
import type { Authority } from "../policy/authority.js";
import type { Scrubber } from "../policy/scrubber.js";

export interface DriverOptions {
  readonly host: TabHost;
  readonly authority: Authority;
  /** Whose grants the driver uses. */
  readonly agent: string;
  /** The authority's by default. */
  readonly clock?: Clock;
  /** Without one there are no screenshots. */
  readonly codec?: ImageCodec;
  /** Without one, whatever needs a person is `approval_unavailable`. */
  readonly approver?: Approver;
  readonly secrets?: readonly Secret[];
  /** Words and phrases that make a name risky, beside the usual ones. */
  readonly riskyNames?: readonly string[];
}

/** What all the commands of one driver share. */
export interface Services extends DriverOptions {
  readonly clock: Clock;
  readonly scrubber: Scrubber;
  isRisky(name: string): boolean;
}

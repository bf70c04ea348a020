// What the conformance suite and the benchmark need of a way to run the driver.
import {
  type Approver,
  Authority,
  type Capabilities,
  createDriver,
  type GrantCapability,
  type ImageCodec,
  type PageDriver,
  type Secret,
  systemClock,
  type TabHost,
} from "@stillpage/page-driver";
import { type Phases, timed } from "./phases.js";
import type { Origins } from "./site.js";

export interface SeatOptions {
  readonly origins: readonly string[];
  readonly capability: GrantCapability;
  readonly approver: Approver;
  readonly secrets: readonly Secret[];
}

/** One agent's driver under one grant, and what the person can do about it. */
export interface Seat {
  readonly driver: PageDriver;
  control(action: "pause" | "resume" | "stop" | "revoke"): Promise<void>;
  /** Absent where the grant's clock cannot be moved. */
  expire?(): Promise<void>;
  /** What its commands have spent since this was last called. Absent where the host is not `timed`. */
  takePhases?(): Promise<Phases>;
  leave(): Promise<void>;
}

export interface Browser {
  seat(options: SeatOptions): Promise<Seat>;
}

export interface Setup {
  readonly name: string;
  /** What its driver must report. The suite chooses its expectations by these. */
  readonly capabilities: Capabilities;
  /** It serves one seat at a time. */
  readonly exclusive?: boolean;
  /** It resolves `CROSS_SITE_HOST`. */
  readonly crossSite?: boolean;
  /** Runs `use` with a browser that can reach the origins, and closes it afterwards. */
  run<T>(origins: Origins, use: (browser: Browser) => Promise<T>): Promise<T>;
}

export const AGENT = "tester";
const DAY_MS = 24 * 60 * 60_000;

/** For a set-up whose policy runs in this process. */
export function localSeat(
  untimed: TabHost,
  codec: ImageCodec,
  { origins, capability, approver, secrets }: SeatOptions,
): Seat {
  const { host, take } = timed(untimed);
  let skipped = 0;
  const authority = new Authority({ ...systemClock, now: () => systemClock.now() + skipped });
  const { id } = authority.grant({ agent: AGENT, origins, capability });
  const driver = createDriver({ host, authority, agent: AGENT, codec, approver, secrets });
  return {
    driver,
    control: async (action) => (action === "revoke" ? authority.revoke(id) : authority[action]()),
    async expire() {
      skipped = DAY_MS;
    },
    takePhases: async () => take(),
    async leave() {
      authority.dispose();
      await driver.dispose();
    },
  };
}

import type { Approver, PageDriver } from "@stillpage/page-driver";
import type { HostFlags } from "../../flags.js";

export interface McpFlags extends HostFlags {
  backend: string;
  cdpEndpoint?: string;
  relayPort?: number;
  pairingFile?: string;
  extensionId?: string;
  readOnly?: boolean;
  secrets?: string;
  uploadDir?: string;
}

/** A driver that is ready, wherever its policy runs. */
export interface Backend {
  readonly driver: PageDriver;
  /** What the agent is told about this set-up, such as the sites that it may use. */
  readonly briefing: readonly string[];
  /** The browser decides what is allowed, so no flag of the server can widen it. */
  readonly ownsPolicy?: boolean;
  /** Fires `capabilities` when the driver's have changed. Absent if they never do. */
  readonly changes?: EventTarget;
  close(): Promise<void>;
}

export interface BackendKind {
  /** Which flags it takes, beside --backend and --read-only. Any other is refused, so that none is silently ignored. */
  takes(flag: string): boolean;
  /** `approver` asks the person through the MCP client. */
  start(flags: McpFlags, approver: Approver): Promise<Backend>;
}

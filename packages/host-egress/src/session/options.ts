import type { Dialog, DialogAnswer, EngineCache, RealmOptions, RealmOutput } from "@stillpage/page";
import type { Egress } from "../egress/egress.js";
import type { EgressError } from "../egress/error.js";
import type { HttpCache } from "../fetch/http-cache.js";
import type { SubmitMode } from "../fetch/policy.js";
import type { Profile } from "../profile/profile.js";

/** A request that the allowlist or a limit stopped, or that failed. `url` is the hop's. */
export interface RequestProblem {
  /** The record's id in the session. */
  readonly id: number;
  readonly url: string;
  readonly error: EgressError;
}

export interface SessionOptions extends Pick<RealmOptions, "viewport" | "limits" | "timeZone" | "locale" | "webFonts"> {
  egress: Egress;
  /** `hold` by default. */
  submit?: SubmitMode;
  /** Requests that are sent at once whatever `submit` says, each as "METHOD URL-PREFIX". */
  send?: readonly string[];
  /** An empty one by default. */
  profile?: Profile;
  /** One of the session's own by default. */
  httpCache?: HttpCache;
  engineCache?: EngineCache;
  /** `dismiss` by default. The page waits for a function's answer. */
  dialogs?: "dismiss" | "accept" | ((dialog: Dialog) => DialogAnswer | Promise<DialogAnswer>);
  /** Page time that passes after a load. 5000 by default. */
  loadHorizonMs?: number;
  /** Page time that passes after an action. 1000 by default. */
  actionHorizonMs?: number;
  /** Real time after which a command stops waiting for a page's requests. 30,000 by default. */
  maxWaitMs?: number;
  /** Keeps the journals of pages that were left, which `journal()` needs. */
  journal?: boolean;
  /** Fixes what pages see of randomness. By default each page is seeded from the system. */
  seed?: number | string;
  /** Fixes what the first page's clock reads. By default pages start at the real time. */
  startTime?: number;
  /** Sees each output of the current page, and the session's own notes and faults as if they were outputs. */
  onOutput?: (output: RealmOutput) => void;
  onProblem?: (problem: RequestProblem) => void;
}

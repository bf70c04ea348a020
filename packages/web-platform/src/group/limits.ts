import { DEFAULT_LIMITS, type RunLimits } from "@stillpage/js-interpreter";

export interface PageLimits extends RunLimits {
  /** Steps for all the tasks that one input sets off, or one command of a session, taken together. */
  command_step_budget: number;
  /** Steps for the replays that the same input or command needs to answer synchronous requests. */
  replay_step_budget: number;
  /** How often pages may navigate during one command of a session. */
  max_navigations: number;
  /** Frames alive at once, the top one included. */
  max_frames: number;
  /** Workers alive at once, nested ones included. */
  max_workers: number;
  /** Boxes that one document lays out. */
  max_boxes: number;
  /** Records in one Realm. */
  max_records: number;
  /** Console messages, errors, notes and dialogs in one Realm, counted for each kind. */
  max_messages: number;
  /** Characters of one message. */
  max_message_length: number;
  /** Characters in one origin's local or session storage. */
  max_storage_length: number;
  /** Past this size a Realm stops keeping its journal. */
  max_journal_bytes: number;
}

export const DEFAULT_PAGE_LIMITS: Readonly<PageLimits> = Object.freeze({
  ...DEFAULT_LIMITS,
  command_step_budget: DEFAULT_LIMITS.step_budget * 1.5,
  replay_step_budget: DEFAULT_LIMITS.step_budget * 1.5,
  max_navigations: 10,
  max_frames: 64,
  max_workers: 64,
  max_boxes: 150_000,
  max_records: 5000,
  max_messages: 1000,
  max_message_length: 10_000,
  max_storage_length: 5 * 2 ** 20,
  max_journal_bytes: 64 * 2 ** 20,
});

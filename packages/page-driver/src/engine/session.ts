// What the adapter needs of a tab that can fetch. `Session` of @stillpage/host-egress is one.
import type {
  ActionInput,
  Dialog,
  DialogAnswer,
  ElementInput,
  PageReader,
  PageRecord,
  Realm,
  RealmOutput,
  RequestRecord,
} from "@stillpage/page";

export type Fate = "held" | "sent" | "refused";

/** A page that takes input, whether a real one or a fork. A refusal is an error with a `code`. */
export interface LivePage {
  reader(): PageReader;
  input(input: ActionInput | ElementInput): Promise<unknown>;
  readonly progress: { readonly pages: number; readonly now: number };
}

export interface EngineSession extends LivePage {
  readonly status: number | undefined;
  open(url: string): Promise<void>;
  go(delta: number): Promise<void>;
  settle(ms?: number): Promise<void>;
  cancel(): void;
  activity(): { readonly records: readonly (PageRecord & { readonly redirectedTo?: string })[] };
  held(): RequestRecord[];
  isInFlight(id: number): boolean;
  holdEverything(on: boolean): void;
  send(id: number): Promise<unknown>;
  drop(id: number): Promise<void>;
  fork(): Realm;
  fateOf(record: RequestRecord, everything: boolean): Fate;
}

/** Options that the session must be made with. */
export interface SessionHooks {
  dialogs(dialog: Dialog): DialogAnswer;
  onOutput(output: RealmOutput): void;
  onProblem(problem: { readonly error: { readonly code: string } }): void;
}

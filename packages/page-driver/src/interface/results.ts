// Results are plain JSON data.
import type { Action, Command, ConsoleLevel } from "./commands.js";
import type { Failure } from "./errors.js";

export type AdapterName = "engine" | "cdp" | "script";

export interface Capabilities {
  readonly adapter: AdapterName;
  /** `synthetic` events have `isTrusted` false. */
  readonly input: "trusted" | "synthetic";
  readonly screenshots: boolean;
  /** Where requests cannot be `held`, a person is asked before a consequential action instead. */
  readonly requests: "held" | "observed" | "unobserved";
  readonly console: boolean;
  readonly dialogs: boolean;
  readonly upload: boolean;
  readonly secrets: boolean;
  readonly html: boolean;
}

export type RequestState = "sent" | "held" | "denied" | "blocked" | "failed";

export interface RequestSummary {
  /** Such as `r1`. */
  readonly id: string;
  readonly method: string;
  readonly url: string;
  readonly cause: "form" | "link" | "script" | "subresource";
  readonly state: RequestState;
  readonly status?: number;
  readonly reason?: string;
  /** A value may be `[hidden]` or `[redacted]`. */
  readonly fields?: readonly (readonly [name: string, value: string])[];
}

export interface ConsoleEntry {
  readonly level: ConsoleLevel;
  readonly text: string;
  /** `url:line:column` */
  readonly location?: string;
}

export interface PageDialog {
  readonly type: "alert" | "confirm" | "prompt" | "beforeunload";
  readonly message: string;
}

export interface DialogReport extends PageDialog {
  readonly accepted: boolean;
}

export interface PageHeader {
  readonly tab: string;
  readonly adapter: AdapterName;
  /** Outside the grant this is the origin alone, and the title is empty. */
  readonly url: string;
  readonly title: string;
  readonly generation: number;
}

/** What a command did. A channel that the adapter cannot observe is null. */
export interface Outcome extends PageHeader {
  readonly navigated: boolean;
  /** Snapshot lines marked `+`, `-` or `~`; after a navigation, the start of the new snapshot. */
  readonly changes: string;
  readonly requests: readonly RequestSummary[] | null;
  readonly subresources: number | null;
  readonly errors: readonly ConsoleEntry[] | null;
  readonly dialogs: readonly DialogReport[] | null;
  readonly notes: readonly string[];
  readonly settled: boolean;
}

export interface TextResult extends PageHeader {
  /** If it was cut, its last line says what remains. */
  readonly text: string;
  readonly cursor?: number;
}

/** What can be told about a click without making it. */
export interface Prediction extends PageHeader {
  readonly reachable: boolean;
  /** Why it is not reachable. */
  readonly obstacle?: string;
  readonly needsApproval: boolean;
  readonly request: Pick<RequestSummary, "method" | "url" | "cause" | "fields"> | null;
  readonly warning: string;
}

export type Preview = ({ readonly kind: "fork" } & Outcome) | ({ readonly kind: "prediction" } & Prediction);

export interface ScreenshotResult extends PageHeader {
  readonly mimeType: string;
  /** Base64. */
  readonly data: string;
  readonly width: number;
  readonly height: number;
  /** How many areas were painted black. */
  readonly redacted: number;
}

/** `omitted` counts the older entries that a list leaves out. */
interface ReadResults {
  tabs: { readonly tabs: readonly (Pick<PageHeader, "tab" | "url" | "title"> & { readonly current: boolean })[] };
  snapshot: TextResult;
  find: TextResult & { readonly matches: number };
  read: TextResult;
  screenshot: ScreenshotResult;
  preview: Preview;
  console: PageHeader & { readonly entries: readonly ConsoleEntry[]; readonly omitted: number };
  requests: PageHeader & {
    readonly requests: readonly RequestSummary[];
    readonly subresources: number;
    readonly omitted: number;
  };
  held: PageHeader & { readonly requests: readonly RequestSummary[] };
}

export type Success<A extends Action = Action> = { readonly ok: true } & (A extends keyof ReadResults
  ? ReadResults[A]
  : Outcome);

export type Result<A extends Action = Action> = Success<A> | Failure;

export interface PageDriver {
  /** It may change between commands. */
  readonly capabilities: Capabilities;
  /** Never rejects. The command is validated, so it may come straight from a wire. */
  run<A extends Action>(command: Command<A> & { readonly action: A }, signal?: AbortSignal): Promise<Result<A>>;
  /** Cancels what is running and closes the tabs. */
  dispose(): Promise<void>;
}

import type {
  ConsoleMessage,
  Dialog,
  DialogAnswer,
  FormDetails,
  PageError,
  RecordKind,
  RequestDestination,
  RequestRecord,
} from "@stillpage/web-platform";
import type { RealmInput } from "./inputs.js";
import type { RealmOutput } from "./outputs.js";

/** A request as a report lists it. A form's has its `fields`, `enctype`, `encoding` and `submitter` too. */
export interface PageRecord extends Partial<FormDetails> {
  readonly id: number;
  readonly kind: RecordKind;
  readonly destination: RequestDestination;
  /** "held" until the host says otherwise. */
  readonly state: "held" | "sent" | "refused" | "failed";
  readonly method: string;
  readonly url: string;
  /** The first 2,000 bytes of a script's request, read as UTF-8. */
  readonly body?: string;
  readonly bodyBytes?: number;
  readonly status?: number;
  readonly reason?: string;
}

export interface PageDialog extends Dialog {
  readonly answer?: DialogAnswer;
}

export interface Activity {
  readonly records: readonly PageRecord[];
  readonly console: readonly ConsoleMessage[];
  readonly errors: readonly PageError[];
  /** Why things that an agent would expect did not happen. */
  readonly notes: readonly string[];
  /** Standard features that the page looked for and the engine lacks. The page may have done without them. */
  readonly unsupported: readonly string[];
  readonly dialogs: readonly PageDialog[];
}

const MAX_BODY_SHOWN = 2000;

export function summarizeRecord({ id, kind, destination, method, url, form, body }: RequestRecord): PageRecord {
  const record = { id, kind, destination, state: "held", method, url, ...form } as const;
  if (form !== undefined || body === null) return record;
  return { ...record, body: new TextDecoder().decode(body.subarray(0, MAX_BODY_SHOWN)), bodyBytes: body.length };
}

/** What a Realm has told its host so far, and what became of each request. */
export class ActivityLog {
  private readonly records = new Map<number, PageRecord>();
  private readonly console: ConsoleMessage[] = [];
  private readonly errors: PageError[] = [];
  private readonly notes: string[] = [];
  private readonly unsupported: string[] = [];
  private readonly dialogs: PageDialog[] = [];

  hasRecord(id: number): boolean {
    return this.records.has(id);
  }

  addOutput(output: RealmOutput): void {
    if (output.type === "request") this.records.set(output.record.id, summarizeRecord(output.record));
    else if (output.type === "abort" && this.records.get(output.id)?.state === "held")
      this.update(output.id, { reason: "the page gave it up" });
    else if (output.type === "console") this.console.push(output.message);
    else if (output.type === "error") this.errors.push(output.error);
    else if (output.type === "note") this.notes.push(output.text);
    else if (output.type === "unsupported") this.unsupported.push(output.feature);
    else if (output.type === "dialog")
      this.dialogs.push({ ...output.dialog, ...(output.answer && { answer: output.answer }) });
  }

  addInput(input: RealmInput): void {
    if (input.type === "response") {
      this.update(input.id, { state: "sent", status: input.response.status });
    } else if (input.type === "failure") {
      this.update(input.id, { state: input.state, reason: input.reason });
    } else if (input.type === "sent" && /^(?:held|sent)$/.test(this.records.get(input.id)?.state ?? "")) {
      this.update(input.id, input.status === undefined ? { state: "sent" } : { state: "sent", status: input.status });
    } else if (input.type === "dialog") {
      const { type: _, dismissRest: __, ...answer } = input;
      const open = this.dialogs.at(-1);
      if (open !== undefined && open.answer === undefined) this.dialogs[this.dialogs.length - 1] = { ...open, answer };
    }
  }

  snapshot(): Activity {
    const { console, errors, notes, unsupported, dialogs } = this;
    return {
      records: [...this.records.values()],
      console: [...console],
      errors: [...errors],
      notes: [...notes],
      unsupported: [...unsupported],
      dialogs: [...dialogs],
    };
  }

  private update(id: number, change: Partial<PageRecord>): void {
    const known = this.records.get(id);
    if (known === undefined) return;
    const { reason: _, ...record } = known;
    this.records.set(id, { ...record, ...change });
  }
}

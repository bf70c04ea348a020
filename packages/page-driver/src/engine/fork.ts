import {
  ACTION_HORIZON_MS,
  ActionError,
  type ActionInput,
  type ApplyResult,
  type ElementInput,
  type PageReader,
  type Realm,
  type RealmInput,
  type RequestRecord,
  summarizeRecord,
} from "@stillpage/page";
import type { Call, Holding, HostTab, PageAdapter, PageEvent, TabLocation } from "../interface/adapter.js";
import { DriverError } from "../interface/errors.js";
import { EngineAdapter } from "./adapter.js";
import { dialogOf, eventsOf, isForeign, note, observedRequest, timerNotes } from "./events.js";
import type { Fate, LivePage } from "./session.js";

function refuse(): never {
  throw new DriverError("internal", "A preview can only click.");
}

/** D8: a copy of a tab that has no way out. Its requests are told as they would fare, and get no answer. */
export class ForkedTab implements HostTab, LivePage {
  readonly holding: Holding = {
    holdEverything: (on) => {
      this.#holdsEverything = on;
    },
    send: refuse,
    deny: refuse,
  };
  readonly navigate = refuse;
  readonly back = refuse;
  readonly #events: PageEvent[] = [];
  readonly #timers: number[];
  #call: Call | undefined;
  #holdsEverything = false;

  constructor(
    private readonly realm: Realm,
    private readonly origin: Pick<TabLocation, "document"> & {
      fateOf(record: RequestRecord, everything: boolean): Fate;
    },
  ) {
    this.#timers = realm.reader().timers();
  }

  get progress(): LivePage["progress"] {
    return { pages: 1, now: this.realm.now };
  }

  reader(): PageReader {
    return this.realm.reader();
  }

  async input(input: ActionInput | ElementInput): Promise<unknown> {
    const { value, error } = this.#apply(input);
    if (error !== undefined) throw new ActionError(error.code, error.message);
    return value;
  }

  async location(): Promise<TabLocation> {
    const { url, title } = this.reader();
    return { url, title, document: this.origin.document };
  }

  use<T>(call: Call, run: (page: PageAdapter) => Promise<T>): Promise<T> {
    this.#call = call;
    return run(new EngineAdapter(this, call));
  }

  async settle(): Promise<boolean> {
    this.#apply({ type: "advance", ms: ACTION_HORIZON_MS });
    this.#events.push(...timerNotes(this.#timers, this.reader().timers(), this.realm.now));
    return true;
  }

  takeEvents(): PageEvent[] {
    return this.#events.splice(0);
  }

  async close(): Promise<void> {
    this.#call = undefined;
  }

  /** Answers whatever the page blocks on, so that the last result is the input's own. */
  #apply(input: RealmInput): ApplyResult {
    let next: RealmInput | undefined = input;
    let result: ApplyResult;
    do {
      result = this.realm.apply(next);
      next = undefined;
      for (const output of result.outputs) {
        const isWithheld = isForeign(output, (origin) => this.#call?.mayRead(origin) ?? false);
        if (!isWithheld) this.#events.push(...eventsOf(output));
        if (output.type === "dialog" && output.answer === undefined) {
          const answer = this.#call?.answerDialog(dialogOf(output.dialog, isWithheld));
          next = { type: "dialog", accept: false, ...answer };
        } else if (output.type === "request") {
          if (!isWithheld) this.#tell(output.record);
          if (output.record.blocking)
            next = { type: "failure", id: output.record.id, state: "held", reason: "a preview" };
        } else if (output.type === "traverse" && !output.sameDocument) {
          this.#events.push(note(`The page would move by ${output.delta} in the tab's history.`));
        }
      }
    } while (next !== undefined);
    return result;
  }

  #tell(record: RequestRecord): void {
    const fate = this.origin.fateOf(record, this.#holdsEverything);
    const request = observedRequest(summarizeRecord(record), record.cause, fate === "refused" ? "blocked" : fate);
    this.#events.push({ type: "request", request });
    if (fate === "sent" && request.cause !== "subresource")
      this.#events.push(note("A preview gets no responses, so what the page would do with them is not shown."));
  }
}

import type { Call, DialogAnswer } from "../interface/adapter.js";
import { DriverError } from "../interface/errors.js";
import type { DialogReport, PageDialog } from "../interface/results.js";
import { covers, type Grant, type GrantCapability } from "../policy/authority.js";
import { originOf, whyRestricted } from "../policy/origins.js";
import { sleep, untilAborted } from "../waiting.js";
import type { Services } from "./options.js";

export const DEFAULT_DEADLINE_MS = 30_000;
const MAX_DIALOGS = 10;

/** One command from its start to its end: its authority, its deadline, and whether input has reached the page. */
export class Run implements Call {
  readonly dialogs: DialogReport[] = [];
  /** For this command's confirms and prompts. */
  answer: DialogAnswer = { accept: false };
  /** How many inputs may have arrived. */
  inputs = 0;
  /** Said after a failure, by a command of several steps. */
  progress: (() => string) | undefined;
  readonly #controller = new AbortController();
  readonly #cleanUps: (() => void)[];

  constructor(
    private readonly services: Services,
    readonly grant: Grant,
    private readonly needs: GrantCapability,
    { deadlineMs = DEFAULT_DEADLINE_MS, signal }: { deadlineMs?: number; signal?: AbortSignal },
  ) {
    const cancel = (): void => this.abort(new DriverError("cancelled", "The command was cancelled."));
    const timeOut = (): void =>
      this.abort(new DriverError("timeout", `The command took longer than ${deadlineMs} ms.`));
    if (signal?.aborted) cancel();
    signal?.addEventListener("abort", cancel);
    this.#cleanUps = [
      () => signal?.removeEventListener("abort", cancel),
      services.clock.after(deadlineMs, timeOut),
      services.authority.subscribe(() => this.#abortUnlessAuthorised()),
    ];
  }

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  abort(reason: DriverError): void {
    this.#controller.abort(reason);
  }

  check(): void {
    this.#abortUnlessAuthorised();
    if (this.signal.aborted) throw this.signal.reason;
  }

  mayRead(origin: string): boolean {
    return covers(this.grant, origin);
  }

  /** The last steps of P2: why a URL is out of bounds, or null. It tells no more of the URL than its origin. */
  refusal(url: string, subject: string): DriverError | null {
    if (url === "") return new DriverError("origin_not_granted", `${subject} is outside the grant.`);
    const reason = whyRestricted(url);
    if (reason !== null) return new DriverError("restricted_page", `${subject} is restricted: ${reason}.`);
    const origin = originOf(url);
    return this.mayRead(origin)
      ? null
      : new DriverError("origin_not_granted", `${subject} is on ${origin}, which is not granted.`);
  }

  requireGranted(url: string, subject: string): void {
    const refusal = this.refusal(url, subject);
    if (refusal !== null) throw refusal;
  }

  answerDialog({ type, message }: PageDialog): DialogAnswer {
    const answer = type === "alert" ? { accept: true } : this.signal.aborted ? { accept: false } : this.answer;
    if (this.dialogs.length < MAX_DIALOGS) this.dialogs.push({ type, message, accepted: answer.accept });
    return answer;
  }

  /** Gives up on `work` as soon as the command is aborted, so that no adapter can make it hang. */
  race<T>(work: Promise<T>): Promise<T> {
    return untilAborted(work, this.signal);
  }

  sleep(ms: number): Promise<void> {
    return sleep(this.services.clock, ms, this.signal);
  }

  end(): void {
    for (const cleanUp of this.#cleanUps) cleanUp();
  }

  #abortUnlessAuthorised(): void {
    try {
      this.services.authority.require(this.grant.id, this.services.agent, this.needs);
    } catch (error) {
      this.#controller.abort(error);
    }
  }
}

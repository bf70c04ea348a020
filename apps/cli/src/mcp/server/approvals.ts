// P8 over MCP: https://modelcontextprotocol.io/specification/latest/client/elicitation
import { AsyncLocalStorage } from "node:async_hooks";
import { randomUUID } from "node:crypto";
import { type InputRequiredResult, inputRequired, type ServerContext } from "@modelcontextprotocol/server";
import { type ApprovalPrompt, type Approver, promptText, type Result } from "@stillpage/page-driver";

/** Short of the longest deadline, so that silence is reported as silence. */
const SILENCE_MS = 110_000;
const KEY = "approval";

type Answer = Awaited<ReturnType<Approver>>;

/** Before protocol 2026-07-28 the server sends a request. Since then it ends the call, and the client calls again. */
export type Channel = "none" | "request" | "retry";

function question(prompt: ApprovalPrompt) {
  const title = prompt.action === "send" ? "Send this request" : "Allow this once";
  const properties = { send: { type: "boolean", title, default: false } } as const;
  return { message: promptText(prompt), requestedSchema: { type: "object" as const, properties, required: ["send"] } };
}

/** Some clients decline without showing anything, so only a filled-in form is the person's answer. */
function answerIn(response: unknown): Answer {
  const { action, content } = Object(response);
  if (action !== "accept" || typeof content?.send !== "boolean") return "unavailable";
  return content.send ? "allow" : "deny";
}

/** One use of a tool, which may take several calls. */
interface Job {
  /** The tool and its arguments. */
  readonly call: string;
  readonly channel: Channel;
  readonly controller: AbortController;
  context: ServerContext;
  result?: Promise<Result>;
  /** Ends the present call with a question. */
  interrupt?: (question: InputRequiredResult) => void;
}

/** Carries the driver's questions to the person, through the call that raised them. */
export class Approvals {
  readonly #current = new AsyncLocalStorage<Job>();
  readonly #jobs = new Set<Job>();
  /** By a token that is good for one answer. */
  readonly #waiting = new Map<string, { readonly job: Job; answer(answer: Answer): void }>();

  readonly approver: Approver = async (prompt, signal) => {
    const job = this.#current.getStore();
    if (job === undefined || job.channel === "none") return "unavailable";
    if (job.channel === "retry") return this.#askByRetry(job, prompt, signal);
    const request = { method: "elicitation/create", params: question(prompt) } as const;
    return job.context.mcpReq.send(request, { signal, timeout: SILENCE_MS }).then(answerIn, () => "unavailable");
  };

  /** Starts `work`, or takes it up again if this call answers a question. */
  async run(
    call: string,
    channel: Channel,
    context: ServerContext,
    work: (signal: AbortSignal) => Promise<Result>,
  ): Promise<Result | InputRequiredResult> {
    const token = context.mcpReq.requestState();
    if (token === undefined) {
      const job: Job = { call, channel, context, controller: new AbortController() };
      this.#jobs.add(job);
      return this.#attend(job, () => {
        job.result = this.#current.run(job, () => work(job.controller.signal)).finally(() => this.#jobs.delete(job));
      });
    }
    const waiting = this.#waiting.get(String(token));
    if (waiting?.job.call !== call) {
      const message = "That answers no open question, so it had no effect. Tell the person what is waiting for them.";
      return { ok: false, code: "approval_unavailable", message };
    }
    waiting.job.context = context;
    return this.#attend(waiting.job, () => waiting.answer(answerIn(context.mcpReq.inputResponses?.[KEY])));
  }

  /** Cancels the jobs that began with this call, and waits for them to end. */
  async cancel(call: string): Promise<void> {
    const jobs = [...this.#jobs].filter((job) => job.call === call);
    for (const { controller } of jobs) controller.abort();
    await Promise.all(jobs.map(({ result }) => result));
  }

  #attend(job: Job, goOn: () => void): Promise<Result | InputRequiredResult> {
    const { signal } = job.context.mcpReq;
    const cancel = (): void => job.controller.abort();
    if (signal.aborted) cancel();
    signal.addEventListener("abort", cancel);
    return new Promise<Result | InputRequiredResult>((resolve, reject) => {
      job.interrupt = resolve;
      goOn();
      job.result?.then(resolve, reject);
    }).finally(() => signal.removeEventListener("abort", cancel));
  }

  #askByRetry(job: Job, prompt: ApprovalPrompt, signal: AbortSignal): Promise<Answer> {
    return new Promise((resolve) => {
      const token = randomUUID();
      const answer = (given: Answer): void => {
        clearTimeout(timer);
        this.#waiting.delete(token);
        resolve(given);
      };
      const timer = setTimeout(answer, SILENCE_MS, "unavailable");
      signal.addEventListener("abort", () => answer("unavailable"));
      this.#waiting.set(token, { job, answer });
      job.interrupt?.(
        inputRequired({ inputRequests: { [KEY]: inputRequired.elicit(question(prompt)) }, requestState: token }),
      );
    });
  }
}

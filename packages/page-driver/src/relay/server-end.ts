import { failureOf } from "../driver/failure.js";
import { DEFAULT_DEADLINE_MS } from "../driver/run.js";
import type { Action, Command } from "../interface/commands.js";
import { DriverError, type ErrorCode } from "../interface/errors.js";
import type { Clock, SocketLike } from "../interface/host.js";
import { parseCommand } from "../interface/parse-command.js";
import type { Capabilities, PageDriver, Result } from "../interface/results.js";
import { SCRIPT_CAPABILITIES } from "../script/adapter.js";
import type { Frame, RelayState } from "./frames.js";
import { lostResult } from "./lost.js";
import { isProof, newNonce, prove } from "./proof.js";
import { vetted } from "./vetting.js";
import { ANSWER_MS, type Ending, Wire } from "./wire.js";

const NO_STATE: RelayState = { control: "paused", grants: [] };

export interface RelayDriverOptions {
  readonly clock: Clock;
  /** Asked for each connection, so that a new token needs no restart. Without one, nobody is let in. */
  token(): string | undefined | Promise<string | undefined>;
  onConnect?(): void;
  /** A connection ended, or was refused. */
  onEnd?(ending: Ending, wasConnected: boolean): void;
  onCapabilities?(): void;
}

/** R4: one command on its way. Until `go` is sent it cannot have run, and from then on it may have. */
class Exchange {
  #hasStarted = false;
  #isCancelled = false;
  #cancelTimer = (): void => {};

  constructor(
    private readonly id: number,
    readonly command: Command & { readonly deadlineMs: number },
    private readonly wire: Wire,
    private readonly clock: Clock,
    private readonly done: (result: Result) => void,
  ) {}

  offer(): void {
    const { action, grant, deadlineMs: deadline, ...params } = this.command;
    if (deadline < ANSWER_MS) this.#giveUpAfter(deadline, "timeout", `The command took longer than ${deadline} ms.`);
    else
      this.#giveUpAfter(ANSWER_MS, "device_unresponsive", "The extension did not take the command, so it has not run.");
    if (!this.wire.send({ type: "command", id: this.id, grant, action, params, deadline }))
      this.fail("invalid_params", "The command is too large for the relay.");
  }

  acknowledged(): void {
    if (this.#hasStarted) return;
    this.#hasStarted = true;
    this.#giveUpAfter(this.command.deadlineMs + ANSWER_MS, "timeout", "The extension gave no result in time.");
    this.wire.send({ type: "go", id: this.id });
  }

  /** Once it has started, only the extension knows whether input reached the page, so its answer is awaited. */
  cancel(): void {
    if (this.#isCancelled) return;
    this.#isCancelled = true;
    if (this.#hasStarted) this.#giveUpAfter(ANSWER_MS, "cancelled", "The command was cancelled.");
    else this.fail("cancelled", "The command was cancelled.");
    this.wire.send({ type: "cancel", id: this.id });
  }

  answered(result: Result): void {
    if (this.#hasStarted) this.#finish(result);
    else this.wire.end("bad_frame");
  }

  fail(code: ErrorCode, message: string): void {
    this.#finish(
      this.#hasStarted ? lostResult(this.command.action, code, message) : failureOf(new DriverError(code, message)),
    );
  }

  #finish(result: Result): void {
    this.#cancelTimer();
    this.done(result);
  }

  #giveUpAfter(ms: number, code: ErrorCode, message: string): void {
    this.#cancelTimer();
    this.#cancelTimer = this.clock.after(ms, () => {
      this.fail(code, message);
      this.wire.send({ type: "cancel", id: this.id });
    });
  }
}

/** The server's end of the relay: a driver whose commands run in the extension that is connected. */
export class RelayDriver implements PageDriver {
  readonly #wires = new Set<Wire>();
  readonly #exchanges = new Map<number, Exchange>();
  /** The one that has proved itself. It takes commands once it has said hello. */
  #wire: Wire | undefined;
  #isConnected = false;
  #capabilities = SCRIPT_CAPABILITIES;
  #state = NO_STATE;
  #lastId = 0;
  #isDisposed = false;

  constructor(private readonly options: RelayDriverOptions) {}

  /** The Standard build's until an extension tells its own, which then stand while it is away. */
  get capabilities(): Capabilities {
    return this.#capabilities;
  }

  /** What the extension last reported, or undefined while none is connected. */
  get state(): RelayState | undefined {
    return this.#isConnected ? this.#state : undefined;
  }

  /** Takes an open socket whose upgrade was admitted. Until it has proved itself, it keeps no other from connecting. */
  accept(socket: SocketLike): void {
    const wire: Wire = new Wire(socket, this.options.clock, (ending) => this.#ended(wire, ending));
    this.#wires.add(wire);
    const server = newNonce();
    wire.expect("proof", async ({ nonce: extension, mac }) => {
      const token = await this.options.token();
      if (token === undefined) return wire.end("wrong_token");
      const nonces = { server, extension };
      const own = await prove(token, "server", nonces);
      if (!(await isProof(mac, token, "extension", nonces))) wire.end("wrong_token");
      else if (this.#wire !== undefined) wire.end("occupied");
      if (!wire.isOpen) return;
      this.#wire = wire;
      wire.trust((frame) => this.#take(wire, frame));
      wire.send({ type: "proof", nonce: server, mac: own });
    });
    if (this.#isDisposed) wire.end("closed");
    else wire.send({ type: "challenge", nonce: server });
  }

  /** The token has been replaced: whoever proved the old one is cut off. */
  unpair(): void {
    this.#wire?.end("wrong_token");
  }

  async run<A extends Action>(input: Command<A> & { readonly action: A }, signal?: AbortSignal): Promise<Result<A>> {
    try {
      const command = parseCommand(input);
      if (signal?.aborted) throw new DriverError("cancelled", "The command was cancelled.");
      if (this.#wire === undefined || !this.#isConnected) {
        const next = "Ask the person to check in its side panel that it is paired. It tries again within 30 seconds.";
        throw new DriverError("device_offline", "The Stillpage extension is not connected.", { next });
      }
      return (await this.#exchange(command, this.#wire, signal)) as Result<A>;
    } catch (error) {
      return failureOf(error);
    }
  }

  /** The extension cancels what is running. Its tabs are the person's, and stay open. */
  async dispose(): Promise<void> {
    this.#isDisposed = true;
    for (const wire of [...this.#wires]) wire.end("closed");
  }

  #exchange(command: Command, wire: Wire, signal: AbortSignal | undefined): Promise<Result> {
    const id = ++this.#lastId;
    const timed = { ...command, deadlineMs: command.deadlineMs ?? DEFAULT_DEADLINE_MS };
    return new Promise((resolve) => {
      const cancel = (): void => exchange.cancel();
      const exchange = new Exchange(id, timed, wire, this.options.clock, (result) => {
        this.#exchanges.delete(id);
        signal?.removeEventListener("abort", cancel);
        resolve(result);
      });
      this.#exchanges.set(id, exchange);
      signal?.addEventListener("abort", cancel);
      exchange.offer();
    });
  }

  #take(wire: Wire, frame: Frame): void {
    if (frame.type === "hello") this.#greet(frame);
    else if (frame.type === "state") this.#state = { control: frame.control, grants: frame.grants };
    else if (frame.type === "ack") this.#exchanges.get(frame.id)?.acknowledged();
    else if (frame.type === "result") {
      const exchange = this.#exchanges.get(frame.id);
      exchange?.answered(vetted(frame.result, exchange.command, this.#state, this.options.clock.now()));
    } else wire.end("bad_frame");
  }

  #greet({ capabilities: { advanced: _, ...capabilities } }: Frame<"hello">): void {
    const hasChanged = Object.entries(capabilities).some(
      ([name, value]) => this.#capabilities[name as keyof Capabilities] !== value,
    );
    const isNew = !this.#isConnected;
    this.#capabilities = capabilities;
    this.#isConnected = true;
    if (isNew) this.options.onConnect?.();
    if (hasChanged) this.options.onCapabilities?.();
  }

  #ended(wire: Wire, ending: Ending): void {
    this.#wires.delete(wire);
    const wasConnected = wire === this.#wire && this.#isConnected;
    if (wire === this.#wire) {
      this.#wire = undefined;
      this.#isConnected = false;
      this.#state = NO_STATE;
      for (const exchange of [...this.#exchanges.values()])
        exchange.fail("device_offline", "The connection to the extension was lost.");
    }
    if (!this.#isDisposed) this.options.onEnd?.(ending, wasConnected);
  }
}

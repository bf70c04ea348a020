import type { Action, Command } from "../interface/commands.js";
import type { Clock, SocketLike } from "../interface/host.js";
import type { PageDriver } from "../interface/results.js";
import { MAX_LIST } from "../interface/shapes.js";
import type { Authority } from "../policy/authority.js";
import { type Frame, RELAY_VERSION, type Refusal, type RelayState } from "./frames.js";
import { lostResult } from "./lost.js";
import { isPairingToken, isProof, newNonce, prove } from "./proof.js";
import { ANSWER_MS, type Ending, Wire } from "./wire.js";

const RETRY_MS = { least: 1000, most: 30_000 };
/** The server may take all of its own time to read an `ack`. */
const GO_MS = 2 * ANSWER_MS;

/** Under any status but `connected` the link keeps trying. The refusals say what went wrong the last time. */
export type LinkStatus = "connecting" | "connected" | "offline" | Refusal;

export interface LinkOptions {
  /** A new socket to the relay. It may still be connecting. */
  connect(): SocketLike;
  readonly token: string;
  /** Runs the commands, under the policy. The link sends `advanced` while its adapter is `cdp`. */
  readonly driver: Pick<PageDriver, "capabilities" | "run">;
  /** Its state and grants are reported, and its clock is used. Nothing from the wire changes it. */
  readonly authority: Authority;
  onStatus?(status: LinkStatus): void;
  /** From 0 to 1, for the jitter. */
  readonly random?: () => number;
}

function stateOf(authority: Authority): RelayState {
  const live = authority.grants().filter((grant) => authority.isLive(grant));
  const grants = live.slice(-MAX_LIST).map(({ id, origins, capability, expiresAt }) => ({
    id,
    capability,
    // A host's own test of origins cannot travel, so the server takes such a grant to cover nothing.
    origins: typeof origins === "function" ? [] : origins,
    expiresAt: Math.min(expiresAt, Number.MAX_SAFE_INTEGER),
  }));
  return { control: authority.state, grants };
}

/** The commands of one connection. None outlives it. */
class Commands {
  readonly #offered = new Map<number, { frame: Frame<"command">; cancelLapse: () => void }>();
  readonly #running = new Map<number, AbortController>();
  #lastId = 0;

  constructor(
    private readonly wire: Wire,
    private readonly driver: LinkOptions["driver"],
    private readonly clock: Clock,
  ) {}

  take(frame: Frame): void {
    if (frame.type === "command") this.#offer(frame);
    else if (frame.type === "go") void this.#run(frame.id);
    else if (frame.type === "cancel") this.#cancel(frame.id);
    else this.wire.end("bad_frame");
  }

  cancelAll(): void {
    for (const id of [...this.#offered.keys(), ...this.#running.keys()]) this.#cancel(id);
  }

  /** R4: ids rise, so one that was seen before is never taken again. */
  #offer(frame: Frame<"command">): void {
    const { id } = frame;
    if (id <= this.#lastId) return;
    this.#lastId = id;
    this.#offered.set(id, { frame, cancelLapse: this.clock.after(GO_MS, () => this.#cancel(id)) });
    this.wire.send({ type: "ack", id });
  }

  #withdraw(id: number): Frame<"command"> | undefined {
    const offer = this.#offered.get(id);
    this.#offered.delete(id);
    offer?.cancelLapse();
    return offer?.frame;
  }

  #cancel(id: number): void {
    this.#withdraw(id);
    this.#running.get(id)?.abort();
  }

  async #run(id: number): Promise<void> {
    const frame = this.#withdraw(id);
    if (frame === undefined) return;
    const { action, params, grant, deadline: deadlineMs } = frame;
    const controller = new AbortController();
    this.#running.set(id, controller);
    const lost = (message: string): object => lostResult(action as Action, "internal", message);
    // The driver validates it.
    const command = { ...params, action, grant, deadlineMs } as Command;
    const result = await this.driver.run(command, controller.signal).catch(() => lost("The extension failed."));
    this.#running.delete(id);
    if (!this.wire.send({ type: "result", id, result }))
      this.wire.send({ type: "result", id, result: lost("The result is too large for the relay.") });
  }
}

/** The extension's end of the relay. It connects at once, and again whenever the connection is lost. */
export class RelayLink {
  readonly #options: LinkOptions;
  readonly #unsubscribe: () => void;
  #status: LinkStatus = "connecting";
  #wire: Wire | undefined;
  #commands: Commands | undefined;
  #announced = "";
  #failures = 0;
  #cancelRetry = (): void => {};
  #isClosed = false;

  /** Throws a TypeError for a token of the wrong form. */
  constructor(options: LinkOptions) {
    if (!isPairingToken(options.token)) throw new TypeError("A pairing token is 64 hexadecimal digits");
    this.#options = options;
    this.#unsubscribe = options.authority.subscribe(() => this.#report());
    this.connectNow();
  }

  get status(): LinkStatus {
    return this.#status;
  }

  /** Cuts short the wait before the next try. It does nothing while there is a connection. */
  connectNow(): void {
    if (this.#wire !== undefined || this.#isClosed) return;
    this.#cancelRetry();
    try {
      this.#wire = new Wire(this.#options.connect(), this.#options.authority.clock, (ending) => this.#ended(ending));
      this.#shakeHands(this.#wire);
    } catch {
      this.#ended("closed");
    }
  }

  /** Tells the server the driver's capabilities, if they have changed. */
  announce(): void {
    const own = this.#options.driver.capabilities;
    const capabilities = own.adapter === "cdp" ? { ...own, advanced: true as const } : own;
    const text = JSON.stringify(capabilities);
    if (this.#commands === undefined || text === this.#announced) return;
    this.#announced = text;
    this.#wire?.send({ type: "hello", version: RELAY_VERSION, capabilities });
  }

  /** For good. Running commands are cancelled, and `onStatus` is not called again. */
  close(): void {
    this.#isClosed = true;
    this.#status = "offline";
    this.#unsubscribe();
    this.#cancelRetry();
    this.#wire?.end("closed");
  }

  #shakeHands(wire: Wire): void {
    const { token, driver, authority } = this.#options;
    wire.expect("challenge", async ({ nonce }) => {
      const nonces = { server: nonce, extension: newNonce() };
      const mac = await prove(token, "extension", nonces);
      wire.expect("proof", async (theirs) => {
        if (!(await isProof(theirs.mac, token, "server", nonces))) wire.end("wrong_token");
        if (!wire.isOpen) return;
        const commands = new Commands(wire, driver, authority.clock);
        this.#commands = commands;
        wire.trust((frame) => commands.take(frame));
        this.#report();
        this.announce();
        if (wire.isOpen) this.#enter("connected");
      });
      wire.send({ type: "proof", nonce: nonces.extension, mac });
    });
  }

  #report(): void {
    if (this.#commands !== undefined) this.#wire?.send({ type: "state", ...stateOf(this.#options.authority) });
  }

  #ended(ending: Ending): void {
    this.#commands?.cancelAll();
    const wasLost = ending === "closed" || ending === "silent";
    if (wasLost && this.#commands !== undefined) this.#failures = 0;
    this.#wire = undefined;
    this.#commands = undefined;
    this.#announced = "";
    if (this.#isClosed) return;
    const { authority, random = Math.random } = this.#options;
    const longest = Math.min(RETRY_MS.least * 2 ** ++this.#failures, RETRY_MS.most);
    this.#cancelRetry = authority.clock.after((longest / 2) * (1 + random()), () => this.connectNow());
    this.#enter(wasLost ? "offline" : ending);
  }

  #enter(status: LinkStatus): void {
    if (status === this.#status) return;
    this.#status = status;
    this.#options.onStatus?.(status);
  }
}

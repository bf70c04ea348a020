import type { Clock, SocketLike } from "../interface/host.js";
import { type Frame, fits, MAX_FRAME_BYTES, MAX_UNPROVEN_BYTES, parseFrame, type Refusal } from "./frames.js";

const PROOF_MS = 5000;
const PING_MS = 20_000;
const SILENCE_MS = 45_000;
/** How long either end waits for the other's part in starting or cancelling a command. */
export const ANSWER_MS = 5000;

export type Ending = Refusal | "closed" | "silent";

/** One connection, as both ends see it: frames in and out, the time for the proof, and signs of life. */
export class Wire {
  /** Takes the frames but `ping` and `refusal`. Any that is out of place, it must answer with `end("bad_frame")`. */
  onFrame: (frame: Frame) => void = () => this.end("bad_frame");
  #isProven = false;
  #isOpen = true;
  #cancelWatch: () => void;
  #cancelPing = (): void => {};

  constructor(
    private readonly socket: SocketLike,
    private readonly clock: Clock,
    /** Called once, whichever end hung up. */
    private readonly onEnd: (ending: Ending) => void,
  ) {
    this.#cancelWatch = clock.after(PROOF_MS, () => this.end("silent"));
    socket.addEventListener("message", (event) => this.#receive("data" in event ? event.data : undefined));
    socket.addEventListener("close", () => this.end("closed"));
    socket.addEventListener("error", () => this.end("closed"));
  }

  get isOpen(): boolean {
    return this.#isOpen;
  }

  /** Waits for one frame of the handshake. Until the next call, any other is out of place. */
  expect<T extends "challenge" | "proof">(type: T, take: (frame: Frame<T>) => Promise<void>): void {
    this.onFrame = (frame) => {
      this.onFrame = () => this.end("bad_frame");
      if (frame.type === type) take(frame as Frame<T>).catch(() => this.end("closed"));
      else this.end("bad_frame");
    };
  }

  /** The other end has proved itself. */
  trust(onFrame: (frame: Frame) => void): void {
    this.#isProven = true;
    this.onFrame = onFrame;
    this.#heard();
    this.#pingLater();
  }

  /** False if the frame is too large. A connection that fails is ended, which is how its owner hears of it. */
  send(frame: Frame): boolean {
    const text = JSON.stringify(frame);
    if (!fits(text, MAX_FRAME_BYTES)) return false;
    try {
      if (this.#isOpen) this.socket.send(text);
    } catch {
      this.#close("closed");
    }
    return true;
  }

  end(ending: Ending): void {
    if (ending !== "closed" && ending !== "silent") this.send({ type: "refusal", reason: ending });
    this.#close(ending);
  }

  #close(ending: Ending): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    this.#cancelWatch();
    this.#cancelPing();
    this.socket.close();
    this.onEnd(ending);
  }

  #receive(data: unknown): void {
    if (!this.#isOpen) return;
    const frame = parseFrame(data, this.#isProven ? MAX_FRAME_BYTES : MAX_UNPROVEN_BYTES);
    if (this.#isProven) this.#heard();
    if (typeof frame === "string") this.end(frame);
    else if (frame.type === "refusal") this.#close(frame.reason);
    else if (frame.type !== "ping" || !this.#isProven) this.onFrame(frame);
  }

  #heard(): void {
    this.#cancelWatch();
    this.#cancelWatch = this.clock.after(SILENCE_MS, () => this.end("silent"));
  }

  /** Traffic every 20 s also keeps an extension's service worker alive. */
  #pingLater(): void {
    this.#cancelPing = this.clock.after(PING_MS, () => {
      this.#pingLater();
      this.send({ type: "ping" });
    });
  }
}

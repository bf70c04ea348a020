import type { BrowserHost, HostContext, HostRequest } from "@stillpage/page";
import type { Egress } from "../egress/egress.js";
import { EgressError } from "../egress/error.js";
import { HttpCache } from "../fetch/http-cache.js";
import { type SubmitMode, SubmitPolicy } from "../fetch/policy.js";
import { bareUrl, type HttpRequest } from "../http/message.js";
import { Profile } from "../profile/profile.js";
import { randomSeed } from "../random-seed.js";
import { BrowserContext } from "./context.js";

/** A request as it would be sent, after any client's changes. Its id is the host's own. */
export interface HeldRequest extends HttpRequest, Pick<HostRequest, "kind" | "destination" | "cause" | "form"> {
  readonly id: number;
}

export interface BrowserHostOptions extends Pick<BrowserHost, "realmOptions" | "deflate" | "readUpload"> {
  egress: Egress;
  /** `hold` by default. */
  submit?: SubmitMode;
  /** Requests that are sent at once whatever `submit` says, each as "METHOD URL-PREFIX". */
  send?: readonly string[];
  /** The default context's. Every other context starts empty. */
  profile?: Profile;
  onHeld?: (request: HeldRequest) => void;
  /** A request was refused or failed. `url` is the hop's. */
  onProblem?: (problem: { readonly method: string; readonly url: string; readonly error: EgressError }) => void;
}

/** A host on the real clock for a protocol front end. `held`, `send` and `drop` are for the embedder alone. */
export interface EgressBrowserHost extends BrowserHost {
  held(): HeldRequest[];
  /** Transmits the request once, and its page gets the response. False if it is not held. */
  send(id: number): boolean;
  /** To its page this is a network failure. False if it is not held. */
  drop(id: number): boolean;
}

/** A longer delay overflows `setTimeout`, which then fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

interface Waiting {
  readonly request: HeldRequest;
  /** With null, it is sent. */
  readonly decide: (objection: EgressError | null) => void;
}

class WaitingRoom {
  readonly #waiting = new Map<number, Waiting>();
  #lastId = 0;

  constructor(private readonly onHeld: BrowserHostOptions["onHeld"]) {}

  hold(request: Omit<HostRequest, "page">, hop: HttpRequest, signal: AbortSignal): Promise<void> {
    const { kind, destination, cause } = request;
    // A form's fields describe its own URL and bytes, and would mislead about a client's.
    const isAsRecorded = hop.body === request.body && (hop.body !== null || hop.url === request.url);
    const held = {
      ...hop,
      id: ++this.#lastId,
      kind,
      destination,
      cause,
      form: isAsRecorded ? request.form : undefined,
    };
    return new Promise((resolve, reject) => {
      this.#waiting.set(held.id, { request: held, decide: (objection) => (objection ? reject(objection) : resolve()) });
      signal.addEventListener("abort", () => this.decide(held.id, signal.reason));
      this.onHeld?.(structuredClone(held));
    });
  }

  list(): HeldRequest[] {
    return [...this.#waiting.values()].map(({ request }) => structuredClone(request));
  }

  decide(id: number, objection: EgressError | null): boolean {
    this.#waiting.get(id)?.decide(objection);
    return this.#waiting.delete(id);
  }
}

export function createBrowserHost(options: BrowserHostOptions): EgressBrowserHost {
  const { egress, realmOptions, deflate, readUpload } = options;
  const policy = new SubmitPolicy(options.submit, options.send);
  const room = new WaitingRoom(options.onHeld);
  let nextProfile = options.profile;

  function createContext(): HostContext {
    const profile = nextProfile ?? new Profile();
    nextProfile = undefined;
    const locale = realmOptions?.locale ?? "en-US";
    const services = { egress, cookies: profile.cookies, cache: new HttpCache(), locale, htmlOnly: false };
    return new BrowserContext(profile, services, (request) => ({
      policy,
      hold: (hop, signal) => room.hold(request, hop, signal),
      onProblem: ({ method, url }, error) => options.onProblem?.({ method, url: bareUrl(url), error }),
    }));
  }

  return {
    userAgent: egress.userAgent,
    realmOptions,
    deflate,
    readUpload,
    now: () => performance.timeOrigin + performance.now(),
    setTimer(ms, callback) {
      const timer = setTimeout(callback, Math.min(ms, LONGEST_TIMER_MS));
      return () => clearTimeout(timer);
    },
    randomSeed,
    createContext,
    held: () => room.list(),
    send: (id) => room.decide(id, null),
    drop: (id) => room.decide(id, new EgressError("veto", "the host dropped it")),
  };
}

import { CdpError, type CdpEvent, type CdpLink } from "../cdp/link.js";
import { DriverError } from "../interface/errors.js";
import type { CdpTransport } from "./transport.js";

interface Message extends Partial<CdpEvent> {
  readonly id?: number;
  readonly sessionId?: string;
  readonly result?: object;
  readonly error?: { readonly code: number; readonly message: string };
}

interface PendingCall {
  readonly sessionId: string | undefined;
  resolve(result: unknown): void;
  reject(error: Error): void;
}

type SessionListener = (event: CdpEvent) => void;

function parse(text: string): Message {
  try {
    return Object(JSON.parse(text));
  } catch {
    // What is not JSON answers no call, and the call's own deadline will say so.
    return {};
  }
}

/** Matches replies to calls, and events to sessions. */
export class Connection {
  readonly #pending = new Map<number, PendingCall>();
  readonly #sessions = new Map<string, SessionListener>();
  #lastId = 0;
  #isOpen = true;

  constructor(private readonly transport: CdpTransport) {
    transport.onMessage((text) => this.#receive(parse(text)));
    transport.onClose(() => this.#end());
  }

  /** To the browser itself, or to a session that `listen` has been given. */
  link(sessionId?: string): CdpLink {
    return {
      call: (method, params) =>
        new Promise((resolve, reject) => {
          const gone = this.whyGone(sessionId);
          if (gone !== null) throw gone;
          const id = ++this.#lastId;
          this.#pending.set(id, { sessionId, resolve, reject });
          this.transport.send(JSON.stringify({ id, method, params, sessionId }));
        }),
    };
  }

  listen(sessionId: string, listener: SessionListener): void {
    this.#sessions.set(sessionId, listener);
  }

  whyGone(sessionId: string | undefined): DriverError | null {
    if (!this.#isOpen) {
      const next = "Ask the person to start the browser again, and then to restart this server.";
      return new DriverError("device_offline", "The connection to the browser has closed.", { next });
    }
    return sessionId === undefined || this.#sessions.has(sessionId)
      ? null
      : new DriverError("tab_closed", "The tab has closed.");
  }

  endSession(sessionId: string): void {
    this.#sessions.delete(sessionId);
    this.#failOrphans();
  }

  close(): void {
    this.#end();
    this.transport.close();
  }

  #end(): void {
    this.#isOpen = false;
    this.#failOrphans();
  }

  #failOrphans(): void {
    for (const [id, { sessionId, reject }] of this.#pending) {
      const gone = this.whyGone(sessionId);
      if (gone === null) continue;
      this.#pending.delete(id);
      reject(gone);
    }
  }

  #receive({ id, sessionId = "", method, params = {}, result, error }: Message): void {
    if (id !== undefined) {
      const call = this.#pending.get(id);
      this.#pending.delete(id);
      if (error === undefined) call?.resolve(result);
      else call?.reject(new CdpError(error.code, error.message));
    } else if (method === "Target.detachedFromTarget" && "sessionId" in params)
      this.endSession(String(params.sessionId));
    else if (method === "Inspector.targetCrashed") this.endSession(sessionId);
    else if (method !== undefined) this.#sessions.get(sessionId)?.({ method, params });
  }
}

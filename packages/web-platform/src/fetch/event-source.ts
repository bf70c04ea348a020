// https://html.spec.whatwg.org/multipage/server-sent-events.html. A response arrives whole, so events come when the
// server ends the stream.
import { fire, PlainEventTarget } from "@stillpage/dom-events";
import { DomError, parseUrl } from "@stillpage/html-parser";
import { chargeSteps, type Tracer } from "@stillpage/js-interpreter";
import { byteString, decodeUtf8, encodeUtf8 } from "../encoding/text.js";
import { eventHandlers, MessageEvent, traceListeners } from "../events/index.js";
import { currentScope, defineInterface, idl, operation, staticOperation } from "../idl/index.js";
import type { PendingRequest } from "../network/fetcher.js";
import { contentTypeOf } from "../network/headers.js";
import type { HostResponse } from "../protocol/records.js";
import type { GlobalScope } from "../window/global-scope.js";

const STATES = { CONNECTING: 0, OPEN: 1, CLOSED: 2 } as const;
const DEFAULT_RETRY_MS = 3000;

class EventSource extends PlainEventTarget {
  state: number = STATES.CONNECTING;
  private request: PendingRequest | undefined;
  private lastEventId = "";
  private retryMs = DEFAULT_RETRY_MS;

  constructor(
    private readonly scope: GlobalScope,
    readonly url: string,
    readonly withCredentials: boolean,
  ) {
    super(scope.window.document);
    this.connect();
  }

  close(): void {
    this.state = STATES.CLOSED;
    this.request?.abort();
  }

  trace(tracer: Tracer): void {
    tracer.visit([this.url, this.lastEventId]);
    traceListeners(this, tracer);
  }

  private connect(): void {
    const { url, lastEventId } = this;
    const headers = lastEventId === "" ? [] : [["Last-Event-ID", byteString(encodeUtf8(lastEventId))] as const];
    const credentials = this.withCredentials ? "include" : "same-origin";
    const options = {
      kind: "fetch",
      destination: "eventsource",
      cause: "script",
      mode: "cors",
      cache: "no-store",
    } as const;
    this.request = this.scope.fetcher.start(
      { ...options, url, headers, credentials },
      (answer) => this.receive(answer),
      this,
    );
  }

  private receive(response: HostResponse | null): void {
    if (response?.status !== 200 || contentTypeOf(response.headers).essence !== "text/event-stream") {
      this.state = STATES.CLOSED;
      fire(this, "error");
      return;
    }
    this.state = STATES.OPEN;
    fire(this, "open");
    this.interpret(decodeUtf8(response.body), parseUrl(response.url)?.origin ?? "null");
    this.whileOpen(() => {
      this.state = STATES.CONNECTING;
      fire(this, "error");
      this.scope.setTimer(this.retryMs, () => (this.state === STATES.CONNECTING ? this.connect() : undefined), this);
    });
  }

  private whileOpen(step: () => void): void {
    this.scope.queueTask(() => (this.state === STATES.OPEN ? step() : undefined), this);
  }

  /** https://html.spec.whatwg.org/multipage/server-sent-events.html#event-stream-interpretation */
  private interpret(stream: string, origin: string): void {
    chargeSteps(stream.length * 2);
    let lines: string[] = [];
    let type = "";
    let id = this.lastEventId;
    // What follows the last line break is not a line.
    for (const line of stream.split(/\r\n?|\n/).slice(0, -1)) {
      const [, field, value = ""] = /^([^:]*)(?:: ?(.*))?$/s.exec(line) ?? [];
      if (field === "data") lines.push(value);
      else if (field === "event") type = value;
      else if (field === "id" && !value.includes("\0")) id = value;
      else if (field === "retry" && /^\d+$/.test(value)) this.retryMs = Number(value);
      if (line !== "") continue;
      this.lastEventId = id;
      if (lines.length > 0) this.deliver(type || "message", { data: lines.join("\n"), origin, lastEventId: id });
      lines = [];
      type = "";
    }
  }

  private deliver(type: string, init: { data: string; origin: string; lastEventId: string }): void {
    this.whileOpen(() => fire(this, new MessageEvent(type, init)));
  }
}

function openEventSource(address: string, { withCredentials }: { withCredentials: boolean }): EventSource {
  const scope = currentScope();
  const url = scope.resolveUrl(address);
  if (url === null)
    throw new DomError("SyntaxError", `Cannot open an EventSource to '${address}'. The URL is invalid.`);
  return new EventSource(scope, url.href, withCredentials);
}

export const eventSourceBinding = defineInterface(
  { name: "EventSource", inherits: "EventTarget", impl: EventSource },
  () => ({
    construct: staticOperation(
      [idl.USVString, idl.dictionary({ withCredentials: idl.optional(idl.boolean, false) })],
      openEventSource,
    ),
    constants: STATES,
    attributes: {
      url: (source) => source.url,
      withCredentials: (source) => source.withCredentials,
      readyState: (source) => source.state,
      ...eventHandlers("open message error"),
    },
    operations: { close: operation([], (source) => source.close()) },
  }),
);

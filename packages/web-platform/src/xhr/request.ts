// https://xhr.spec.whatwg.org/#interface-xmlhttprequest. The response arrives whole, so its events come in one task.
import { fire, PlainEventTarget } from "@stillpage/dom-events";
import { type Document, DomError, serializeChildren } from "@stillpage/html-parser";
import type { Tracer, Value } from "@stillpage/js-interpreter";
import { chargingText } from "../dom/metering.js";
import { encodeUtf8 } from "../encoding/text.js";
import { traceListeners } from "../events/index.js";
import { type ExtractedBody, extractBody, withBodyType } from "../fetch/body.js";
import { Headers } from "../fetch/headers.js";
import { isForbiddenMethod, isToken, normalizeMethod, normalizeValue } from "../fetch/http-syntax.js";
import { filteredResponse } from "../fetch/response.js";
import { fireProgress } from "../files/progress.js";
import type { Timer } from "../group/event-loop.js";
import { unwrap } from "../idl/index.js";
import type { PendingRequest, RequestOptions } from "../network/fetcher.js";
import type { HostResponse } from "../protocol/records.js";
import type { GlobalScope } from "../window/global-scope.js";
import { Received, type ResponseType } from "./received.js";

export const STATES = { UNSENT: 0, OPENED: 1, HEADERS_RECEIVED: 2, LOADING: 3, DONE: 4 } as const;

export class XhrEventTarget extends PlainEventTarget {
  trace(tracer: Tracer): void {
    traceListeners(this, tracer);
  }
}

export class XhrUpload extends XhrEventTarget {}

/** One call of `send`. A listener may abort or reopen the request, so each step checks that this is still current. */
interface Transfer {
  readonly startedAt: number;
  /** The bytes whose upload has not been announced as over; null when there are none. */
  uploading: number | null;
  pending?: PendingRequest;
  timer?: Timer;
}

function requestBody(value: Value): ExtractedBody {
  const document = unwrap<Document>(value, "Document");
  if (document === null) return extractBody(value);
  return {
    bytes: encodeUtf8(chargingText(serializeChildren(document))),
    type: "text/html;charset=UTF-8",
    isText: true,
  };
}

function invalidState(message: string): DomError {
  return new DomError("InvalidStateError", message);
}

export class XmlHttpRequest extends XhrEventTarget {
  state: number = STATES.UNSENT;
  timeout = 0;
  withCredentials = false;
  responseType: ResponseType = "";
  received: Received | null = null;
  readonly upload: XhrUpload;
  private method = "GET";
  private url = "";
  private isSynchronous = false;
  private headers = new Headers("request");
  private mimeOverride: string | null = null;
  private transfer: Transfer | null = null;

  constructor(private readonly scope: GlobalScope) {
    super(scope.window.document);
    this.upload = new XhrUpload(scope.window.document);
  }

  /** https://xhr.spec.whatwg.org/#the-open()-method */
  open(method: string, address: string, isAsync: boolean, username: string | null, password: string | null): void {
    if (!isToken(method)) throw new DomError("SyntaxError", `'${method}' is not a valid HTTP method.`);
    if (isForbiddenMethod(method)) throw new DomError("SecurityError", `'${method}' HTTP method is unsupported.`);
    const url = this.scope.resolveUrl(chargingText(address));
    if (url === null) throw new DomError("SyntaxError", "Invalid URL");
    if (username !== null) url.username = username;
    if (password !== null) url.password = password;
    if (!isAsync && this.isInWindow && (this.timeout !== 0 || this.responseType !== "")) {
      throw new DomError("InvalidAccessError", "Synchronous requests must not set a timeout or a response type.");
    }
    this.endTransfer();
    this.method = normalizeMethod(method);
    this.url = url.href;
    this.isSynchronous = !isAsync;
    this.headers = new Headers("request");
    this.received = null;
    if (this.state !== STATES.OPENED) this.changeState(STATES.OPENED);
  }

  setRequestHeader(name: string, value: string): void {
    this.ensureOpened();
    if (!isToken(name)) throw new DomError("SyntaxError", `'${name}' is not a valid HTTP header field name.`);
    if (normalizeValue(value) === null)
      throw new DomError("SyntaxError", `'${value}' is not a valid HTTP header field value.`);
    this.headers.append(name, value);
  }

  setTimeout(ms: number): void {
    if (this.isSynchronous && this.isInWindow)
      throw new DomError("InvalidAccessError", "Timeouts cannot be set for synchronous requests.");
    this.timeout = ms;
    if (this.transfer !== null) this.armTimer(this.transfer);
  }

  setWithCredentials(value: boolean): void {
    if (this.state > STATES.OPENED || this.transfer !== null) {
      throw invalidState("The value may only be set if the object's state is UNSENT or OPENED.");
    }
    this.withCredentials = value;
  }

  setResponseType(type: ResponseType): void {
    if (type === "document" && !this.isInWindow) return;
    this.ensureNotLoading();
    if (this.isSynchronous && this.isInWindow)
      throw new DomError("InvalidAccessError", "The response type cannot be changed for synchronous requests.");
    this.responseType = type;
  }

  overrideMimeType(type: string): void {
    this.ensureNotLoading();
    this.mimeOverride = type.includes("/") ? type : "application/octet-stream";
  }

  /** https://xhr.spec.whatwg.org/#the-send()-method */
  send(value: Value): void {
    const body = value === null || this.method === "GET" || this.method === "HEAD" ? null : requestBody(value);
    this.ensureOpened();
    const options = this.requestOptions(body);
    const transfer: Transfer = { startedAt: this.scope.now, uploading: body?.bytes.length ?? null };
    this.transfer = transfer;
    if (this.isSynchronous) {
      this.sendSynchronously(options);
      return;
    }
    fireProgress(this, "loadstart");
    if (this.transfer === transfer && transfer.uploading !== null)
      fireProgress(this.upload, "loadstart", 0, transfer.uploading);
    if (this.transfer !== transfer) return;
    transfer.pending = this.scope.fetcher.start(options, (answer) => this.receive(transfer, answer), this);
    this.armTimer(transfer);
  }

  abort(): void {
    if (this.transfer !== null) this.fail("abort");
    if (this.state !== STATES.DONE) return;
    this.state = STATES.UNSENT;
    this.received = null;
  }

  get responseText(): string {
    if (this.responseType !== "" && this.responseType !== "text") throw this.wrongType("'' or 'text'");
    return this.state >= STATES.LOADING ? (this.received?.text ?? "") : "";
  }

  get responseXml(): Value {
    if (!this.isInWindow) return undefined;
    if (this.responseType !== "" && this.responseType !== "document") throw this.wrongType("'' or 'document'");
    return this.responseObject;
  }

  get response(): Value {
    return this.responseType === "" || this.responseType === "text" ? this.responseText : this.responseObject;
  }

  override trace(tracer: Tracer): void {
    super.trace(tracer);
    const { received } = this;
    tracer.visit([this.upload, this.headers, this.url, received?.response, received?.decoded, received?.object]);
  }

  /** A worker may block as it likes, and can have no document. */
  private get isInWindow(): boolean {
    return this.scope === this.scope.window;
  }

  private get responseObject(): Value {
    return this.state === STATES.DONE ? (this.received?.as(this.responseType) ?? null) : null;
  }

  private wrongType(wanted: string): DomError {
    return invalidState(
      `The value is only accessible if the object's 'responseType' is ${wanted} (was '${this.responseType}').`,
    );
  }

  private ensureOpened(): void {
    if (this.state !== STATES.OPENED || this.transfer !== null)
      throw invalidState("The object's state must be OPENED.");
  }

  private ensureNotLoading(): void {
    if (this.state >= STATES.LOADING) throw invalidState("This cannot be set when the state is LOADING or DONE.");
  }

  private requestOptions(body: ExtractedBody | null): RequestOptions {
    const { url, method, headers } = this;
    const type = headers.get("content-type");
    if (body?.isText && type !== null)
      headers.set("content-type", type.replace(/(; ?charset=)(?!"?utf-8)[^;]+/i, "$1UTF-8"));
    const credentials = this.withCredentials ? "include" : "same-origin";
    const fixed = { kind: "fetch", destination: "xhr", cause: "script", mode: "cors" } as const;
    return { ...fixed, url, method, credentials, headers: withBodyType(headers, body).list, body: body?.bytes ?? null };
  }

  private sendSynchronously(options: RequestOptions): void {
    const answer = this.scope.fetcher.startBlocking(options);
    if (answer === null) {
      this.endTransfer();
      this.state = STATES.DONE;
      throw new DomError("NetworkError", `Failed to load '${this.url}'.`);
    }
    this.received = new Received(filteredResponse(answer, this.method), this.mimeOverride);
    this.succeed(answer.body.length, answer.body.length);
  }

  private receive(transfer: Transfer, answer: HostResponse | null): void {
    if (answer === null) {
      this.fail("error");
      return;
    }
    const { uploading } = transfer;
    transfer.uploading = null;
    if (uploading !== null)
      for (const type of ["progress", "load", "loadend"]) fireProgress(this.upload, type, uploading, uploading);
    if (this.transfer !== transfer) return;

    const response = filteredResponse(answer, this.method);
    const loaded = response.bytes?.length ?? 0;
    const total = response.headers.get("content-length") === String(loaded) ? loaded : 0;
    this.received = new Received(response, this.mimeOverride);
    this.changeState(STATES.HEADERS_RECEIVED);
    if (this.transfer !== transfer) return;
    // The override may be set until now.
    this.received = new Received(response, this.mimeOverride);
    if (loaded > 0) this.changeState(STATES.LOADING);
    if (loaded > 0 && this.transfer === transfer) fireProgress(this, "progress", loaded, total);
    if (this.transfer === transfer) this.succeed(loaded, total);
  }

  private succeed(loaded: number, total: number): void {
    this.endTransfer();
    this.changeState(STATES.DONE);
    fireProgress(this, "load", loaded, total);
    fireProgress(this, "loadend", loaded, total);
  }

  /** https://xhr.spec.whatwg.org/#request-error-steps */
  private fail(type: "error" | "abort" | "timeout"): void {
    const wasUploading = (this.transfer?.uploading ?? null) !== null;
    this.endTransfer();
    this.received = null;
    this.changeState(STATES.DONE);
    for (const target of wasUploading ? [this.upload, this] : [this]) {
      fireProgress(target, type);
      fireProgress(target, "loadend");
    }
  }

  private armTimer(transfer: Transfer): void {
    if (transfer.timer !== undefined) transfer.timer.cancelled = true;
    if (this.timeout === 0) return;
    transfer.timer = this.scope.setTimer(
      transfer.startedAt + this.timeout - this.scope.now,
      () => this.fail("timeout"),
      this,
    );
  }

  private endTransfer(): void {
    const { transfer } = this;
    this.transfer = null;
    transfer?.pending?.abort();
    if (transfer?.timer !== undefined) transfer.timer.cancelled = true;
  }

  private changeState(state: number): void {
    this.state = state;
    fire(this, "readystatechange");
  }
}

// What a host gives a protocol front end, which has no clock, entropy, network or files of its own.
import type { Deflate } from "@stillpage/raster-vga";
import type { HeaderList, HostResponse, RequestRecord, StorageEntries } from "@stillpage/web-platform";
import type { RealmOptions } from "../realm/options.js";

/** One request on the wire. A redirect leads to another. */
export interface Hop {
  readonly url: string;
  readonly method: string;
  /** Without cookies, which the host adds last. */
  readonly headers: HeaderList;
  readonly body: Uint8Array | null;
}

export interface HopResponse {
  readonly status: number;
  readonly statusText: string;
  readonly headers: HeaderList;
}

/** What a client that intercepts a hop wants done. The host judges a changed hop afresh, so it can widen nothing. */
export type HopDecision =
  | { readonly action: "continue"; readonly changes?: Partial<Hop> }
  /** Answers the hop in the server's place. Nothing is sent, and redirects, cookies and CORS apply as usual. */
  | { readonly action: "fulfil"; readonly response: HopResponse; readonly body: Uint8Array }
  | { readonly action: "fail"; readonly reason: string };

/** A page's record; or with a null origin, a navigation that a client asked for. */
export interface HostRequest extends Omit<RequestRecord, "id" | "origin"> {
  readonly origin: string | null;
  /** Added to every hop, over the page's own. They cause no preflight. */
  readonly extraHeaders?: HeaderList;
  readonly userAgent?: string;
  /** Requests that are given the same object count against the same per-page limits. */
  readonly page: object;
}

export interface RequestFailure {
  readonly state: "refused" | "failed";
  readonly reason: string;
  /** Chromium's name for it, such as "net::ERR_CONNECTION_REFUSED". */
  readonly netError: string;
}

/** Unless the request is aborted or stays held, it ends with exactly one call of `onResponse` or `onFailure`. */
export interface RequestObserver {
  /** Before the host judges each hop but a preflight. `redirect` is the response that led to it. */
  beforeHop(hop: Hop, redirect: HopResponse | null): HopDecision | Promise<HopDecision>;
  /** The hop waits for a person. If the host sends it later, the calls go on from here. */
  onHeld(hop: Hop): void;
  /** `response` is what the page may see, and `head` what the server said. */
  onResponse(response: HostResponse, head: HopResponse): void;
  onFailure(failure: RequestFailure): void;
}

/** In the form that Playwright and the DevTools protocol share. */
export interface HostCookie {
  readonly name: string;
  readonly value: string;
  /** With a leading dot, it covers subdomains. */
  readonly domain: string;
  readonly path: string;
  /** Seconds since the epoch; -1 for a session cookie. */
  readonly expires: number;
  readonly httpOnly: boolean;
  readonly secure: boolean;
  readonly sameSite?: "Strict" | "Lax" | "None";
}

/** Cookies, local storage and an HTTP cache that a set of tabs share. Calls take effect in the order of calling. */
export interface HostContext {
  /** The host may send, hold or refuse the request. No call of the observer comes before this returns. */
  request(request: HostRequest, observer: RequestObserver): { abort(): void };

  /** What `document.cookie` reads at `url`, in a tab that shows `topUrl`. */
  documentCookies(url: string, topUrl: string): Promise<string>;
  writeDocumentCookie(url: string, topUrl: string, text: string): void;
  /** Those that would be sent to any of `urls`; all of them without it. */
  cookies(urls?: readonly string[]): Promise<HostCookie[]>;
  /** Rejects with a `TypeError`, and sets none, if any is invalid. */
  setCookies(cookies: readonly HostCookie[]): Promise<void>;
  deleteCookies(matches: (cookie: HostCookie) => boolean): Promise<void>;

  localStorage(origin: string): StorageEntries;
  /** A null value removes the key, and a null key clears the origin. */
  writeLocalStorage(origin: string, key: string | null, value: string | null): void;

  /** Aborts what is in flight, and lets what is held lapse. */
  close(): void;
}

export interface UploadedFile {
  readonly name: string;
  readonly type: string;
  readonly bytes: Uint8Array;
}

export interface BrowserHost {
  readonly userAgent: string;
  readonly realmOptions?: Pick<RealmOptions, "viewport" | "limits" | "timeZone" | "locale" | "webFonts" | "cache">;
  /** A faster compressor for screenshots. */
  readonly deflate?: Deflate;
  /** Milliseconds since the epoch. It must never go back. */
  now(): number;
  /** Gives the way to cancel it. */
  setTimer(ms: number, callback: () => void): () => void;
  /** Unguessable, and never the same twice. */
  randomSeed(): string;
  /** The first call makes the default context. */
  createContext(): HostContext;
  /** Absent when clients may upload no files. Rejects with the reason for a path that is not granted. */
  readUpload?(path: string): Promise<UploadedFile>;
}

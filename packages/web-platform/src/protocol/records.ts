export type HeaderList = readonly (readonly [name: string, value: string])[];

export type RecordKind = "form" | "navigation" | "fetch" | "subresource" | "popup" | "download" | "websocket";

/** What the response is for. "document" is a top-level page, and "iframe" a frame's. */
export type RequestDestination =
  | "document"
  | "iframe"
  | "script"
  | "worker"
  | "style"
  | "image"
  | "font"
  | "prefetch"
  | "fetch"
  | "xhr"
  | "beacon"
  | "ping"
  | "eventsource"
  | "websocket";

/** A file is listed by its name; its bytes are in the record's body. */
export type FormField = readonly [name: string, value: string];

export interface FormDetails {
  readonly enctype: string;
  /** The character encoding of the body or the query. */
  readonly encoding: string;
  readonly fields: readonly FormField[];
  /** A short description of the button that submitted the form. */
  readonly submitter: string | null;
}

/** A request that a page wanted to make. Nothing has been sent: that is for the host to do, or not. */
export interface RequestRecord {
  /** Counts up from 1 in each Realm. */
  readonly id: number;
  readonly kind: RecordKind;
  readonly destination: RequestDestination;
  readonly cause: "markup" | "link" | "form" | "script" | "refresh";
  readonly method: string;
  readonly url: string;
  /** Those that the page chose. Cookies, Origin, Referer and the User-Agent are the host's to add. */
  readonly headers: HeaderList;
  readonly body: Uint8Array | null;

  /** The frame that a navigation is for, or that made any other request. The top frame is 1. */
  readonly frame: number;
  /** The serialised origin of the document that made the request; "null" when it is opaque. */
  readonly origin: string;
  /** The URL that a Referer header is made from, or "" for none. */
  readonly referrer: string;
  /** "" leaves it to the default. */
  readonly referrerPolicy: string;
  /** The top frame's URL when the request was made, which decides what is same-site. */
  readonly topUrl: string;
  readonly mode: "navigate" | "cors" | "no-cors" | "same-origin" | "websocket";
  readonly credentials: "omit" | "same-origin" | "include";
  readonly redirect: "follow" | "error" | "manual";
  readonly cache: "default" | "no-store" | "reload" | "no-cache" | "force-cache" | "only-if-cached";

  /** For navigations. */
  readonly history?: "push" | "replace" | "reload";
  /** The response is for a new tab that has no opener, and `frame` is only where the request came from. */
  readonly newTab?: true;
  readonly form?: FormDetails;
  /** Synchronous XHR: the Realm is blocked until this is answered. */
  readonly blocking?: true;
}

export type StorageEntries = readonly (readonly [key: string, value: string])[];

/** What the host keeps for a document, and hands over with it. */
export interface DocumentContext {
  readonly referrer?: string;
  /** What `document.cookie` reads. */
  readonly cookies?: string;
  readonly localStorage?: StorageEntries;
  readonly sessionStorage?: StorageEntries;
  /** How many entries of the tab's history lie before and after this one. */
  readonly history?: { readonly before: number; readonly after: number };
}

export interface HostResponse {
  /** After redirects. */
  readonly url: string;
  readonly status: number;
  readonly statusText?: string;
  /** Only those that the page may see. */
  readonly headers: HeaderList;
  /** Decompressed. */
  readonly body: Uint8Array;
  readonly redirected?: boolean;
  /** "basic" when absent. An opaque response keeps its status and body here, and hides them from scripts. */
  readonly tainting?: "basic" | "cors" | "opaque" | "opaqueredirect";
  /** For the response to a navigation. */
  readonly context?: DocumentContext;
}

/** To the page, every failure is a network error. */
export interface HostFailure {
  /** "refused": the host chose not to send it. "failed": it tried. "held": it waits for a person, and the page goes on without it. */
  readonly state: "refused" | "failed" | "held";
  readonly reason: string;
}

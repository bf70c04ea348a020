import type { EngineCache, PageLimits } from "@stillpage/web-platform";

export interface Viewport {
  readonly width: number;
  readonly height: number;
}

/** All that a Realm knows of the world when it begins. The same settings and inputs give the same outputs. */
export interface RealmSettings {
  readonly url: string;
  readonly viewport: Viewport;
  readonly limits: PageLimits;
  /** Keys `Math.random` and `crypto`. A host whose pages make secrets must take it from the system's entropy. */
  readonly seed: number | string;
  /** What `Date.now()` first reads. */
  readonly startTime: number;
  readonly timeZone: string;
  readonly locale: string;
  readonly userAgent: string;
  /** With "none" nobody will answer, so the page goes on at once without its subresources. */
  readonly network: "none" | "host";
  /** With "ask" a dialog blocks the Realm until a `dialog` input answers it. */
  readonly dialogs: "dismiss" | "accept" | "ask";
}

export interface RealmOptions extends Partial<Omit<RealmSettings, "limits">> {
  readonly limits?: Partial<PageLimits>;
  /** Shares compiled code and parsed style sheets between Realms. It changes no result. */
  readonly cache?: EngineCache;
}

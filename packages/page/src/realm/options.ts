import { DEFAULT_VIEWPORT } from "@stillpage/layout";
import { DEFAULT_PAGE_LIMITS, type EngineCache, type PageLimits, type RealmSettings } from "@stillpage/web-platform";
import { ENGINE_VERSION } from "../version.js";
import { absoluteUrl, flag, number, object, oneOf, optional, reject, type Schema, satisfying, text } from "./schema.js";

export interface RealmOptions extends Partial<Omit<RealmSettings, "limits">> {
  readonly limits?: Partial<PageLimits>;
  /** Shares compiled code and parsed style sheets between Realms. It changes no result. */
  readonly cache?: EngineCache;
}

const MAX_VIEWPORT_SIDE = 1_000_000;

const DEFAULTS: RealmSettings = {
  url: "about:blank",
  viewport: DEFAULT_VIEWPORT,
  limits: DEFAULT_PAGE_LIMITS,
  seed: 0,
  startTime: Date.UTC(2026, 0, 1),
  timeZone: "UTC",
  locale: "en-US",
  userAgent: `Mozilla/5.0 (compatible; Stillpage/${ENGINE_VERSION})`,
  network: "none",
  dialogs: "dismiss",
  inspect: false,
  webFonts: false,
};

const side = satisfying<number>(
  `a whole number from 1 to ${MAX_VIEWPORT_SIDE}`,
  (value) => Number.isInteger(value) && (value as number) >= 1 && (value as number) <= MAX_VIEWPORT_SIDE,
);

const limits: Schema<PageLimits> = (value, path) => {
  if (typeof value !== "object" || value === null) reject(path, "an object", value);
  const result = { ...DEFAULT_PAGE_LIMITS };
  for (const [name, limit] of Object.entries(value)) {
    const key = oneOf(...(Object.keys(result) as (keyof PageLimits)[]))(name, `A key of ${path}`);
    if (limit === undefined) continue;
    if (typeof limit !== "number" || !(limit > 0)) reject(`${path}.${key}`, "a positive number", limit);
    // JSON has no infinity.
    result[key] = Math.min(Math.ceil(limit), Number.MAX_SAFE_INTEGER);
  }
  return result;
};

/** Starting the host's `Intl` takes milliseconds, so the default goes unchecked. */
function knownToIntl(expected: string, usual: string, check: (name: string) => unknown): Schema<string> {
  return (value, path) => {
    const name = text(value, path);
    try {
      if (name !== usual) check(name);
      return name;
    } catch {
      return reject(path, expected, value);
    }
  };
}

export const viewport = object({ width: side, height: side });
export const timeZone = knownToIntl(
  "an IANA time zone",
  DEFAULTS.timeZone,
  (name) => new Intl.DateTimeFormat("en", { timeZone: name }),
);
export const locale = knownToIntl("a language tag", DEFAULTS.locale, (tag) => new Intl.Locale(tag));

const givenSettings = object({
  url: optional(absoluteUrl),
  viewport: optional(viewport),
  limits: optional(limits),
  seed: optional(
    satisfying<number | string>("a number or a string", (value) => typeof value === "string" || Number.isFinite(value)),
  ),
  startTime: optional(number),
  timeZone: optional(timeZone),
  locale: optional(locale),
  userAgent: optional(text),
  network: optional(oneOf("none", "host")),
  dialogs: optional(oneOf("dismiss", "accept", "ask")),
  inspect: optional(flag),
  webFonts: optional(flag),
  turnSteps: optional(
    satisfying<number>("a positive number", (value) => Number.isFinite(value) && (value as number) > 0),
  ),
});

export const parseSettings: Schema<RealmSettings> = (value, path) => {
  // The schema leaves out the keys that were not given, so none of them hides its default.
  const settings = { ...DEFAULTS, ...givenSettings(value, path) } as RealmSettings;
  return { ...settings, url: new URL(settings.url).href };
};

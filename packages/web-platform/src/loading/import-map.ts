// https://html.spec.whatwg.org/multipage/webappapis.html#import-maps
import { parseUrl } from "@stillpage/html-parser";

/** A null address blocks its specifier. */
type SpecifierMap = Map<string, string | null>;

/** https://html.spec.whatwg.org/multipage/webappapis.html#resolving-a-url-like-module-specifier */
function asUrl(specifier: string, base: string): string | null {
  return parseUrl(specifier, /^\.{0,2}\//.test(specifier) ? base : undefined)?.href ?? null;
}

function entriesOf(value: unknown, what: string): [string, unknown][] {
  if (typeof value !== "object" || value === null || Array.isArray(value))
    throw new TypeError(`${what} must be a JSON object`);
  return Object.entries(value);
}

/** The keys that `text` matches, the most specific first. */
function matchingKeys(keys: Iterable<string>, text: string): string[] {
  return [...keys]
    .filter((key) => key === text || (key.endsWith("/") && text.startsWith(key)))
    .sort((a, b) => b.length - a.length);
}

export class ImportMap {
  private readonly imports: SpecifierMap = new Map();
  private readonly scopes = new Map<string, SpecifierMap>();
  private readonly integrity = new Map<string, string>();

  integrityOf(url: string): string {
    return this.integrity.get(url) ?? "";
  }

  /** Earlier entries win. Throws the host's `SyntaxError` or `TypeError` for a malformed map. */
  add(json: string, base: string): void {
    const {
      imports = {},
      scopes = {},
      integrity = {},
    } = Object.fromEntries(entriesOf(JSON.parse(json), "An import map"));
    const merge = (target: SpecifierMap, source: unknown): void => {
      for (const [specifier, address] of entriesOf(source, "A specifier map")) {
        const key = asUrl(specifier, base) ?? specifier;
        if (!target.has(key)) target.set(key, typeof address === "string" ? asUrl(address, base) : null);
      }
    };
    merge(this.imports, imports);
    for (const [address, metadata] of entriesOf(integrity, '"integrity"')) {
      const url = asUrl(address, base);
      if (url !== null && typeof metadata === "string" && !this.integrity.has(url)) this.integrity.set(url, metadata);
    }
    for (const [prefix, source] of entriesOf(scopes, '"scopes"')) {
      const key = parseUrl(prefix, base)?.href;
      if (key === undefined) continue;
      const target = this.scopes.get(key) ?? new Map();
      this.scopes.set(key, target);
      merge(target, source);
    }
  }

  /** https://html.spec.whatwg.org/multipage/webappapis.html#resolve-a-module-specifier. Null when it cannot be. */
  resolve(specifier: string, referrer: string): string | null {
    const url = asUrl(specifier, referrer);
    const text = url ?? specifier;
    for (const map of [
      ...matchingKeys(this.scopes.keys(), referrer).map((key) => this.scopes.get(key) as SpecifierMap),
      this.imports,
    ]) {
      const [key] = matchingKeys(map.keys(), text);
      if (key === undefined) continue;
      const address = map.get(key) ?? null;
      if (key === text || address === null) return address;
      const resolved = parseUrl(text.slice(key.length), address)?.href;
      return address.endsWith("/") && resolved?.startsWith(address) ? resolved : null;
    }
    return url;
  }
}

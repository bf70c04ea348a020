import type { HostContext, HostCookie, HostRequest, RequestObserver, StorageEntries } from "@stillpage/page";
import type { PageUsage } from "../egress/limits.js";
import { type FetchServices, PageFetch } from "../fetch/page-fetch.js";
import type { Profile } from "../profile/profile.js";
import { parseStorageState } from "../profile/storage-state.js";
import { Exchange, type ExchangeHost } from "./exchange.js";

/** A profile and an HTTP cache, and the requests of the tabs that share them. */
export class BrowserContext implements HostContext {
  readonly #usage = new WeakMap<object, PageUsage>();
  readonly #exchanges = new Set<Exchange>();
  #closed = false;

  constructor(
    private readonly profile: Profile,
    private readonly services: FetchServices,
    private readonly hostFor: (request: Omit<HostRequest, "page">) => ExchangeHost,
  ) {}

  request({ page, ...given }: HostRequest, observer: RequestObserver): { abort(): void } {
    const request = { ...given, body: given.body?.slice() ?? null };
    const usage = this.#usage.get(page) ?? { requests: 0, bytes: 0 };
    this.#usage.set(page, usage);
    const exchange = new Exchange(
      request,
      new PageFetch(request, this.services, usage),
      observer,
      this.hostFor(request),
    );
    if (this.#closed) exchange.abort();
    this.#exchanges.add(exchange);
    exchange.run().finally(() => this.#exchanges.delete(exchange));
    return { abort: () => exchange.abort() };
  }

  documentCookies(url: string, topUrl: string): Promise<string> {
    return this.profile.cookies.readForScript(url, topUrl);
  }

  writeDocumentCookie(url: string, topUrl: string, text: string): void {
    void this.profile.cookies.writeForScript(url, topUrl, text);
  }

  async cookies(urls?: readonly string[]): Promise<HostCookie[]> {
    const { cookies } = this.profile;
    return [...(await (urls === undefined ? cookies.all() : cookies.matching(urls)))];
  }

  async setCookies(cookies: readonly HostCookie[]): Promise<void> {
    await this.profile.cookies.add(parseStorageState({ cookies }).cookies);
  }

  deleteCookies(matches: (cookie: HostCookie) => boolean): Promise<void> {
    return this.profile.cookies.remove(matches);
  }

  localStorage(origin: string): StorageEntries {
    return this.profile.localStorage.entries(origin);
  }

  writeLocalStorage(origin: string, key: string | null, value: string | null): void {
    this.profile.localStorage.write(origin, key, value);
  }

  close(): void {
    this.#closed = true;
    for (const exchange of this.#exchanges) exchange.abort(true);
  }
}

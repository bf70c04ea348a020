// The Network domain reaches the cookies of a page's context, and the Storage domain those of any.
import type { HostCookie } from "@stillpage/page";
import type { BrowserContext } from "../browser/browser.js";
import type { Session } from "../connection/session.js";
import { invalidParams, refuseIfSet } from "../protocol/errors.js";
import type { Domain, Protocol } from "../protocol/types.js";

function contextOf({ browser, target }: Session, id?: string): BrowserContext {
  return id === undefined && target !== null ? target.context : browser.context(id);
}

function parseUrl(url: string): URL {
  if (!URL.canParse(url)) throw invalidParams(`${JSON.stringify(url)} is not a URL`);
  return new URL(url);
}

function hostCookie({
  name,
  value,
  url,
  domain,
  path,
  secure,
  httpOnly = false,
  sameSite,
  expires = -1,
  partitionKey,
}: Protocol.Network.CookieParam): HostCookie {
  refuseIfSet({ partitionKey });
  const source = url === undefined ? undefined : parseUrl(url);
  const host = domain || source?.hostname;
  if (!host) throw invalidParams(`the cookie ${JSON.stringify(name)} needs a url or a domain`);
  return {
    name,
    value,
    domain: host,
    path: path || "/",
    expires,
    httpOnly,
    secure: secure ?? source?.protocol === "https:",
    sameSite,
  };
}

async function read(
  context: BrowserContext,
  urls?: readonly string[],
): Promise<{ cookies: Protocol.Network.Cookie[] }> {
  const cookies = await context.host.cookies(urls);
  const fixed = { priority: "Medium", sourceScheme: "Unset", sourcePort: -1 } as const;
  return {
    cookies: cookies.map((cookie) => ({
      ...cookie,
      ...fixed,
      size: cookie.name.length + cookie.value.length,
      session: cookie.expires < 0,
    })),
  };
}

async function write(
  { browser }: Session,
  context: BrowserContext,
  cookies: readonly Protocol.Network.CookieParam[],
): Promise<void> {
  await context.host
    .setCookies(cookies.map(hostCookie))
    .catch((error) => Promise.reject(error instanceof TypeError ? invalidParams(error.message) : error));
  await browser.refreshCookies(context);
}

async function remove(
  { browser }: Session,
  context: BrowserContext,
  matches: (cookie: HostCookie) => boolean = () => true,
): Promise<void> {
  await context.host.deleteCookies(matches);
  await browser.refreshCookies(context);
}

export const cookies: Domain<"Network" | "Storage"> = {
  "Storage.getCookies": (session, { browserContextId }) => read(contextOf(session, browserContextId)),
  "Storage.setCookies": (session, params) =>
    write(session, contextOf(session, params.browserContextId), params.cookies),
  "Storage.clearCookies": (session, { browserContextId }) => remove(session, contextOf(session, browserContextId)),

  "Network.getAllCookies": (session) => read(contextOf(session)),
  "Network.setCookies": (session, params) => write(session, contextOf(session), params.cookies),
  "Network.clearBrowserCookies": (session) => remove(session, contextOf(session)),

  "Network.getCookies": ({ tab }, { urls = tab.mainFrame.subtree.map(({ url }) => url) }) =>
    read(
      tab.context,
      urls.map((url) => parseUrl(url).href),
    ),

  "Network.setCookie": async (session, cookie) => {
    await write(session, contextOf(session), [cookie]);
    return { success: true };
  },

  "Network.deleteCookies": async (session, { name, url, domain, path, partitionKey }) => {
    // No cookie here is partitioned, so none matches.
    if (partitionKey !== undefined) return;
    if (url === undefined && domain === undefined)
      throw invalidParams("At least one of the url and domain needs to be specified");
    const context = contextOf(session);
    const candidates = await context.host.cookies(url === undefined ? undefined : [parseUrl(url).href]);
    const doomed = candidates.filter(
      (each) => each.name === name && (domain ?? each.domain) === each.domain && (path ?? each.path) === each.path,
    );
    await remove(session, context, (cookie) =>
      doomed.some((each) => (["name", "domain", "path"] as const).every((key) => each[key] === cookie[key])),
    );
  },
};

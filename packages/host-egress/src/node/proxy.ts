import { isLoopbackHost } from "@stillpage/page";
import { EgressError } from "../egress/error.js";
import { bareHost, portOf } from "../http/message.js";

export type Environment = Readonly<Record<string, string | undefined>>;

function variable(env: Environment, name: string): string {
  return (env[name] ?? env[name.toUpperCase()] ?? "").trim();
}

/** An entry of NO_PROXY covers a host and its subdomains, on one port if it names one. */
function bypasses(entry: string, url: URL): boolean {
  if (entry === "*") return true;
  const [, name = entry, port] = /^(\[.*\]|[^:]*)(?::(\d+))?$/.exec(entry) ?? [];
  const domain = name.toLowerCase().replace(/^\*?\.|^\[|\]$/g, "");
  const host = bareHost(url);
  return (host === domain || host.endsWith(`.${domain}`)) && (port === undefined || Number(port) === portOf(url));
}

/** The proxy that HTTP_PROXY, HTTPS_PROXY and NO_PROXY choose. As in browsers, loopback never goes through one. */
export function proxyFor(url: URL, env: Environment): URL | null {
  const name = url.protocol === "https:" ? "https_proxy" : "http_proxy";
  const value = variable(env, name);
  if (value === "" || isLoopbackHost(url)) return null;
  const exceptions = variable(env, "no_proxy").split(/[\s,]+/);
  if (exceptions.some((entry) => entry !== "" && bypasses(entry, url))) return null;
  const spelt = value.includes("://") ? value : `http://${value}`;
  if (/^https?:/i.test(spelt) && URL.canParse(spelt)) return new URL(spelt);
  throw new EgressError("network", `${name.toUpperCase()} is not the URL of an http or https proxy`);
}

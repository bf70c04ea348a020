import { type Egress, EgressError, type HttpRequest, type ResourceKind } from "@stillpage/host-egress";

/** Why a URL may not be loaded, or null. */
type Rules = (url: string) => string | null;

const PRODUCT_TOKEN = "Stillpage";

/** https://www.rfc-editor.org/rfc/rfc9309#name-access-results: a missing file allows all, an unreachable one nothing. */
async function loadRules(egress: Egress, robotsUrl: string): Promise<Rules> {
  try {
    const response = await egress.fetch(robotsUrl, { kind: "subresource" });
    if (response.status >= 500) return () => `${robotsUrl} answered ${response.status}, which forbids everything`;
    if (!response.ok) return () => null;
    const { default: module } = await import("robots-parser");
    // Its types describe the CommonJS export as a default one.
    const robots = (module as unknown as typeof module.default)(robotsUrl, await response.text());
    return (url) => (robots.isDisallowed(url, PRODUCT_TOKEN) ? `${robotsUrl} forbids it` : null);
  } catch (error) {
    if (error instanceof EgressError) return () => `${robotsUrl} could not be read: ${error.message}`;
    throw error;
  }
}

/** Reads each site's robots.txt once. It governs documents, at every redirect hop, and not their subresources. */
export class Robots {
  readonly #sites = new Map<string, Promise<Rules>>();

  async veto(egress: Egress, { method, url }: HttpRequest, kind: ResourceKind): Promise<string | null> {
    if (kind !== "document" || method !== "GET" || !url.startsWith("http")) return null;
    const robotsUrl = `${new URL(url).origin}/robots.txt`;
    const rules = this.#sites.get(robotsUrl) ?? loadRules(egress, robotsUrl);
    this.#sites.set(robotsUrl, rules);
    return (await rules)(url);
  }
}

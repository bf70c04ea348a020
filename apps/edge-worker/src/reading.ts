// The routes that load one URL and answer with what it showed.
import { createSession, EgressError, type Session, SessionError } from "@stillpage/host-egress";
import { Problem } from "./problem.js";
import { Query } from "./query.js";
import type { Settings } from "./settings.js";

interface Content {
  readonly type: string;
  readonly body: string | Uint8Array;
  readonly headers?: Readonly<Record<string, string>>;
}

const PLAIN = "text/plain; charset=utf-8";

const FORMATS = {
  markdown: (session) => ({ type: "text/markdown; charset=utf-8", body: session.page().markdown }),
  text: (session) => ({ type: PLAIN, body: session.page().text }),
  // Not text/html, which would let the page's scripts run under the Worker's origin.
  html: (session) => ({ type: PLAIN, body: session.page().html }),
  json: (session) => ({ type: "application/json", body: JSON.stringify(session.report()) }),
} satisfies Record<string, (session: Session) => Content>;

async function visit(query: Query, settings: Settings, show: (session: Session) => Content): Promise<Response> {
  const problems: EgressError[] = [];
  const session = createSession({
    ...settings,
    viewport: query.viewport(),
    onProblem: ({ error }) => problems.push(error),
  });
  try {
    await session.open(query.url());
    if (session.faults.length > 0)
      throw new Problem(500, "internal", `the page may be incomplete: ${session.faults[0]}`);
    const { type, body, headers } = show(session);
    const { status = 0 } = session;
    const { records, errors } = session.activity();
    const limitHits = errors.filter(({ limit }) => limit !== undefined).length;
    const counts = {
      "Stillpage-Status": status,
      "Stillpage-Held": records.filter(({ state }) => state === "held").length,
      "Stillpage-Failed-Requests": problems.length,
      "Stillpage-Script-Errors": errors.length - limitHits,
      "Stillpage-Limit-Hits": limitHits,
    };
    return new Response(body, {
      // An error page is still given, because it often says what went wrong.
      status: status >= 400 ? 502 : 200,
      headers: [
        ...Object.entries({ "Content-Type": type, "Stillpage-Url": session.page().url, ...headers }),
        ...Object.entries(counts).map(([name, count]) => [name, String(count)]),
      ],
    });
  } catch (error) {
    if (!(error instanceof SessionError)) throw error;
    const { code, message, url = query.url() } = error;
    const { refused } = new EgressError(code as EgressError["code"], message);
    throw new Problem(refused ? 403 : code === "timeout" ? 504 : 502, code, `cannot load ${url}: ${message}`);
  } finally {
    session.cancel();
  }
}

export function read(params: URLSearchParams, settings: Settings): Promise<Response> {
  const query = new Query(params, ["url", "format", "viewport"]);
  return visit(query, settings, FORMATS[query.choice("format", Object.keys(FORMATS) as (keyof typeof FORMATS)[])]);
}

export function screenshot(params: URLSearchParams, settings: Settings): Promise<Response> {
  const query = new Query(params, ["url", "format", "viewport", "fullPage"]);
  const format = query.choice("format", ["png", "jpeg"]);
  const fullPage = query.choice("fullPage", ["false", "true"]) === "true";
  return visit(query, settings, (session) => {
    const { bytes, truncated, depthLimitHit, boxLimitHit } = session.page().screenshot({ format, fullPage });
    return {
      type: `image/${format}`,
      body: bytes,
      headers: { "Stillpage-Truncated": String(truncated || depthLimitHit || boxLimitHit) },
    };
  });
}

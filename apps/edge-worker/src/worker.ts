import { requireToken } from "./access.js";
import { cdp } from "./cdp.js";
import { Problem } from "./problem.js";
import { read, screenshot } from "./reading.js";
import { type Env, settingsOf } from "./settings.js";

async function route(request: Request, env: Env): Promise<Response> {
  const { pathname, searchParams } = new URL(request.url);
  // Some WebSocket clients cannot send a header.
  await requireToken(request, env, pathname === "/cdp" ? searchParams.get("token") : null);
  if (request.method !== "GET") throw new Problem(405, "usage", "only GET is served", { Allow: "GET" });
  if (pathname === "/read") return read(searchParams, settingsOf(env));
  if (pathname === "/screenshot") return screenshot(searchParams, settingsOf(env));
  if (pathname === "/cdp") return cdp(request, settingsOf(env));
  throw new Problem(404, "usage", "the paths are /read, /screenshot and /cdp");
}

function refusal(thrown: unknown): Response {
  if (!(thrown instanceof Problem)) console.error(thrown);
  const { status, code, message, headers } =
    thrown instanceof Problem ? thrown : new Problem(500, "internal", String(thrown));
  return Response.json({ error: { code, message } }, { status, headers });
}

export default {
  async fetch(request: Request, env: Env): Promise<Response> {
    const response = await route(request, env).catch(refusal);
    if (response.status === 101) return response;
    response.headers.set("X-Content-Type-Options", "nosniff");
    response.headers.set("Cache-Control", "no-store");
    return response;
  },
};

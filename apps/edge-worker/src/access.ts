import { Problem } from "./problem.js";
import { type Env, misconfigured } from "./settings.js";

const MIN_TOKEN_LENGTH = 16;

/** Digests are compared, so the time that it takes tells nothing of the token. */
async function digest(text: string): Promise<string> {
  return new Uint8Array(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text))).join();
}

/** `inQuery` is the token from the URL, where a route accepts one. */
export async function requireToken(request: Request, env: Env, inQuery: string | null): Promise<void> {
  const token = env.STILLPAGE_TOKEN ?? "";
  if (token.length < MIN_TOKEN_LENGTH)
    throw misconfigured("TOKEN", `it must have at least ${MIN_TOKEN_LENGTH} characters`);
  const given = /^Bearer (.+)$/i.exec(request.headers.get("Authorization") ?? "")?.[1] ?? inQuery ?? "";
  if ((await digest(given)) !== (await digest(token)))
    throw new Problem(401, "token", "the token is missing or wrong", { "WWW-Authenticate": "Bearer" });
}

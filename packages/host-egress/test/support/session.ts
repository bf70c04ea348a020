import { createSession, type EgressOptions, type Session, type SessionOptions } from "../../src/index.js";
import { createEgress } from "../../src/node.js";
import { loopbackNetwork } from "./network.js";
import { type Route, serve } from "./server.js";

export type Options = Partial<SessionOptions> & { allow?: string[]; egressLimits?: EgressOptions["limits"] };

export function sessionFor(origin: string, { allow = [], egressLimits, ...options }: Options = {}): Session {
  const egress = createEgress({ allow: [origin, ...allow], limits: egressLimits, network: loopbackNetwork() });
  return createSession({ egress, ...options });
}

/** Serves the routes, and opens "/" in a session that may reach that server. */
export async function visit(routes: Record<string, Route>, options: Options = {}) {
  const server = await serve(routes);
  const session = sessionFor(server.origin, options);
  await session.open(server.origin);
  return { server, session };
}

export function logs(session: Session): string[] {
  const { console, errors } = session.activity();
  return [...console.map(({ text }) => text), ...errors.map(({ name, message }) => `uncaught ${name}: ${message}`)];
}

/** "state METHOD /path" for each record. */
export function records(session: Session): string[] {
  return session.activity().records.map(({ state, method, url }) => `${state} ${method} ${new URL(url).pathname}`);
}

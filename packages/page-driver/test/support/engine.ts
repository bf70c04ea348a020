import { createProfile, createSession } from "@stillpage/host-egress";
import { createEgress } from "@stillpage/host-egress/node";
import { onTestFinished } from "vitest";
import { type Route, serve } from "../../../host-egress/test/support/server.js";
import { createEngineHost, pngCodec } from "../../src/engine/index.js";
import { type AgentOptions, agentOn } from "./agent.js";
import { FakeClock } from "./clock.js";

export * from "../../../host-egress/test/support/server.js";

export const PASSWORD = "tr0ub4dor &<3 horse";
export const CARD = "4111111111111111";

interface Options extends AgentOptions {
  routes?: Record<string, Route>;
  /** Origins that pages may load from, and that are not granted. */
  reachable?: string[];
  session?: object;
  readUpload?;
  /** Changes the adapter that each command is lent. */
  adapt?;
}

/** Serves `page` on loopback and opens it in the engine. The secret `password` is bound to its origin. */
export async function opened(
  page: string,
  { routes, reachable = [], session, readUpload, adapt = (page) => page, ...options }: Options = {},
) {
  const site = await serve({ "/": `<!doctype html>${page}`, ...routes });
  const egress = createEgress({ allow: [site.origin, ...reachable] });
  onTestFinished(() => egress.close());
  const clock = new FakeClock();
  const profile = createProfile();
  const host = createEngineHost({
    clock,
    readUpload,
    createSession: (hooks) => createSession({ egress, profile, submit: "get", ...session, ...hooks }),
  });
  const { open } = host;
  host.open = async (url, call) => {
    const tab = await open(url, call);
    const use = tab.use.bind(tab);
    return Object.assign(tab, { use: (each, run) => use(each, (page) => run(adapt(page))) });
  };
  const secrets = [{ name: "password", origin: site.origin, value: PASSWORD }];
  const agent = agentOn(host, clock, [site.origin], { secrets, codec: pngCodec(), ...options });
  return { ...agent, site, first: await agent.ok("open", { url: `${site.origin}/` }) };
}

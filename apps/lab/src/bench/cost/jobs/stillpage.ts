import { readFileSync } from "node:fs";
import { createHttpCache, createSession, type Session } from "@stillpage/host-egress";
import { createEgress } from "@stillpage/host-egress/node";
import { createEngineCache } from "@stillpage/page";
import { READ_LISTING } from "../shop.js";
import { type Context, holdingOpen, inTurn, markingAsItGoes, type Task } from "./job.js";

/** A session for each page, on the caches that an embedder would share. */
function opener({ urls }: Context): (url: string) => Promise<Session> {
  const egress = createEgress({ allow: [new URL(urls[0]).origin] });
  const shared = { egress, httpCache: createHttpCache(), engineCache: createEngineCache() };
  return async (url) => {
    const session = createSession(shared);
    await session.open(url);
    return session;
  };
}

const readListing = async (session: Session) => String(await session.evaluate(READ_LISTING));

export const shop: Task = (context) => {
  const open = opener(context);
  return inTurn(context.urls, (url) => open(url).then(readListing));
};

export const churn: Task = (context) => {
  const open = opener(context);
  // Only the start is kept, or the results themselves would be the growth.
  return markingAsItGoes(context, async (url) =>
    Buffer.from(await open(url).then(readListing)).toString("utf8", 0, 40),
  );
};

export const hold: Task = (context) => holdingOpen(context, opener(context), readListing);

export const markdown: Task = ({ urls }) =>
  inTurn(urls, async (file) => {
    const session = createSession({ egress: createEgress({ allow: [] }) });
    await session.load(readFileSync(file, "utf8"), "https://article.test/");
    return session.page().markdown;
  });

import type { Session } from "../connection/session.js";
import type { Domain } from "../protocol/types.js";
import { accessibility } from "./accessibility.js";
import { browser } from "./browser.js";
import { cookies } from "./cookies.js";
import { css } from "./css.js";
import { dom } from "./dom.js";
import { domSnapshot } from "./dom-snapshot.js";
import { emulation } from "./emulation.js";
import { fetchDomain } from "./fetch.js";
import { input } from "./input.js";
import { network } from "./network.js";
import { overlay } from "./overlay.js";
import { page } from "./page.js";
import { reports } from "./reports.js";
import { runtime } from "./runtime.js";
import { screenshots } from "./screenshots.js";
import { target } from "./target.js";

const schema: Domain<"Schema"> = {
  "Schema.getDomains": () => ({
    domains: [...new Set([...handlers.keys()].map((method) => method.split(".")[0]))]
      .sort()
      .map((name) => ({ name, version: "1.3" })),
  }),
};

const DOMAINS = [
  accessibility,
  browser,
  cookies,
  css,
  dom,
  domSnapshot,
  emulation,
  fetchDomain,
  input,
  network,
  overlay,
  page,
  reports,
  runtime,
  schema,
  screenshots,
  target,
];

/** Each takes parameters that have been checked against its method's types. */
export const handlers = new Map(DOMAINS.flatMap(Object.entries)) as ReadonlyMap<
  string,
  (session: Session, params: unknown) => unknown
>;

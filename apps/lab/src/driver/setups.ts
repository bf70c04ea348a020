import { createSession } from "@stillpage/host-egress";
import { createEgress } from "@stillpage/host-egress/node";
import { type Capabilities, systemClock } from "@stillpage/page-driver";
import { createSocketHost, socketTransport } from "@stillpage/page-driver/cdp-socket";
import { createEngineHost, pngCodec } from "@stillpage/page-driver/engine";
import WebSocket from "ws";
import { denyDownloads, withChromium } from "../support/chromium.js";
import { spawnServe } from "../support/serve.js";
import { type Browser, localSeat, type Setup } from "./setup.js";
import { CROSS_SITE_HOST } from "./site.js";

const OVER_SOCKET: Capabilities = {
  adapter: "cdp",
  input: "trusted",
  screenshots: true,
  requests: "observed",
  console: true,
  dialogs: true,
  upload: false,
  secrets: false,
  html: false,
};

/** The last rule of this name wins, so it repeats the launcher's own. */
export const CROSS_SITE_FLAG = `--host-resolver-rules=MAP ${CROSS_SITE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`;

function browserAt(url: string): Browser {
  return {
    async seat(options) {
      const transport = await socketTransport(new WebSocket(url, { perMessageDeflate: false }));
      return localSeat(createSocketHost({ transport, clock: systemClock }), pngCodec(), options);
    },
  };
}

export const engine: Setup = {
  name: "engine",
  capabilities: { ...OVER_SOCKET, adapter: "engine", requests: "held", secrets: true, html: true },
  run(origins, use) {
    const egress = createEgress({ allow: Object.values(origins) });
    const host = () =>
      createEngineHost({ createSession: (hooks) => createSession({ egress, submit: "get", ...hooks }) });
    return use({ seat: async (options) => localSeat(host(), pngCodec(), options) });
  },
};

export const facade: Setup = {
  name: "cdp on stillpage serve",
  capabilities: OVER_SOCKET,
  async run(origins, use) {
    const serve = await spawnServe([
      "--submit",
      "send",
      ...Object.values(origins).flatMap((each) => ["--allow", each]),
    ]);
    return use(browserAt(serve.url)).finally(serve.stop);
  },
};

export const chromium: Setup = {
  name: "cdp on Chromium",
  capabilities: OVER_SOCKET,
  crossSite: true,
  run: (_, use) =>
    withChromium({ args: [CROSS_SITE_FLAG] }, async (browser) => {
      await denyDownloads(browser);
      return use(browserAt(browser.wsEndpoint()));
    }),
};

import { encodeBase64 } from "@stillpage/page";
import { isValidHeader } from "../browser/headers.js";
import { requirePage } from "../connection/session.js";
import { invalidParams, ProtocolError } from "../protocol/errors.js";
import type { Domain } from "../protocol/types.js";
import { setUserAgentOverride } from "./emulation.js";

export const network: Domain<"Network"> = {
  "Network.enable": (session) => void session.subscribe("Network"),
  "Network.disable": (session) => session.unsubscribe("Network"),
  "Network.setUserAgentOverride": setUserAgentOverride,
  // There are no service workers, so every request bypasses them.
  "Network.setBypassServiceWorker": requirePage,

  "Network.setCacheDisabled": (session, { cacheDisabled }) => {
    session.bypassesCache = cacheDisabled;
  },

  "Network.setExtraHTTPHeaders": (session, { headers }) => {
    const invalid = Object.entries(headers).find((header) => !isValidHeader(header));
    if (invalid !== undefined) throw invalidParams(`${JSON.stringify(invalid[0])} is not a valid header`);
    session.extraHeaders = Object.entries(headers);
  },

  "Network.getResponseBody": ({ tab }, { requestId }) => {
    const body = tab.network.bodies.get(requestId);
    if (body === undefined) throw new ProtocolError("No resource with given identifier found");
    try {
      return { body: new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(body), base64Encoded: false };
    } catch {
      return { body: encodeBase64(body), base64Encoded: true };
    }
  },
};

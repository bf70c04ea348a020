// Requests and responses in the protocol's terms. What it requires and no host reports, such as a priority, is a constant.
import { contentTypeOf, encodeBase64, type Hop, type HopResponse, type RequestDestination } from "@stillpage/page";
import type { Protocol } from "../protocol/types.js";
import { splitFragment } from "./fragment.js";
import { headerObject } from "./headers.js";

export const RESOURCE_TYPES: Record<RequestDestination, Protocol.Network.ResourceType> = {
  document: "Document",
  iframe: "Document",
  script: "Script",
  worker: "Script",
  style: "Stylesheet",
  image: "Image",
  font: "Font",
  prefetch: "Prefetch",
  fetch: "Fetch",
  xhr: "XHR",
  beacon: "Ping",
  ping: "Ping",
  eventsource: "EventSource",
  websocket: "WebSocket",
};

export function describeHop({ url, method, headers, body }: Hop): Protocol.Network.Request {
  return {
    method,
    headers: headerObject(headers),
    ...splitFragment(url),
    ...(body !== null && {
      hasPostData: true,
      postData: new TextDecoder().decode(body),
      postDataEntries: [{ bytes: encodeBase64(body) }],
    }),
    initialPriority: "Medium",
    referrerPolicy: "strict-origin-when-cross-origin",
  };
}

export function describeResponse(url: string, { status, statusText, headers }: HopResponse): Protocol.Network.Response {
  return {
    url: splitFragment(url).url,
    status,
    statusText,
    headers: headerObject(headers),
    mimeType: contentTypeOf(headers).essence,
    charset: contentTypeOf(headers).charset ?? "",
    connectionReused: false,
    connectionId: 0,
    encodedDataLength: 0,
    securityState: url.startsWith("https:") ? "secure" : "unknown",
  };
}

export { setOuterHtml } from "./dom/markup.js";
export { nodeName } from "./dom/node.js";
export { windowOf } from "./dom/node-data.js";
export {
  createEngineCache,
  type Embedder,
  type EngineCache,
  type GroupObserver,
  type ImageSize,
  type RealmSettings,
  type Viewport,
} from "./group/embedder.js";
export { DEFAULT_PAGE_LIMITS, type PageLimits } from "./group/limits.js";
export { WindowGroup } from "./group/window-group.js";
export { toScript, withDomErrors } from "./idl/index.js";
export { environmentOf, World } from "./idl/world.js";
export { asWrapper } from "./idl/wrapper.js";
export { imageOf } from "./loading/images.js";
export { mayLeave } from "./navigation/before-unload.js";
export type { Frame } from "./navigation/frame.js";
export { frameOf } from "./navigation/frame-owners.js";
export type { Device } from "./navigation/tab.js";
export { decodeBase64, encodeBase64 } from "./network/base64.js";
export { parseDataUrl } from "./network/data-url.js";
export { contentTypeOf, headerValue } from "./network/headers.js";
export type { FrameFollower } from "./observers/observations.js";
export type * from "./protocol/outputs.js";
export type * from "./protocol/records.js";
export { isLoopbackHost } from "./window/origin.js";
export { describeThrown } from "./window/script-errors.js";
export type { Window } from "./window/window.js";

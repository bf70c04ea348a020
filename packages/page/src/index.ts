export { joinBytes } from "@stillpage/html-parser";
export { DEFAULT_VIEWPORT, isMediaFeature, type MatchedRule } from "@stillpage/layout";
export { type Deflate, decodeImage, encodePng, type FallbackFace } from "@stillpage/raster-vga";
export {
  type ConsoleMessage,
  contentTypeOf,
  createEngineCache,
  DEFAULT_PAGE_LIMITS,
  type Device,
  type Dialog,
  type DialogAnswer,
  type DocumentContext,
  decodeBase64,
  type EngineCache,
  encodeBase64,
  type FormDetails,
  type FormField,
  type HeaderList,
  type HostFailure,
  type HostResponse,
  headerValue,
  isLoopbackHost,
  type PageError,
  type PageLimits,
  type RealmSettings,
  type RecordKind,
  type RequestDestination,
  type RequestRecord,
  type StorageEntries,
  type Viewport,
} from "@stillpage/web-platform";
export type { CarriedData } from "./actions/carried-data.js";
export type { Revealed } from "./actions/element-actions.js";
export type * from "./host/interfaces.js";
export { StorageAreas } from "./host/storage-areas.js";
export { type HistoryEntry, type HistoryMove, TabHistory } from "./host/tab-history.js";
export type { AccessibleDescription } from "./inspector/accessible-description.js";
export { InspectFailure } from "./inspector/contexts.js";
export type { SnapshotNode } from "./inspector/dom-snapshot.js";
export type { NodeDescription } from "./inspector/node-description.js";
export type * from "./inspector/protocol.js";
export type { FrameMetrics, RealmView, StyleDeclaration } from "./inspector/view.js";
export { JOURNAL_FORMAT, type Journal, JournalError } from "./journal/format.js";
export { replay } from "./journal/replay.js";
export type { Outline, OutlineNode } from "./reading/outline.js";
export type { Page, PageLink, PageReport } from "./reading/page.js";
export type { PageReader } from "./reading/reader.js";
export type { PageScreenshotOptions, Screenshot } from "./reading/screenshot.js";
export { type Activity, type PageDialog, type PageRecord, summarizeRecord } from "./realm/activity-log.js";
export { ActionError, type ActionErrorCode, type ActionFailure } from "./realm/errors.js";
export type { ActionInput, ElementInput, LoadInput, Locator, NetworkInput, RealmInput } from "./realm/inputs.js";
export type { ApplyResult } from "./realm/machine.js";
export type { RealmOptions } from "./realm/options.js";
export type { RealmOutput } from "./realm/outputs.js";
export {
  ACTION_HORIZON_MS,
  createRealm,
  type FrameDocument,
  LOAD_HORIZON_MS,
  type Preview,
  type Realm,
  type RenderOptions,
  renderPage,
} from "./realm/realm.js";
export { ENGINE_VERSION } from "./version.js";

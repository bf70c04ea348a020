export {
  type BrowserHostOptions,
  createBrowserHost,
  type EgressBrowserHost,
  type HeldRequest,
} from "./browser/host.js";
export type { AuditEntry } from "./egress/audit.js";
export type { ResourceKind } from "./egress/body.js";
export { createEgress, type Egress, type EgressOptions, type SendOptions } from "./egress/egress.js";
export { EgressError, type FailureCode, type RefusalCode } from "./egress/error.js";
export { DEFAULT_EGRESS_LIMITS, type EgressLimits, type PageUsage } from "./egress/limits.js";
export { Network, type NetworkOptions } from "./egress/network.js";
export type { EgressInit } from "./egress/standard-fetch.js";
export { fetchTransport, type Transport, type TransportRequest, type TransportResponse } from "./egress/transport.js";
export { createHttpCache, type HttpCache, type HttpCacheOptions } from "./fetch/http-cache.js";
export type { SubmitMode } from "./fetch/policy.js";
export type { HeaderList } from "./http/headers.js";
export type { HttpRequest, HttpResponse, HttpResponseHead } from "./http/message.js";
export { createProfile, type Profile } from "./profile/profile.js";
export type { StateCookie, StateOrigin, StorageState } from "./profile/storage-state.js";
export { SessionError } from "./session/error.js";
export { replaySession, type SessionJournal, SessionJournalError } from "./session/journal.js";
export type { RequestProblem, SessionOptions } from "./session/options.js";
export type { SessionActivity, SessionRecord, SessionReport } from "./session/report.js";
export { createSession, type Session } from "./session/session.js";

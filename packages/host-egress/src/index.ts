export type { AuditEntry } from "./egress/audit.js";
export { createEgress, type Egress, type EgressOptions, type SendOptions } from "./egress/egress.js";
export { EgressError, type FailureCode, type RefusalCode } from "./egress/error.js";
export { DEFAULT_EGRESS_LIMITS, type EgressLimits, type PageUsage } from "./egress/limits.js";
export { Network, type NetworkOptions } from "./egress/network.js";
export type { EgressInit } from "./egress/standard-fetch.js";
export { fetchTransport, type Transport, type TransportRequest, type TransportResponse } from "./egress/transport.js";
export type { HeaderList } from "./http/headers.js";
export type { HttpRequest, HttpResponse, HttpResponseHead } from "./http/message.js";

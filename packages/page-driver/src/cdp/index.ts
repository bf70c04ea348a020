export { type Activity, settle } from "../browser/settle.js";
export { CdpAdapter, type CdpAdapterOptions, DEBUGGER_CAPABILITIES } from "./adapter.js";
export type { DebuggedTab, DebuggerApi, DebuggerOptions } from "./debugger-lease.js";
export { DebuggerPool } from "./debugger-pool.js";
export { CdpError, type CdpEvent, type CdpLink } from "./link.js";
export { PAGE_METHODS } from "./methods.js";

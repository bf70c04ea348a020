export { CdpAdapter, type CdpAdapterOptions } from "./adapter.js";
export { CdpError, type CdpEvent, type CdpLink } from "./link.js";
export { PAGE_METHODS } from "./methods.js";

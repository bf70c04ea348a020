export type { SocketLike } from "../interface/host.js";
export { createSocketHost, type SocketHostOptions } from "./host.js";
export { HOST_METHODS } from "./methods.js";
export { type CdpTransport, socketTransport } from "./transport.js";

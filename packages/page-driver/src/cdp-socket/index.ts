export { createSocketHost, type SocketHostOptions } from "./host.js";
export { HOST_METHODS } from "./methods.js";
export { type CdpTransport, type SocketLike, socketTransport } from "./transport.js";

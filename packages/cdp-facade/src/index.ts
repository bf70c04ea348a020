export type { Transport } from "./connection/transport.js";
export { type CdpConnection, type CdpServer, type CdpServerOptions, createCdpServer } from "./server.js";

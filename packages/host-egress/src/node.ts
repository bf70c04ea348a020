export type { Connector, Resolver } from "./node/dial.js";
export { createEgress, createNetwork, type NodeEgressOptions, type NodeNetworkOptions } from "./node/egress.js";
export { describeFileError } from "./node/folder.js";
export { loadProfile, readJsonFile, savedEncoding, saveProfile, writePrivateFile } from "./node/private-file.js";
export { uploadsFrom } from "./node/uploads.js";

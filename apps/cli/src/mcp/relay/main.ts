// The entry of the bundle that holds the relay, which only `pair` and the extension backend read.
export { DEFAULT_RELAY_PORT, EXTENSION_ID } from "@stillpage/page-driver/relay";
export { listenForExtension } from "./listener.js";
export { defaultPairingFile, readToken, writeNewToken } from "./pairing-file.js";

export type { SocketLike } from "../interface/host.js";
export { admissionRefusal } from "./admission.js";
export { type LinkOptions, type LinkStatus, RelayLink } from "./extension-end.js";
export { MAX_FRAME_BYTES, type RelayState } from "./frames.js";
export { DEFAULT_RELAY_PORT, EXTENSION_ID } from "./identity.js";
export { isPairingToken, newPairingToken } from "./proof.js";
export { RelayDriver, type RelayDriverOptions } from "./server-end.js";

// What both ends must agree on before they meet.

export const DEFAULT_RELAY_PORT = 9377;

/** Chrome derives it from the `key` in the extension's manifest, so it is the same in every folder. */
export const EXTENSION_ID = "jfmmikbjegebbljffmneekbccjllcpcb";

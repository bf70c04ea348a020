import { internalsBindings } from "./internals.js";
import { registryBindings } from "./registry.js";

export const customElementBindings = [...registryBindings, ...internalsBindings];

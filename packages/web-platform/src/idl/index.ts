// All that a binding needs.

export * from "./definition.js";
export { DomException } from "./dom-exception.js";
export { domErrorValue, withDomErrors } from "./invocation.js";
export { namespaceRow } from "./namespace.js";
export { toScript, wrap } from "./to-script.js";
export { conversionError, type IdlType, idl } from "./types.js";
export { currentScope, currentWindow } from "./world.js";
export { unwrap } from "./wrapper.js";

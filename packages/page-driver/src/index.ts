export { capabilityFor, createDriver } from "./driver/driver.js";
export { failureOf } from "./driver/failure.js";
export type { DriverOptions } from "./driver/options.js";
export type * from "./interface/adapter.js";
export * from "./interface/commands.js";
export * from "./interface/errors.js";
export type * from "./interface/host.js";
export { MAX_CHARS, MAX_DEADLINE_MS, MAX_WAIT_MS, parseCommand } from "./interface/parse-command.js";
export type * from "./interface/results.js";
export { statesOf } from "./interface/states.js";
export * from "./interface/tree.js";
export {
  Authority,
  type ControlState,
  type Grant,
  type GrantCapability,
  type GrantRequest,
  whyNotPersonal,
} from "./policy/authority.js";
export { originOf } from "./policy/origins.js";
export { formatSnapshot } from "./snapshot/standalone.js";
export { systemClock } from "./system-clock.js";
export { promptText, requestLine, resultText } from "./text/result-text.js";
export { sleep, within } from "./waiting.js";

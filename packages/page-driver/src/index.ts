export type * from "./interface/adapter.js";
export * from "./interface/commands.js";
export * from "./interface/errors.js";
export type * from "./interface/host.js";
export type * from "./interface/results.js";
export * from "./interface/tree.js";

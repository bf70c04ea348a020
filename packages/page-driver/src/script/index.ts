export { type Activity, settle } from "../browser/settle.js";
export { type PageChannel, SCRIPT_CAPABILITIES, ScriptAdapter, type ScriptAdapterOptions } from "./adapter.js";

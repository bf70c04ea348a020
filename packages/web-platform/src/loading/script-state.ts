import type { Element } from "@stillpage/html-parser";
import { nodeData } from "../dom/node-data.js";

/** https://html.spec.whatwg.org/multipage/scripting.html#script-processing-model */
export interface ScriptState {
  alreadyStarted: boolean;
  isParserInserted: boolean;
  /** True for a script that another script made, until `async` is set on it. */
  forceAsync: boolean;
}

export function scriptState(script: Element): ScriptState {
  const data = nodeData(script);
  const isParserInserted = script.rare?.sourcePosition !== undefined;
  data.script ??= { alreadyStarted: false, isParserInserted, forceAsync: !isParserInserted };
  return data.script;
}

export function markStarted(script: Element): void {
  scriptState(script).alreadyStarted = true;
}

import { asciiLowercase, splitOnWhitespace } from "@stillpage/html-parser";
import type { RuleSet } from "../matching/rule-set.js";
import { Effect, SelectorFeatures } from "./features.js";

/** The invalidator's own features also hold those of rules that are gone, if styles were computed with them. */
const analysed = new WeakMap<RuleSet, SelectorFeatures>();

function keysOf(name: string, oldValue: string, value: string): string[] {
  const keys = [`[${name}`];
  if (name === "id") keys.push(`#${oldValue}`, `#${value}`);
  if (name !== "class") return keys;
  const after = new Set(splitOnWhitespace(value));
  const gone = [...new Set(splitOnWhitespace(oldValue))].filter((each) => !after.delete(each));
  return keys.concat([...gone, ...after].map((each) => `.${each}`));
}

/** Whether these rules let a change of an attribute restyle elements that are not inside its owner. */
export function reachesSideways(rules: RuleSet, name: string, oldValue: string, value: string): boolean {
  const features = analysed.get(rules) ?? new SelectorFeatures();
  analysed.set(rules, features);
  features.include(rules);
  return keysOf(name, oldValue, value).some(
    (key) => (features.effectOf(asciiLowercase(key), () => true) & (Effect.siblings | Effect.relatives)) !== 0,
  );
}

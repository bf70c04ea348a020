import { chargeSteps, type JSObject, stringKey, toStringValue } from "../../runtime/index.js";
import { indexOfText } from "./search.js";
import type { TextBuilder } from "./text.js";

export interface Replaced {
  readonly input: string;
  readonly position: number;
  /** The matched text, then each group. */
  readonly captures: readonly (string | undefined)[];
  readonly groups: JSObject | undefined;
}

const REFERENCE_STEPS = 8;

function digitAt(text: string, index: number): number {
  const digit = index < text.length ? text.charCodeAt(index) - 0x30 : -1;
  return digit <= 9 ? digit : -1;
}

/** Appends what the `$` at `at` stands for, and returns the length of the reference. */
function expandReference(out: TextBuilder, template: string, at: number, match: Replaced): number {
  const { input, position, captures, groups } = match;
  const matched = captures[0] as string;
  switch (template[at + 1]) {
    case "$":
      out.append("$");
      return 2;
    case "&":
      out.append(matched);
      return 2;
    case "`":
      out.appendSlice(input, 0, position);
      return 2;
    case "'":
      out.appendSlice(input, position + matched.length, input.length);
      return 2;
    case "<": {
      const close = groups === undefined ? -1 : indexOfText(template, ">", at);
      if (close < 0) break;
      const capture = groups?.get(stringKey(template.slice(at + 2, close)));
      if (capture !== undefined) out.append(toStringValue(capture));
      return close + 1 - at;
    }
  }
  const first = digitAt(template, at + 1);
  const second = digitAt(template, at + 2);
  const hasTwoDigits = first >= 0 && second >= 0 && first * 10 + second < captures.length;
  const group = hasTwoDigits ? first * 10 + second : first;
  const isReference = group >= 1 && group < captures.length;
  out.append(isReference ? (captures[group] ?? "") : "$");
  return isReference ? (hasTwoDigits ? 3 : 2) : 1;
}

/** https://tc39.es/ecma262/#sec-getsubstitution */
export function appendSubstitution(out: TextBuilder, template: string, match: Replaced): void {
  let done = 0;
  for (let at = template.indexOf("$"); at >= 0; at = template.indexOf("$", done)) {
    chargeSteps(REFERENCE_STEPS);
    out.appendSlice(template, done, at);
    done = at + expandReference(out, template, at, match);
  }
  out.appendSlice(template, done, template.length);
}

// Regular expressions, through the methods that scripts call, against the host's.
import { runInThisContext } from "node:vm";
import { runScript } from "@stillpage/js-interpreter";
import fc from "fast-check";
import { damaged, grammar, joined, words } from "../generators/grammar.js";
import { ensureSame, Inconclusive, type Target } from "../target.js";

const { pattern, withSets } = grammar(
  {
    pattern: ["<term>", "<term><term>", "<term><term><term>", "<term><pattern>", "<pattern>|<pattern>", "<pattern>|"],
    term: words("<atom> <atom> <atom><count> <atom><count> <edge> <group> <group><count> <look><pattern>)"),
    group: words("(<atom>) (<pattern>) (<pattern>) (?:<pattern>) (?<n><pattern>)"),
    look: words("(?= (?! (?<= (?<!"),
    edge: words(String.raw`^ $ \b \B`),
    count: words("* + ? * + ? *? +? ?? {2} {0,2} {1,3}? {2,} {0} {1}"),
    atom: words("<letter> <letter> <letter> . <escape> [<members>] [^<members>] <reference>"),
    set: words(String.raw`[<members>] [^<members>] [<set>--<set>] [<set>&&<set>] [<set><set>] [\q{ab|c|}<member>]`),
    withSets: words("<set> <set><count> <pattern><set> (?<=<set>)<term>"),
    letter: words("a a a b b c ab abc A k s é É ß ſ \u212a σ ς 1 _ - , 😀"),
    escape: words(
      String.raw`\w \W \s \S \d \D \n \x61 \u0062 \u{1F600} \ud83d \cJ \0 \/ \. \p{Lu} \P{Ll} \p{sc=Greek}`,
    ),
    members: words("<member> <member><member> <member><member><member>"),
    member: words(String.raw`<letter> <escape> a-c A-Z à-ü \b \-`),
    reference: words(String.raw`\1 \1 \2 \k<n>`),
  },
  5,
);
const SPLINTERS = words(String.raw`( ) [ ] { } \ ? * | - ^ {,1} {2,1} \c \k \8 \u \p (?<`);
const text = joined(fc.constantFrom("", ..."aaaabbbcAKks 1_-,\néÉßſσΣ\u212a😀", "ab", "abc", "\ud83d"), "", 10);
const start = fc.constantFrom(0, 0, 0, 1, 2, 30);
const someOf = (flags: string): fc.Arbitrary<string> => fc.subarray([...flags]).map((some) => some.join(""));

/**
 * Both engines run this. An own `exec` keeps V8 to the steps of the specification: its short cut for a global replace
 * hands the function "" for groups that did not match, and can crash.
 */
const EXERCISE = `((isHost, source, flags, text, start) => {
  let regexp;
  try { regexp = new RegExp(source, flags); } catch (error) { return error.name; }
  if (isHost) regexp.exec = regexp.exec;
  const whole = (match) => match && [[...match], match.index, match.groups, match.indices];
  const uses = {
    source: () => regexp.source + regexp.flags,
    exec: () => [whole(regexp.exec(text)), regexp.lastIndex, whole(regexp.exec(text))],
    test: () => regexp.test(text) && [RegExp.lastMatch, RegExp.$1, RegExp.leftContext],
    match: () => text.match(regexp),
    matchAll: () => regexp.global && [...text.matchAll(regexp)].map(whole),
    search: () => text.search(regexp),
    split: () => [text.split(regexp), text.split(regexp, 2)],
    replace: () => text.replace(regexp, "[$&|$1|$2|$<n>|$'|$01|$$]"),
    replacer: () => text.replace(regexp, (...args) => JSON.stringify(args)),
  };
  return JSON.stringify(Object.keys(uses).map((name) => [name, (regexp.lastIndex = start, uses[name]()), regexp.lastIndex]));
})`;
const onHost = runInThisContext(EXERCISE) as (...args: unknown[]) => string;

export const regexp: Target<[source: string, flags: string, text: string, lastIndex: number]> = {
  cases: fc.oneof(
    { weight: 6, arbitrary: fc.tuple(pattern, someOf("dgimsuy"), text, start) },
    { weight: 2, arbitrary: fc.tuple(damaged(pattern, SPLINTERS), someOf("dgimsuy"), text, start) },
    // Without `i`, since Node 20 does not yet fold the case of a set's operands.
    fc.tuple(
      withSets,
      someOf("gy").map((flags) => `${flags}v`),
      text,
      start,
    ),
  ),
  check(input) {
    const [source, flags, subject, lastIndex] = input;
    // Hosts differ by age on repeated names and on modifiers.
    if (source.split("(?<n>").length > 2 || /\(\?[ims-]+:/.test(source)) throw new Inconclusive();
    // V8 lets an empty match, a backreference or `lastIndex` stand inside a surrogate pair. The specification does not.
    // With `v`, Node 20 steps into a pair and never leaves it.
    const maySplitPair = flags.includes("v") || lastIndex > 0 || /\\[B\dk]|\(\?<?[!=]/.test(source);
    if (/[uv]/.test(flags) && subject.includes("😀") && maySplitPair) throw new Inconclusive();
    const ours = runScript(`${EXERCISE}(false, ...${JSON.stringify(input)})`, { limits: { step_budget: 2e6 } });
    if (ours.error?.limit !== undefined) throw new Inconclusive();
    ensureSame(ours.value ?? ours.error, onHost(true, ...input), "The result is not the host's");
  },
};

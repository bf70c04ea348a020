import { describe, expect, test } from "vitest";
import { caseVariants } from "../../src/regexp/case-folding.js";
import { compilePattern } from "../../src/regexp/compile.js";
import { parseFlags } from "../../src/regexp/flags.js";
import { Matcher } from "../../src/regexp/matcher.js";

function run(source, flags, input, from = 0, budget = 1e8) {
  let operations = 0;
  const matcher = new Matcher({
    chargeOperations(count) {
      operations += count;
      if (operations > budget) throw new Error("out of steps");
    },
    reserveStack() {},
  });
  const program = compilePattern(source, parseFlags(flags));
  const found = matcher.match(program, input, from, flags.includes("y"));
  const spans = found ? [...matcher.captures.slice(0, program.groupCount * 2)] : null;
  return { spans, operations };
}

function exec(source, flags, input) {
  const { spans } = run(source, flags, input);
  return spans?.flatMap((start, at) => (at % 2 ? [] : [start < 0 ? undefined : input.slice(start, spans[at + 1])]));
}

function seededRandom(seed) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

function patternGenerator(random) {
  const pick = (list) => list[random(list.length)];
  const atoms =
    String.raw`a a b b c A k é 😀 . \w \W \s \S \d \n [ab] [^a] [a-c] [^\n] [^] [à-ü] [\sb] \p{Lu} \1 \2`.split(" ");
  const assertions = ["^", "$", "\\b", "\\B"];
  const quantifiers = ["", "", "", "", "*", "+", "?", "*?", "+?", "??", "{2}", "{0,2}", "{1,3}?", "{2,}", "{0}"];
  const term = (depth) => {
    const kind = random(depth > 0 ? 10 : 6);
    if (kind === 0) return pick(assertions);
    if (kind < 6) return pick(atoms) + pick(quantifiers);
    if (kind < 9) return `${pick(["(", "(", "(?:"])}${disjunction(depth - 1)})${pick(quantifiers)}`;
    return `${pick(["(?=", "(?!", "(?<=", "(?<!"])}${disjunction(depth - 1)})`;
  };
  const alternative = (depth) => Array.from({ length: random(4) }, () => term(depth)).join("");
  const disjunction = (depth) =>
    Array.from({ length: pick([1, 1, 1, 2, 2, 3, depth === 0 ? 7 : 1]) }, () => alternative(depth)).join("|");
  return () => disjunction(random(3));
}

describe("the matcher", () => {
  test("agrees with the host on generated patterns", () => {
    const random = seededRandom(1);
    const nextPattern = patternGenerator(random);
    const alphabet = [..."aaabbcAK 1\néÉ😀\u212a"];
    let compared = 0;
    for (let round = 0; round < 400; round++) {
      const flags = ["i", "m", "s", "u", "y"].filter(() => random(3) === 0).join("");
      const source = nextPattern() + (flags.includes("u") ? "()()" : "");
      const host = new RegExp(source, `dg${flags}`);
      for (let sample = 0; sample < 4; sample++) {
        const input = Array.from({ length: random(9) }, () => alphabet[random(alphabet.length)]).join("");
        host.lastIndex = 0;
        const expected = host.exec(input)?.indices.flatMap((span) => span ?? [-1, -1]) ?? null;
        // V8 lets an empty match or a backreference stand inside a surrogate pair, which the specification does not.
        if (flags.includes("u") && input.includes("😀")) {
          if (/\\[12]/.test(source) || expected?.some((index) => input[index] === "\ude00")) continue;
        }
        expect(run(source, flags, input).spans, `/${source}/${flags} on ${JSON.stringify(input)}`).toEqual(expected);
        compared++;
      }
    }
    expect(compared).toBeGreaterThan(1400);
  });

  test.each([false, true])("folds case as the host does (unicode: %s)", (unicode) => {
    const all = Array.from({ length: unicode ? 0x1f000 : 0x10000 }, (_, code) => String.fromCodePoint(code));
    const cased = all.filter((character) => /\p{Changes_When_Casemapped}/u.test(character));
    const haystack = cased.join("");
    for (const character of cased) {
      const matches = haystack.match(new RegExp(character, unicode ? "giu" : "gi")).join("");
      expect(String.fromCodePoint(...caseVariants(character.codePointAt(0), unicode))).toBe(matches);
    }
  });

  test.each([
    ["(?i:a)b", "", "ABAb", ["Ab"]],
    ["(?-i:a)(?s:.)", "i", "A\na\n", ["a\n"]],
    ["(?:(?<x>a)|(?<x>b))\\k<x>", "", "abb", ["bb", undefined, "b"]],
    ["[\\q{abc|ab|}x]c", "v", "abc", ["abc"]],
    ["[[a-z]--[aeiou]]+", "v", "audio", ["d"]],
    ["[\\p{L}&&\\p{ASCII}]+", "v", "éab", ["ab"]],
    ["\\p{RGI_Emoji}", "v", "a👨‍👩‍👧b", ["👨‍👩‍👧"]],
    ["(?<=[\\q{AB}])c", "vi", "cabC", ["C"]],
    ["\\8\\07]{", "", "8\x07]{", ["8\x07]{"]],
    ["\\ude00", "u", "😀", undefined],
  ])("matches /%s/%s", (source, flags, input, expected) => {
    expect(exec(source, flags, input)).toEqual(expected);
  });

  test("keeps its backtracking off the host's stack", () => {
    expect(run("^(?:(a)|ab)*$", "", "ab".repeat(50_000)).spans).toEqual([0, 100_000, -1, -1]);
  });

  test("charges catastrophic backtracking as it goes", () => {
    expect(() => run("^(a+)+$", "", `${"a".repeat(50)}!`, 0, 1e6)).toThrow("out of steps");
  });

  test("searches for a leading run in linear time", () => {
    expect(run("\\s+$", "", `${" ".repeat(10_000)}x`).operations).toBeLessThan(30_000);
  });

  test("refuses a pattern that nests too deeply", () => {
    expect(() => run(`${"(".repeat(5000)}${")".repeat(5000)}`, "", "")).toThrow("Regular expression too large");
  });
});

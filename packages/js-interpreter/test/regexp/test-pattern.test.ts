import { expect, test } from "vitest";
import { testPattern } from "../../src/index.js";

test.each([
  ["^(?:[a-z]+)$", "v", "abc", true],
  ["^(?:[a-z]+)$", "v", "ab1", false],
  ["[(]", "v", "(", "invalid"],
  ["a", "x", "a", "invalid"],
  ["^(a+)+$", "", `${"a".repeat(40)}!`, "too-costly"],
])("testPattern of /%s/%s on %s", (source, flags, input, expected) => {
  expect(testPattern(source, flags, input, 100_000)).toBe(expected);
});

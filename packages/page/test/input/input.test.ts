// The answers are Chromium's, written by `pnpm --filter @stillpage/lab input:record`.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { play } from "../behaviour/tab.js";
import groups from "./groups.js";

describe.each(Object.entries(groups))("%s", (group, cases) => {
  const answers = JSON.parse(readFileSync(new URL(`answers/${group}.json`, import.meta.url), "utf8"));
  test.each(Object.entries(cases))("%s", (name, spec) => {
    expect(play("case", { ...spec, expected: answers[name] })).toEqual(answers[name]);
  });
});

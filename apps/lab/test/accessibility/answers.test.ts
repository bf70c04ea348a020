import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CASES } from "../../src/accessibility/cases.js";
import { stillpageOutline } from "../../src/accessibility/stillpage-outline.js";

const ANSWERS = JSON.parse(readFileSync(new URL("../../src/accessibility/answers.json", import.meta.url), "utf8"));

test.each(Object.keys(CASES))("the accessibility tree has Chromium's %s", (name) => {
  expect(stillpageOutline(`<!doctype html>${CASES[name]}`)).toEqual(ANSWERS[name]);
});

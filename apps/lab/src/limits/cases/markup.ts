import type { LimitCase } from "../case.js";

const DEPTH = 100_000;

export const MARKUP_CASES: readonly LimitCase[] = [
  { name: "markup/div", body: () => `${"<div>".repeat(DEPTH)}innermost`, shows: "innermost" },
];

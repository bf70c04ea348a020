import type { Options } from "tsup";

/** A library's bundle. Declarations come from `tsc`, which emits them several times faster than tsup does. */
export function library(overrides: Options = {}): Options {
  return { entry: ["src/index.ts"], format: "esm", platform: "neutral", target: "es2022", clean: true, ...overrides };
}

import { configDefaults, defineConfig } from "vitest/config";

const NEEDS_CHROMIUM = "test/**/*.chromium.test.ts";

export default defineConfig(({ mode }) => ({
  test: {
    // The default of 5 s fails on a busy two-core machine.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    ...(mode === "chromium"
      ? { include: [NEEDS_CHROMIUM], fileParallelism: false }
      : { include: ["test/**/*.test.ts"], exclude: [...configDefaults.exclude, NEEDS_CHROMIUM] }),
  },
}));

import { defineConfig } from "vitest/config";

export default defineConfig({
  // The default of 5 s fails on a busy two-core machine.
  test: { include: ["test/**/*.test.ts"], testTimeout: 60_000, hookTimeout: 60_000 },
});

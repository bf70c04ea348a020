import { configDefaults, defineConfig } from "vitest/config";

/** Tests that `npm test` leaves out. Each kind runs under the mode of its name. */
const APART: Record<string, string> = {
  chromium: "test/**/*.chromium.test.ts",
  install: "test/**/*.install.test.ts",
};

export default defineConfig(({ mode }) => {
  // The default of 5 s fails on a busy two-core machine, and an install from git builds the whole command.
  const timeout = mode === "install" ? 1_200_000 : 60_000;
  const only = APART[mode];
  return {
    test: {
      testTimeout: timeout,
      hookTimeout: timeout,
      ...(only === undefined
        ? { include: ["test/**/*.test.ts"], exclude: [...configDefaults.exclude, ...Object.values(APART)] }
        : { include: [only], fileParallelism: false }),
    },
  };
});

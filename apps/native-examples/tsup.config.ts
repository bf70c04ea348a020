import { defineConfig } from "tsup";

export default defineConfig({
  // A worker loads its code by file name, so the bootstrap and each job are entries of their own.
  entry: {
    index: "src/index.ts",
    "deep-stack-worker": "src/deep-stack/worker.ts",
    "compare-stacks": "src/tools/compare-stacks.ts",
    "render-job": "src/tools/render-job.ts",
    batch: "src/tools/batch.ts",
    "batch-worker": "src/batch/page-worker.ts",
  },
  format: "esm",
  platform: "node",
  target: "node20",
});

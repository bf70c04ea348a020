import { defineConfig } from "tsup";
import { writeNotices } from "../../config/notices.js";

// One module with no imports. For the browser platform, an import of one of Node's modules fails the build.
export default defineConfig({
  entry: { worker: "src/worker.ts" },
  format: "esm",
  platform: "browser",
  target: "es2022",
  noExternal: [/./],
  splitting: false,
  minifyWhitespace: true,
  minifySyntax: true,
  metafile: true,
  onSuccess: async () => writeNotices("esm"),
});

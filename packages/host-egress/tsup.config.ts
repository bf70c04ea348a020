import { writeNotices } from "../../config/notices.js";
import { library } from "../../config/tsup.library.js";

// Node scans a CommonJS file that a module imports for its exports. For these two, that took a quarter of the time to load the engine.
const BUNDLED = ["http-cache-semantics", "ipaddr.js"];

export default library({
  entry: ["src/index.ts", "src/node.ts"],
  external: [/^node:/],
  noExternal: BUNDLED,
  removeNodeProtocol: false,
  esbuildOptions(options) {
    options.mainFields = ["main"];
  },
  metafile: true,
  onSuccess: async () => writeNotices("esm"),
});

import { readFileSync, writeFileSync } from "node:fs";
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
  async onSuccess() {
    const notices = BUNDLED.map((name) => `${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8")}`);
    writeFileSync("dist/THIRD-PARTY-LICENSES.txt", notices.join("\n\n"));
  },
});

import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { defineConfig } from "tsup";

const WARM_UP = ["act", "src/start/warm-up.html", "fill", "#text", "a", "click", "label", "click", "button"];

// One CommonJS bundle, because Node 20 can cache the bytecode of a script but not of a module. What is imported
// dynamically is in it too, and runs only when it is needed. The MCP SDK and the relay have bundles of their own.
export default defineConfig({
  entry: {
    main: "src/main.ts",
    run: "src/run.ts",
    "mcp-server": "src/mcp/server/main.ts",
    relay: "src/mcp/relay/main.ts",
    "save-code-cache": "src/start/save-code-cache.ts",
  },
  format: "cjs",
  outExtension: () => ({ js: ".js" }),
  platform: "node",
  target: "node20",
  noExternal: [/./],
  clean: true,
  removeNodeProtocol: false,
  // Names stay, so that an internal error's stack can be read.
  minifyWhitespace: true,
  minifySyntax: true,
  esbuildOptions(options) {
    options.supported = { "dynamic-import": false };
    options.lineLimit = 200;
  },
  async onSuccess() {
    writeFileSync("dist/package.json", '{ "type": "commonjs" }\n');
    // esbuild escapes what is not ASCII everywhere but in regular expressions and comments.
    const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
    writeFileSync("dist/run.js", readFileSync("dist/run.js", "utf8").replace(/[\x80-\uffff]/g, escaped));
    execFileSync(process.execPath, ["dist/save-code-cache.js", ...WARM_UP], { stdio: "ignore" });
    rmSync("dist/save-code-cache.js");
  },
});

import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { defineConfig, type Options } from "tsup";
import { writeNotices } from "../../config/notices.js";

const WARM_UP = ["act", "src/start/warm-up.html", "fill", "#text", "a", "click", "label", "click", "button"];

/** Slow to load, and imported by Commander for a feature that the command does not use. */
const SELDOM_USED = /^node:child_process$/;

/** Loads such a module when one of its exports is first read. */
const loadOnFirstUse: NonNullable<Options["esbuildPlugins"]>[number] = {
  name: "load-on-first-use",
  setup(build) {
    build.onResolve({ filter: SELDOM_USED }, ({ path, namespace, resolveDir }) =>
      namespace === "lazy" ? undefined : { path, namespace: "lazy", pluginData: resolveDir },
    );
    build.onLoad({ filter: /./, namespace: "lazy" }, ({ path, pluginData }) => ({
      resolveDir: pluginData,
      // On the prototype, because that is all that esbuild's wrapper for an import keeps without listing the keys.
      contents: `module.exports = Object.create(new Proxy({}, {
        get: (_, key) => (key === "__esModule" ? undefined : require("${path}")[key]),
      }));`,
    }));
  },
};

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
  metafile: true,
  removeNodeProtocol: false,
  // Names stay, so that an internal error's stack can be read.
  minifyWhitespace: true,
  minifySyntax: true,
  esbuildPlugins: [loadOnFirstUse],
  esbuildOptions(options) {
    options.supported = { "dynamic-import": false };
    options.lineLimit = 200;
  },
  async onSuccess() {
    writeNotices("cjs");
    writeFileSync("dist/package.json", '{ "type": "commonjs" }\n');
    // esbuild escapes what is not ASCII everywhere but in regular expressions and comments.
    const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
    const code = readFileSync("dist/run.js", "utf8").replace(/[\x80-\uffff]/g, escaped);
    // Wrapped here, since to join the parts at each start would copy megabytes.
    writeFileSync("dist/run.js", `(function (module, exports, require) {${code}\n})`);
    execFileSync(process.execPath, ["dist/save-code-cache.js", ...WARM_UP], { stdio: "ignore" });
    rmSync("dist/save-code-cache.js");
  },
});

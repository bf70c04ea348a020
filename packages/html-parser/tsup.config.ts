import { readFileSync } from "node:fs";
import type { Options } from "tsup";
import { bundling, library } from "../../config/tsup.library.js";

const DEPENDENCIES = ["@exodus/bytes", "entities", "html-encoding-sniffer", "parse5"];

const encodings: NonNullable<Options["esbuildPlugins"]>[number] = {
  name: "encodings",
  setup(build) {
    // Finding nothing on `globalThis`, it decodes in JavaScript, alike on every host. UTF-8 is left to the host.
    build.onLoad({ filter: /@exodus.bytes.fallback.platform\.js$/ }, () => ({
      contents: `export * from "./platform.native.js";
        export const nativeEncoder = new TextEncoder();
        export const nativeDecoder = new TextDecoder("utf-8", { ignoreBOM: true });`,
    }));
    // V8 passes over one string far faster than over the 20,000 lines of the multi-byte tables as a literal.
    build.onLoad({ filter: /\.json$/ }, ({ path }) => ({
      contents: `module.exports = JSON.parse(${JSON.stringify(JSON.stringify(JSON.parse(readFileSync(path, "utf8"))))});`,
    }));
  },
};

export default library({
  ...bundling(DEPENDENCIES, ["globalThis", "SharedArrayBuffer", "TransformStream"]),
  esbuildPlugins: [encodings],
});

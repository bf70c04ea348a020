import type { Options } from "tsup";
import { writeNotices } from "./notices.js";

/**
 * esbuild escapes what is not ASCII everywhere but in regular expressions and comments. One such character has V8 keep
 * the whole source at two bytes a character.
 */
export function asAscii(code: string): string {
  return code.replace(/[\x80-\uffff]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** A library's bundle. Declarations come from `tsc`, which emits them several times faster than tsup does. */
export function library(overrides: Options = {}): Options {
  return {
    entry: ["src/index.ts"],
    format: "esm",
    platform: "neutral",
    target: "es2022",
    clean: true,
    plugins: [{ name: "ascii", renderChunk: (code) => ({ code: asAscii(code) }) }],
    ...overrides,
  };
}

/**
 * The options that put dependencies in a library's bundle, and their licences beside it. Node takes a millisecond or two
 * to find, read and link each file, and first scans one in CommonJS for its exports. The engine's dependencies are 70 files.
 *
 * @param absent Host globals that the dependencies look for, or use in code that we never call. The engine may not
 * use them, so the bundle is made for a host that lacks them.
 */
export function bundling(dependencies: string[], absent: readonly string[] = []): Options {
  return {
    noExternal: dependencies,
    define: Object.fromEntries(absent.map((name) => [name, name === "globalThis" ? "{}" : "undefined"])),
    esbuildOptions(options) {
      options.mainFields = ["module", "main"];
    },
    metafile: true,
    onSuccess: async () => writeNotices("esm"),
  };
}

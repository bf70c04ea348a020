import { defineConfig } from "tsup";

export default defineConfig({
  entry: ["src/main.ts"],
  format: "esm",
  platform: "node",
  target: "node20",
  // One bundle starts several times faster than a tree of modules. What few runs need stays in chunks of its own.
  noExternal: [/./],
  splitting: true,
  clean: true,
  removeNodeProtocol: false,
  // Names stay, so that an internal error's stack can be read.
  minifyWhitespace: true,
  minifySyntax: true,
  banner: {
    js: 'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);',
  },
});

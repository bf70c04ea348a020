// Each framework's own compiler, as an esbuild plug-in. They are slow to load, so each is imported when it is needed.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join, normalize } from "node:path";
import type { TransformOptions } from "@babel/core";
import type { BuildOptions, Plugin } from "esbuild";

function transforming(filter: RegExp, transform: (source: string, path: string) => string | Promise<string>): Plugin {
  return {
    name: filter.source,
    setup: (build) =>
      build.onLoad({ filter }, async ({ path }) => ({ contents: await transform(readFileSync(path, "utf8"), path) })),
  };
}

async function babel(source: string, filename: string, options: TransformOptions): Promise<string> {
  const { transformAsync } = await import("@babel/core");
  const settings = { filename, babelrc: false, configFile: false, compact: true };
  return (await transformAsync(source, { ...settings, ...options }))?.code ?? "";
}

async function vue(): Promise<BuildOptions> {
  const { parse, compileScript } = await import("vue/compiler-sfc");
  const compile = (source: string, filename: string) =>
    compileScript(parse(source, { filename }).descriptor, {
      id: basename(filename),
      inlineTemplate: true,
      isProd: true,
    });
  return {
    plugins: [transforming(/\.vue$/, (source, path) => compile(source, path).content)],
    define: { __VUE_OPTIONS_API__: "true", __VUE_PROD_DEVTOOLS__: "false" },
  };
}

async function svelte(): Promise<BuildOptions> {
  const { compile, compileModule } = await import("svelte/compiler");
  return {
    conditions: ["svelte", "production"],
    plugins: [
      transforming(/\.svelte$/, (source, filename) => compile(source, { filename, css: "injected" }).js.code),
      transforming(/\.svelte\.js$/, (source, filename) => compileModule(source, { filename }).js.code),
    ],
  };
}

async function solid(): Promise<BuildOptions> {
  const presets = [createRequire(import.meta.url).resolve("babel-preset-solid")];
  return { plugins: [transforming(/\.jsx$/, (source, path) => babel(source, path, { presets }))] };
}

/** The package's own declarations do not resolve under NodeNext. */
interface Ngc {
  readConfiguration(path: string): { rootNames: string[]; options: object };
  createCompilerHost(settings: { options: object }): object;
  performCompilation(settings: { rootNames: string[]; options: object; host: object }): { diagnostics: object[] };
  formatDiagnostics(diagnostics: object[]): string;
}

/** Ahead of time, as Angular's own builder does it: `ngc` for the application, then the linker for the libraries. */
async function angular(folder: string): Promise<BuildOptions> {
  const ngc = (await import("@angular/compiler-cli")) as unknown as Ngc;
  const { default: linker } = await import("@angular/compiler-cli/linker/babel");
  const { rootNames, options } = ngc.readConfiguration(join(folder, "tsconfig.json"));
  const emitted = new Map<string, string>();
  const host = Object.assign(ngc.createCompilerHost({ options }), {
    writeFile: (path: string, text: string) => void emitted.set(normalize(path.replace(/js$/, "ts")), text),
  });
  const { diagnostics } = ngc.performCompilation({ rootNames, options, host });
  if (diagnostics.length > 0) throw new Error(ngc.formatDiagnostics(diagnostics));
  const link = (source: string, path: string) =>
    source.includes("ɵɵngDeclare") ? babel(source, path, { plugins: [linker] }) : source;
  return {
    plugins: [transforming(/\.ts$/, (source, path) => emitted.get(path) ?? source), transforming(/\.mjs$/, link)],
    define: { ngDevMode: "false", ngJitMode: "false", ngServerMode: "false" },
    // Zone.js cannot follow a native `await`.
    supported: { "async-await": false },
  };
}

const COMPILERS: Partial<Record<string, (folder: string) => Promise<BuildOptions>>> = { vue, svelte, solid, angular };

export async function compilerOptions(name: string, folder: string): Promise<BuildOptions> {
  return (await COMPILERS[name]?.(folder)) ?? {};
}

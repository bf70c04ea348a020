import type { Options } from "tsup";

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

/**
 * Runs a bundled module when one of its functions is first called, for those that build tables as they load and that
 * few pages need. The engine is synchronous, so it cannot import them later itself.
 *
 * @param functions For each module, the functions and classes that the source imports. Their properties are not passed on.
 */
export function deferring(functions: Record<string, readonly string[]>): Plugin {
  const standIn = (path: string, name: string): string => `let real_${name};
    export function ${name}(...args) {
      real_${name} ??= require(${JSON.stringify(path)}).${name};
      return new.target ? new real_${name}(...args) : real_${name}(...args);
    }`;
  return {
    name: "deferring",
    setup(build) {
      // The stand-ins require a second module that names what is used, so that the rest is still shaken out.
      build.onResolve({ filter: /^[^.]/ }, ({ path, namespace, resolveDir }) =>
        Object.hasOwn(functions, path) && namespace !== "used"
          ? { path, namespace: namespace === "deferred" ? "used" : "deferred", pluginData: resolveDir }
          : undefined,
      );
      build.onLoad({ filter: /./, namespace: "deferred" }, ({ path, pluginData }) => ({
        resolveDir: pluginData,
        contents: functions[path].map((name) => standIn(path, name)).join("\n"),
      }));
      build.onLoad({ filter: /./, namespace: "used" }, ({ path, pluginData }) => ({
        resolveDir: pluginData,
        contents: `export { ${functions[path].join(", ")} } from ${JSON.stringify(path)};`,
      }));
    },
  };
}

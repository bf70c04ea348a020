import { createHash } from "node:crypto";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
} from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type BuildOptions, build } from "esbuild";
import { compilerOptions } from "./compilers.js";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const APPS = join(ROOT, "apps");
const CACHE = join(ROOT, "node_modules", ".cache", "bundles");

export interface Bundle {
  /** Holds `index.html`, `main.js` and what they load. */
  readonly folder: string;
  /** A Node module that renders pages, for the applications that have one. */
  readonly server: string | null;
}

function hashOfSources(): string {
  const hash = createHash("sha256").update(readFileSync(join(ROOT, "package.json")));
  for (const folder of [join(ROOT, "src"), APPS]) {
    const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) => /\.\w+$/.test(file));
    for (const file of files.sort()) hash.update(file).update(readFileSync(join(folder, file)));
  }
  return hash.digest("hex").slice(0, 16);
}

async function buildInto(out: string, name: string): Promise<void> {
  const source = join(APPS, name);
  const find = (stem: string) => readdirSync(source).find((file) => file.startsWith(`${stem}.`));
  const options: BuildOptions = {
    absWorkingDir: source,
    bundle: true,
    minify: true,
    format: "esm",
    jsx: "automatic",
    conditions: ["production", "module"],
    loader: { ".png": "dataurl", ".html": "text" },
    logLevel: "error",
  };
  await build({
    ...options,
    entryPoints: [`./${find("main")}`],
    outdir: join(out, "public"),
    splitting: true,
    ...(await compilerOptions(name, source)),
  });
  copyFileSync(join(find("index") ? source : join(APPS, "common"), "index.html"), join(out, "public", "index.html"));
  const server = find("server");
  if (server) {
    await build({
      ...options,
      entryPoints: [server],
      outfile: join(out, "server.cjs"),
      platform: "node",
      format: "cjs",
    });
  }
}

/** A production build of the application in `apps/NAME`, made once for each state of the sources. */
export async function bundleApp(name: string): Promise<Bundle> {
  const out = join(CACHE, `${name}.${hashOfSources()}`);
  if (!existsSync(out)) {
    mkdirSync(CACHE, { recursive: true });
    const draft = mkdtempSync(join(CACHE, "draft-"));
    try {
      await buildInto(draft, name);
      // Another process may have got there first.
      if (!existsSync(out)) renameSync(draft, out);
    } finally {
      rmSync(draft, { recursive: true, force: true });
    }
    const stale = readdirSync(CACHE).filter((entry) => entry.startsWith(`${name}.`) && join(CACHE, entry) !== out);
    for (const entry of stale) rmSync(join(CACHE, entry), { recursive: true, force: true });
  }
  const server = join(out, "server.cjs");
  return { folder: join(out, "public"), server: existsSync(server) ? server : null };
}

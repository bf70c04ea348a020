// Builds dist/standard and dist/advanced, or the one that an argument or STILLPAGE_PROFILE names.
// Usage: tsx build/main.ts [--zip] [PROFILE]
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { build } from "esbuild";
import { zipSync } from "fflate";
import { manifestOf, PROFILES, type Profile } from "./manifest.js";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));

/** Nothing is minified, so that a reviewer can read what ships. */
async function bundle(profile: Profile, outdir: string): Promise<void> {
  rmSync(outdir, { recursive: true, force: true });
  await build({
    absWorkingDir: ROOT,
    entryPoints: {
      worker: `src/worker/${profile}.ts`,
      page: "src/content/page.ts",
      takeover: "src/content/takeover.ts",
      panel: "src/panel/main.ts",
    },
    outdir,
    bundle: true,
    format: "iife",
    target: "chrome140",
    conditions: ["@stillpage/source"],
  });
  cpSync(join(ROOT, "static"), outdir, { recursive: true });
  cpSync(join(ROOT, "../../LICENSE"), join(outdir, "LICENSE"));
  cpSync(
    join(ROOT, "../../packages/page-driver/node_modules/dom-accessibility-api/LICENSE.md"),
    join(outdir, "LICENSE.dom-accessibility-api"),
  );
  writeFileSync(join(outdir, "manifest.json"), `${JSON.stringify(manifestOf(profile, version), null, 2)}\n`);
}

function zip(folder: string, path: string): void {
  const files = readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]);
  writeFileSync(path, zipSync(Object.fromEntries(files)));
  console.log(path);
}

const { values, positionals } = parseArgs({ options: { zip: { type: "boolean" } }, allowPositionals: true });
const wanted = positionals[0] ?? process.env.STILLPAGE_PROFILE;
const chosen = PROFILES.filter((profile) => !wanted || profile === wanted);
if (chosen.length === 0) throw new Error(`There is no profile ${wanted}. There are: ${PROFILES.join(", ")}`);
for (const profile of chosen) {
  const folder = join(ROOT, "dist", profile);
  await bundle(profile, folder);
  if (values.zip) zip(folder, join(ROOT, "dist", `stillpage-${profile}.zip`));
}

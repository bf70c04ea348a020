import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** A bundled file's package: one from a registry, or a library of the workspace. */
const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+|^(?:\.\.\/)+packages\/[^/]+/;

const NOTICES = join("dist", "NOTICES.txt");
const RULE = `\n\n${"-".repeat(80)}\n\n`;

/** NAME.txt there has the notices of code in that package which its own licence file leaves out. Builds run in a package's folder. */
const SUPPLEMENTS = join("..", "..", "config", "notices");

/** A library of the workspace passes on the notices of what it has bundled itself. */
function noticesOf(folder: string): string[] {
  const read = (file: string): string => readFileSync(join(folder, file), "utf8").trim();
  const { name, version, license } = JSON.parse(read("package.json"));
  const texts = readdirSync(folder)
    .filter((file) => /^(?:licen[cs]e|notice|copying)/i.test(file))
    .map(read);
  const supplement = join(SUPPLEMENTS, `${name}.txt`);
  if (existsSync(supplement)) texts.push(readFileSync(supplement, "utf8").trim());
  const own = [`${name} ${version} (${license})`, ...texts].join("\n\n");
  if (!name.startsWith("@stillpage/")) return [own];
  return [...(texts.length > 0 ? [own] : []), ...(existsSync(join(folder, NOTICES)) ? read(NOTICES).split(RULE) : [])];
}

/** A bundle drops the licences of what is in it. This gathers them in dist/NOTICES.txt, from tsup's `metafile`, and removes that. */
export function writeNotices(format: "cjs" | "esm"): void {
  const metafile = join("dist", `metafile-${format}.json`);
  const inputs = Object.keys(JSON.parse(readFileSync(metafile, "utf8")).inputs);
  const folders = new Set(inputs.flatMap((path) => PACKAGE_FOLDER.exec(path)?.[0] ?? []));
  const notices = [...folders].filter((folder) => existsSync(join(folder, "package.json"))).flatMap(noticesOf);
  writeFileSync(NOTICES, `${[...new Set(notices)].sort().join(RULE)}\n`);
  rmSync(metafile);
}

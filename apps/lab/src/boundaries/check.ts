import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { findForbiddenGlobals } from "./globals.js";
import { type FileLocation, findForbiddenImports } from "./imports.js";
import { ParsedFile } from "./parsed-file.js";
import { PACKAGE_RULES, type PackageRule } from "./rules.js";

const CODE_FILE = /(?<!\.d)\.[cm]?[jt]s$/;

export interface BoundaryReport {
  filesChecked: number;
  /** One line each: `path:line: what is wrong`. */
  breaches: string[];
}

/** Checks the source of every package under `root`, and the built bundle of every engine package. */
export function checkWorkspace(root: string): BoundaryReport {
  const report: BoundaryReport = { filesChecked: 0, breaches: [] };
  for (const packageFolder of packageFolders(root)) {
    const rule = PACKAGE_RULES[packageFolder];
    if (rule === undefined) {
      report.breaches.push(`${packageFolder}: has no entry in the boundary rules`);
      continue;
    }
    const sources = codeFiles(root, `${packageFolder}/src`);
    const bundles = rule.engine ? codeFiles(root, `${packageFolder}/dist`) : [];
    if (rule.engine && sources.length > 0 && bundles.length === 0) {
      report.breaches.push(`${packageFolder}: has no bundle to check; run npm run build`);
    }
    for (const path of [...sources, ...bundles]) {
      report.filesChecked++;
      report.breaches.push(...checkFile(readFileSync(join(root, path), "utf8"), { packageFolder, path }, rule));
    }
  }
  return report;
}

function checkFile(text: string, where: FileLocation, rule: PackageRule): string[] {
  const file = new ParsedFile(text);
  return [...findForbiddenImports(file, where, rule), ...(rule.engine ? findForbiddenGlobals(file) : [])]
    .sort((a, b) => a.node.pos - b.node.pos)
    .map(({ node, message }) => `${where.path}:${file.lineOf(node)}: ${message}`);
}

function packageFolders(root: string): string[] {
  return ["packages", "apps"]
    .flatMap((group) => listFolder(root, group, false))
    .filter((folder) => existsSync(join(root, folder, "package.json")));
}

function codeFiles(root: string, folder: string): string[] {
  return listFolder(root, folder, true).filter((path) => CODE_FILE.test(path));
}

function listFolder(root: string, folder: string, recursive: boolean): string[] {
  if (!existsSync(join(root, folder))) return [];
  const names = readdirSync(join(root, folder), { recursive, encoding: "utf8" });
  return names.map((name) => `${folder}/${name.replaceAll(sep, "/")}`).sort();
}

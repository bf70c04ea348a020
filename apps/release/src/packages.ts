import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

export interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly private?: boolean;
  readonly publishConfig?: { readonly exports: Readonly<Record<string, { readonly types: string }>> };
}

export interface Package {
  readonly folder: string;
  readonly manifest: Manifest;
  /** What a user imports, each with the path of its declarations. */
  readonly entries: readonly { readonly specifier: string; readonly types: string }[];
}

function packageIn(folder: string): Package {
  const manifest: Manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const entries = Object.entries(manifest.publishConfig?.exports ?? {}).map(([path, { types }]) => ({
    specifier: manifest.name + path.slice(1),
    types: join(folder, types),
  }));
  return { folder, manifest, entries };
}

export function publishedPackages(root = ROOT): Package[] {
  return ["packages", "apps"]
    .flatMap((group) => readdirSync(join(root, group)).map((name) => join(root, group, name)))
    .filter((folder) => existsSync(join(folder, "package.json")))
    .map(packageIn)
    .filter(({ manifest }) => !manifest.private);
}

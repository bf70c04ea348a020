import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "../../../packages/host-egress/test/support/server.js";
import { publishedPackages, ROOT } from "../src/packages.js";
import { checkExamples } from "./support/examples.js";

const packages = publishedPackages();
const libraries = packages.filter(({ entries }) => entries.length > 0);

describe.each(libraries.map((library) => [library.manifest.name, library]))("%s", (_, library) => {
  test("publishes the entries that the workspace uses, and no pattern", () => {
    const { exports, publishConfig } = library.manifest;
    const built = Object.entries(exports).map(([path, { "@stillpage/source": _, ...rest }]) => [path, rest]);
    expect(publishConfig.exports).toEqual(Object.fromEntries(built));
    expect(JSON.stringify(exports)).not.toContain("*");
    for (const entry of Object.values(exports))
      expect(existsSync(join(library.folder, entry.default)), entry.default).toBe(true);
  });

  test("has a README whose examples print what they say", async () => {
    const folder = scratchFolder();
    symlinkSync(fileURLToPath(new URL("../node_modules", import.meta.url)), join(folder, "node_modules"), "junction");
    await checkExamples(library, folder);
  });
});

// Changesets sees the libraries as the command's devDependencies, and so would not release it for their sake.
test("a pending release of a library comes with one of the command, which bundles it", () => {
  const folder = join(ROOT, ".changeset");
  const heads = readdirSync(folder).map(
    (name) => /^---(.*?)^---/ms.exec(readFileSync(join(folder, name), "utf8"))?.[1] ?? "",
  );
  const named = heads.join().match(/@stillpage\/[\w-]+/g) ?? [];
  expect(packages.map(({ manifest }) => manifest.name)).toEqual(expect.arrayContaining(named));
  expect(named.includes("@stillpage/cli")).toBe(named.length > 0);
});

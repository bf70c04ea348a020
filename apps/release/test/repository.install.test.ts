import { readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { scratchFolder } from "../../../packages/host-egress/test/support/server.js";
import { publishedPackages, ROOT } from "../src/packages.js";
import { run } from "./support/examples.js";
import { checkCommand, repositoryAt } from "./support/user.js";

const CHANGESET = createRequire(join(ROOT, "package.json")).resolve("@changesets/cli/bin.js");

test("the command works when it is installed from a git+file: URL", async () => {
  const repository = await repositoryAt(scratchFolder());
  await checkCommand(scratchFolder(), `git+${pathToFileURL(repository)}`, "stillpage/apps/cli/dist");
});

test("a changeset moves the version of the package that it names, and no other", async () => {
  const repository = await repositoryAt(scratchFolder());
  symlinkSync(join(ROOT, "node_modules"), join(repository, "node_modules"), "junction");
  const pending = join(repository, ".changeset");
  for (const name of readdirSync(pending)) if (name.endsWith(".md")) rmSync(join(pending, name));
  writeFileSync(join(pending, "fix.md"), '---\n"@stillpage/cdp-facade": patch\n---\n\nA fix.\n');
  await run(repository, process.execPath, CHANGESET, "version");
  const before = publishedPackages();
  const moved = publishedPackages(repository).filter(
    ({ manifest }, n) => manifest.version !== before[n].manifest.version,
  );
  expect(moved.map(({ manifest }) => manifest.name)).toEqual(["@stillpage/cdp-facade"]);
});

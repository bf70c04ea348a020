import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { publishedPackages, ROOT } from "../src/packages.js";
import { checkExamples, examplesOf, run } from "./support/examples.js";
import { checkCommand, project } from "./support/user.js";

const TSC = createRequire(import.meta.url).resolve("typescript/bin/tsc");
const { packageManager } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));

const packages = publishedPackages();
const libraries = packages.filter(({ entries }) => entries.length > 0);
const named = (list) => list.map((each) => [each.manifest.name, each]);
const outside = mkdtempSync(join(tmpdir(), "stillpage-"));
const tarballOf = ({ manifest }) => join(outside, `${basename(manifest.name)}.tgz`);
const userOf = ({ manifest }, kind) => join(outside, kind, basename(manifest.name));

// Nothing is hoisted, so a package that imports what it does not declare fails here.
beforeAll(async () => {
  for (const each of packages) await run(each.folder, "pnpm", "pack", "--out", tarballOf(each));
  const overrides = Object.fromEntries(libraries.map((each) => [each.manifest.name, `file:${tarballOf(each)}`]));
  const depending = (names) => ({ dependencies: Object.fromEntries(names.map((name) => [name, overrides[name]])) });
  for (const library of libraries) {
    project(userOf(library, "alone"), depending([library.manifest.name]));
    project(
      userOf(library, "example"),
      depending(
        examplesOf(library)
          .join()
          .match(/@stillpage\/[\w-]+/g),
      ),
    );
  }
  const workspace = { packages: ["alone/*", "example/*"], overrides, hoist: false, engineStrict: true };
  writeFileSync(join(project(outside, { packageManager }), "pnpm-workspace.yaml"), JSON.stringify(workspace));
  await run(outside, "pnpm", "install", "--no-frozen-lockfile", "--prefer-offline");
});

afterAll(() => rmSync(outside, { recursive: true, force: true }));

test.each(named(packages))("%s passes publint", async (_, each) => {
  const tarball = new Uint8Array(readFileSync(tarballOf(each))).buffer;
  const { messages, pkg } = await publint({ pack: { tarball }, level: "warning" });
  expect(messages.map((message) => formatMessage(message, pkg))).toEqual([]);
  expect(pkg).toMatchObject({ license: "MIT", exports: expect.anything(), engines: { node: ">=20.19" } });
});

describe.each(named(libraries))("%s, from its tarball", (name, library) => {
  test("has its licence, loads alone, and has types that need nothing else", async () => {
    const folder = userOf(library, "alone");
    expect(readFileSync(join(folder, "node_modules", name, "LICENSE"), "utf8")).toMatch(/^MIT License/);
    const source = library.entries.map(({ specifier }, n) => `export * as entry${n} from "${specifier}";`).join("\n");
    writeFileSync(join(folder, "use.js"), source);
    await run(folder, process.execPath, "use.js");
    writeFileSync(join(folder, "check.ts"), source);
    // Whoever uses an entry for Node has Node's types.
    const isForNode = library.entries.some(({ specifier }) => specifier.endsWith("/node"));
    const types = isForNode ? ["--typeRoots", join(ROOT, "node_modules", "@types"), "--types", "node"] : [];
    await run(
      folder,
      process.execPath,
      TSC,
      ...types,
      "--noEmit",
      "--strict",
      "--module",
      "nodenext",
      "--target",
      "es2023",
      "--skipDefaultLibCheck",
      "check.ts",
    );
  });

  test("has no dependency that its code and its types do without", () => {
    const dist = join(userOf(library, "alone"), "node_modules", name, "dist");
    const files = readdirSync(dist, { recursive: true }).filter((file) => /\.[jt]s$/.test(file));
    const text = files.map((file) => readFileSync(join(dist, file), "utf8")).join();
    const unused = Object.keys(library.manifest.dependencies ?? {}).filter((each) => !text.includes(`from "${each}`));
    expect(unused).toEqual([]);
  });

  test("runs its README's examples", () => checkExamples(library, userOf(library, "example")));
});

test("the command works from its tarball", async () => {
  const command = packages.find(({ manifest }) => manifest.name === "@stillpage/cli");
  await checkCommand(userOf(command, "command"), tarballOf(command), "@stillpage/cli/dist");
});

import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { ROOT } from "../../src/packages.js";
import { run } from "./examples.js";

/** Gives the folder. */
export function project(folder: string, manifest = {}) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, type: "module", ...manifest }));
  return folder;
}

/** The checkout as it stands, without what git ignores, committed to a new repository. */
export async function repositoryAt(folder: string) {
  const files = (await run(ROOT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard")).split("\0");
  for (const file of files)
    if (file !== "" && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(folder, file));
  await run(folder, "git", "init", "--quiet", "--initial-branch=main");
  await run(folder, "git", "add", "--all");
  await run(
    folder,
    "git",
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.com",
    "commit",
    "--quiet",
    "--no-gpg-sign",
    "--message=Copy",
  );
  return folder;
}

/** Installs the command with npm into an empty folder, and has it do its main job there. */
export async function checkCommand(folder: string, source: string, distInPackage: string) {
  await run(project(folder), "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", source);
  const stillpage = (...args) => run(folder, "npm", "exec", "--no", "--", "stillpage", ...args);
  cpSync(join(ROOT, "examples", "delete-project.html"), join(folder, "a page.html"));
  const { records } = JSON.parse(await stillpage("act", "a page.html", "click", "label", "click", "button"));
  expect(records).toMatchObject([{ state: "held", method: "POST", fields: [["confirm", "on"]] }]);
  writeFileSync(join(folder, "hello.html"), '<h1 id=h></h1><script>h.textContent = "Hello"</script>');
  expect(await stillpage("read", "hello.html")).toBe("# Hello\n");
  expect(await stillpage("pair", "--pairing-file", "pairing.json")).toMatch(/^[0-9a-f]{64}\n$/);

  const dist = join(folder, "node_modules", distInPackage);
  expect(readdirSync(dist)).toContain("mcp-server.js");
  const notices = readFileSync(join(dist, "NOTICES.txt"), "utf8");
  for (const name of ["acorn", "parse5", "notmasteryet", "Bolkhovityanov", "fast-uri"]) expect(notices).toContain(name);
}

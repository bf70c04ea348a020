// Compares the built packages with the reports in api/. With --exact an addition fails too, and --write replaces the reports.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { apiChanges } from "./api-changes.js";
import { apiReports } from "./api-report.js";
import { publishedPackages } from "./packages.js";

const { values: flags } = parseArgs({ options: { write: { type: "boolean" }, exact: { type: "boolean" } } });

for (const [name, report] of apiReports(publishedPackages().filter(({ entries }) => entries.length > 0))) {
  const file = new URL(`../api/${name.replace("@stillpage/", "")}.txt`, import.meta.url);
  const isNew = !existsSync(file);
  const { breaking, added } = apiChanges(isNew ? "" : readFileSync(file, "utf8"), report);
  console.log([`${name}: ${breaking.length} breaking, ${added.length} added`, ...breaking].join("\n  "));
  if (flags.write) writeFileSync(file, report);
  else if (breaking.length > 0 || isNew || (flags.exact && added.length > 0)) process.exitCode = 1;
}

if (process.exitCode)
  console.error("The public API has changed. If that is meant, run npm run api:write and add a changeset.");

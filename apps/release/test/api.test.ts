import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../../../packages/host-egress/test/support/server.js";
import { apiChanges } from "../src/api-changes.js";
import { apiReports } from "../src/api-report.js";

const API = `interface Hidden { size: number }
declare class Handle { inner: number }
declare class Base { inherited(): void }
declare class Tab extends Base { private secret; close(): void }
export interface Options { url: string; hidden?: Hidden }
/** Opens. */
export declare function open(options: Options): Handle;
export { Tab };`;

function reportOf(text) {
  const folder = scratchFolder();
  const types = join(folder, "index.d.ts");
  writeFileSync(types, text);
  return apiReports([{ folder, manifest: { name: "a" }, entries: [{ specifier: "a", types }] }]).get("a");
}

const changesAfter = (from, to) => apiChanges(reportOf(API), reportOf(API.replace(from, to)));

test.each([
  ["export declare function", "declare function", "- a exports open"],
  ["export { Tab }", "export type { Tab }", "- a exports Tab at run time"],
  ["options: Options", "options: Options, more: string", "- function open(options: Options): Handle"],
  ["close(): void", "", "- class Tab { close(): void }"],
  ["inherited(): void", "", "- class Base { inherited(): void }"],
  ["size: number", "size: string", "- interface Hidden { size: number }"],
  ["url: string;", "url: string; readonly token: string;", "+ interface Options { readonly token: string }"],
])("changing %j to %j is breaking", (from, to, line) => {
  expect(changesAfter(from, to).breaking).toContain(line);
});

test.each([
  ["url: string;", "url: string; readonly token?: string;", 1],
  ["close(): void", "close(): void; reload(): void", 1],
  ["/** Opens. */", "export interface More { needed: 1 }", 3],
  ["Opens.", "Opens a tab.", 0],
  ["private secret", "private other", 0],
  ["inner: number", "", 0],
])("changing %j to %j is not breaking", (from, to, additions) => {
  const { breaking, added } = changesAfter(from, to);
  expect([breaking, added.length]).toEqual([[], additions]);
});

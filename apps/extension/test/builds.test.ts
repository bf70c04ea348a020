import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { PAGE_METHODS } from "@stillpage/page-driver/cdp";
import { EXTENSION_ID } from "@stillpage/page-driver/relay";
import { expect, test } from "vitest";

const folderOf = (profile) => new URL(`../dist/${profile}/`, import.meta.url);
const read = (profile, name) => readFileSync(new URL(name, folderOf(profile)), "utf8");
const everything = (profile) =>
  readdirSync(folderOf(profile))
    .map((name) => read(profile, name))
    .join("\n");

const PERMISSIONS = ["sidePanel", "scripting", "storage", "alarms"];
const PROTOCOL_METHOD =
  /["'`](?:Accessibility|DOM\w*|Page|Input|Overlay|Runtime|Network|Fetch|Storage|Target)\.[a-z]\w+/g;

test.each([
  ["standard", "Stillpage", PERMISSIONS],
  ["advanced", "Stillpage Advanced", [...PERMISSIONS, "debugger"]],
])("X1 the %s manifest is pinned", (profile, name, permissions) => {
  const { key, description, version, icons, action, ...rest } = JSON.parse(read(profile, "manifest.json"));
  expect(rest).toEqual({
    manifest_version: 3,
    name,
    minimum_chrome_version: "140",
    background: { service_worker: "worker.js" },
    side_panel: { default_path: "panel.html" },
    permissions,
    optional_host_permissions: ["https://*/*", "http://localhost/*", "http://127.0.0.1/*", "http://[::1]/*"],
    externally_connectable: { ids: [] },
    content_security_policy: { extension_pages: "default-src 'self'; connect-src ws://127.0.0.1:*" },
  });
  const digits = createHash("sha256").update(Buffer.from(key, "base64")).digest("hex").slice(0, 32);
  expect(digits.replace(/./g, (digit) => "abcdefghijklmnop"[Number.parseInt(digit, 16)])).toBe(EXTENSION_ID);
});

test("X1 the Standard build has no debugger permission, no use of it and no protocol method", () => {
  const signs = ['"debugger"', "chrome.debugger", ...PAGE_METHODS];
  const [standard, advanced] = [everything("standard"), everything("advanced")];
  expect(signs.filter((sign) => standard.includes(sign))).toEqual([]);
  expect(standard.match(PROTOCOL_METHOD)).toBeNull();
  expect(signs.filter((sign) => advanced.includes(sign))).toEqual(signs);
});

test("C1 the Advanced build names no protocol method but the fixed list and three events", () => {
  const named = new Set(
    everything("advanced")
      .match(PROTOCOL_METHOD)
      .map((quoted) => quoted.slice(1)),
  );
  const events = ["Page.downloadWillBegin", "Page.javascriptDialogOpening", "Page.windowOpen"];
  expect([...named].sort()).toEqual([...PAGE_METHODS, ...events].sort());
});

test("X1 Advanced differs only in its worker and manifest, and neither build holds test code", () => {
  const names = readdirSync(folderOf("advanced"));
  expect(names.filter((name) => read("standard", name) !== read("advanced", name))).toEqual([
    "manifest.json",
    "worker.js",
  ]);
  // The bundler names each source file in a comment.
  const sources = [...everything("advanced").matchAll(/^ {2}\/\/ (\S+\.m?[jt]s)$/gm)].map(([, path]) => path);
  expect(sources).toContain("src/worker/start.ts");
  expect(
    sources.filter((path) => !/^src\/|\/page-driver\/src\/(?!engine|cdp-socket)|\/dom-accessibility-api\//.test(path)),
  ).toEqual([]);
});

test("X2 the content scripts use one call of the worker, and no storage", () => {
  const calls = (name) => [...new Set(read("standard", name).match(/\bchrome\.[\w.?]+/g))].sort();
  expect(calls("page.js")).toEqual(["chrome.dom.openOrClosedShadowRoot"]);
  expect(calls("takeover.js")).toEqual(["chrome.runtime.sendMessage", "chrome.runtime?.id"]);
  expect(everything("advanced")).not.toMatch(/\beval\(|new Function|innerHTML|world: "MAIN"/);
});

test("X6 the review notes explain every permission, and list exactly the protocol methods", () => {
  const notes = readFileSync(new URL("../../../docs/extension-review.md", import.meta.url), "utf8");
  const explained = [...notes.matchAll(/^\| `(\w+)` \|/gm)].map(([, name]) => name);
  expect(explained).toEqual(JSON.parse(read("advanced", "manifest.json")).permissions);
  expect(
    notes
      .match(PROTOCOL_METHOD)
      .map((quoted) => quoted.slice(1))
      .sort(),
  ).toEqual([...PAGE_METHODS].sort());
});

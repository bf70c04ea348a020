import { expect, test } from "vitest";
import { absentGlobals } from "../../web-platform/src/window/absent-globals.js";
import { open } from "./support.js";

const unsupportedBy = (source) => open(`<script>${source}</script>`).page().unsupported;

test("a standard global that is absent stays so, and each is reported once however it was looked for", () => {
  const realm = open("");
  const probe = `[typeof SharedWorker, typeof SharedWorker, "indexedDB" in window, self.WebAssembly === undefined]`;
  expect(realm.evaluate(probe)).toEqual(["undefined", "undefined", false, true]);
  expect(realm.page().toJSON().unsupported).toEqual(["SharedWorker", "indexedDB", "WebAssembly"]);
});

test("a page that breaks on an absent global has both the error and its cause", () => {
  const { errors, unsupported } = open("<script>new AudioContext()</script>").page();
  expect([errors.map(({ name }) => name), unsupported]).toEqual([["ReferenceError"], ["AudioContext"]]);
});

test("every global that is listed as absent is absent", () => {
  expect(open("").evaluate(`${JSON.stringify([...absentGlobals()])}.filter((name) => name in window)`)).toEqual([]);
});

test("the page's own names are not reported", () => {
  expect(
    unsupportedBy("typeof jQuery; window.SharedWorker = class {}; new SharedWorker(); var scheduler; scheduler"),
  ).toEqual([]);
  expect(open("<nav id=navigation></nav><script>navigation.id</script>").page().unsupported).toEqual([]);
});

test("asking for a canvas context is reported", () => {
  const source = `const canvas = document.createElement("canvas");
    canvas.getContext("2d"); canvas.getContext("webgl"); canvas.getContext("nonsense")`;
  expect(unsupportedBy(source)).toEqual(['canvas.getContext("2d")', 'canvas.getContext("webgl")']);
});

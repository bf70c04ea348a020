import { expect, test } from "vitest";
import { absentGlobals, lesserAbsentGlobals } from "../../web-platform/src/window/absent-globals.js";
import { absentMembers } from "../../web-platform/src/window/absent-members.js";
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

test("a lesser global is reported when its absence throws, caught or not, and not when a polyfill looks for it", () => {
  expect(unsupportedBy("typeof TextTrack; window.SVGNumberList; nonsense")).toEqual([]);
  expect(unsupportedBy("try { ({}) instanceof CSSFontFaceRule } catch {}")).toEqual(["CSSFontFaceRule"]);
  expect(unsupportedBy(`new Worker("data:text/javascript,new URLPattern")`)).toEqual(["URLPattern"]);
});

test.each([
  ["<video src=a.mp4></video>", ["media playback"]],
  ["<audio><source src=a.mp3></audio>", ["media playback"]],
  ["<video src=a.mp4 preload=none></video><video></video><object></object>", []],
  ["<object data=a.pdf></object><embed src=a.svg>", ["object content", "embed content"]],
  ["<svg><rect><set attributeName=width to=9 begin=click /></rect></svg>", ["SVG animation"]],
  ["<button interestfor=tip></button><p id=tip popover=hint>", ["interestfor"]],
  ["<style>menu { position-area: bottom }</style>", ["CSS anchor positioning"]],
  ["<style>menu{top:anchor(bottom);zoom:1.5}</style>", ["CSS anchor positioning", "CSS zoom"]],
  ["<style>p { zoom: 80% }</style>", ["CSS zoom"]],
  ["<style>p { zoom: 1; zoom:1.0; *zoom: 2; zoom: 100%; --zoom: 2 } .zoom:hover { overflow-anchor: none }</style>", []],
  ["<svg><foreignObject><button>In</button></foreignObject></svg>", ["SVG foreignObject"]],
  ["<math><mfrac><mn>1</mn><mn>2</mn></mfrac></math>", ["MathML layout"]],
  ["<math><mi>x</mi><mo>=</mo><mn>2</mn></math>", []],
  ["<set></set><animate></animate>", []],
  ["<script>performance.getEntriesByType('navigation')</script>", ["navigation timing entries"]],
])("%s makes no request and reports %j", (html, expected) => {
  const { unsupported, records } = open(html).page();
  expect([unsupported, records]).toEqual([expected, []]);
});

test("every global that is listed as absent is absent", () => {
  expect(
    open("").evaluate(
      `${JSON.stringify([...absentGlobals(), ...lesserAbsentGlobals()])}.filter((name) => name in window)`,
    ),
  ).toEqual([]);
});

test("an absent member is reported, and cannot be told from one that nobody watches", () => {
  const realm = open("");
  const probe = `[navigator.clipboard === undefined, "subtle" in crypto, typeof document.body.requestFullscreen,
    Reflect.ownKeys(Navigator.prototype).includes("clipboard"), document.clipboard === undefined]`;
  expect(realm.evaluate(probe)).toEqual([true, false, "undefined", false, true]);
  expect(realm.page().unsupported).toEqual(["navigator.clipboard", "crypto.subtle", "element.requestFullscreen"]);
});

test("every member that is listed as absent is absent", () => {
  const probe = `${JSON.stringify([...absentMembers()])}.flatMap(([iface, names]) =>
    names.filter((name) => name in (window[iface]?.prototype ?? window)))`;
  expect(open("").evaluate(probe)).toEqual([]);
});

test("a member that the page supplies is not reported, and one that a worker lacks is", () => {
  const polyfills = `navigator.share = () => {}; Element.prototype.setHTML = () => {}; navigator.share(); document.head.setHTML()`;
  expect(unsupportedBy(polyfills)).toEqual([]);
  expect(unsupportedBy(`new Worker("data:text/javascript,typeof document; typeof WebAssembly")`)).toEqual([
    "WebAssembly",
  ]);
});

test("the page's own names are not reported", () => {
  expect(
    unsupportedBy("typeof jQuery; window.SharedWorker = class {}; new SharedWorker(); var scheduler; scheduler"),
  ).toEqual([]);
  expect(open("<nav id=navigation></nav><script>navigation.id</script>").page().unsupported).toEqual([]);
});

test("a canvas is reported when the page draws, reads back or wants a context that we lack, and not for measuring", () => {
  const start = `const canvas = document.createElement("canvas"), context = canvas.getContext("2d");`;
  expect(
    unsupportedBy(`${start} context.measureText("a"); context.clearRect(0, 0, 1, 1); context.getImageData(0, 0, 1, 1)`),
  ).toEqual([]);
  expect(unsupportedBy(`${start} canvas.getContext("webgl"); canvas.getContext("nonsense")`)).toEqual([
    'canvas.getContext("webgl")',
  ]);
  const { unsupported, notes } = open(
    `<script>${start} context.fillRect(0, 0, 1, 1); context.getImageData(0, 0, 1, 1)</script>`,
  ).page();
  expect([unsupported, notes]).toEqual([
    ["canvas drawing", "canvas pixels"],
    [expect.stringContaining("got transparent ones")],
  ]);
});

test("a canvas gives no image file that could pass for what was drawn", () => {
  const realm = open("<canvas id=c></canvas>");
  expect(realm.evaluate(`new Promise((done) => c.toBlob((blob) => done([blob, c.toDataURL()])))`)).toEqual([
    null,
    "data:,",
  ]);
  expect(realm.page().unsupported).toEqual(["canvas pixels"]);
});

test("at-rules that the cascade ignores are listed, wherever their sheet comes from", () => {
  const listed = (html) => open(html).page().unsupported;
  expect(listed("<style>/* @scope/name */ @media print { p { color: red } }</style>")).toEqual([]);
  expect(listed("<style>@scope (.a) { p { display: none } }</style>")).toEqual(["@scope"]);
  expect(listed(`<link rel=stylesheet href="data:text/css,p{@starting-style{opacity:0}}">`)).toEqual([
    "@starting-style",
  ]);
  expect(unsupportedBy(`new CSSStyleSheet().replaceSync("@SCOPE{p{color:red}}")`)).toEqual(["@scope"]);
});

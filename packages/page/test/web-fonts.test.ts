import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { hosted, logged } from "./support.js";

const words = (...values) => Buffer.from(values.flatMap((value) => [(value >> 8) & 0xff, value & 0xff]));
const longs = (...values) => words(...values.flatMap((value) => [value >>> 16, value]));

/** An em is 1000 units. "a" is `wide` of them and "b" is 250; no other character is there. Lines take 1.5 ems. */
function tablesOf(wide) {
  const segments = words(4, 32, 0, 4, 0, 0, 0, 0x62, 0xffff, 0, 0x61, 0xffff, 1 - 0x61, 1, 0, 0);
  return {
    cmap: Buffer.concat([words(0, 1, 3, 1, 0, 12), segments]),
    head: Buffer.concat([Buffer.alloc(18), words(1000), Buffer.alloc(34)]),
    hhea: Buffer.concat([words(1, 0, 1000, -300, 200), Buffer.alloc(24), words(3)]),
    hmtx: words(0, 0, wide, 0, 250, 0),
  };
}

function fontFile(wide, isWoff = false) {
  const header = isWoff
    ? Buffer.concat([Buffer.from("wOFF"), longs(0, 0), words(4), Buffer.alloc(30)])
    : words(1, 0, 4, 0, 0, 0);
  let offset = header.length + 4 * (isWoff ? 20 : 16);
  const tables = Object.entries(tablesOf(wide)).map(([tag, data]) => {
    const stored = isWoff && deflateSync(data).length < data.length ? deflateSync(data) : data;
    const entry = isWoff ? longs(offset, stored.length, data.length, 0) : longs(0, offset, data.length);
    offset += stored.length;
    return { entry: Buffer.concat([Buffer.from(tag), entry]), stored };
  });
  return new Uint8Array(
    Buffer.concat([header, ...tables.map(({ entry }) => entry), ...tables.map(({ stored }) => stored)]),
  );
}

const TEXT = `<div id=t style="float: left; font: 20px Mine">abc</div>
  <script>const size = () => console.log(t.offsetWidth, t.offsetHeight)</script>`;
const withFonts = (html) => hosted(html, { webFonts: true });
const rule = (rest) => `<style>@font-face { font-family: "Mine"; ${rest} }</style>`;

test("by default no font is asked for, and text has the built-in metrics", () => {
  const page = hosted(
    `${rule("src: url(a.ttf)")}${TEXT}<script>onload = () => document.fonts.ready.then(size)</script>`,
  );
  expect([page.waiting(), logged(page.realm)]).toEqual([[], ["30 21"]]);
});

test.each([false, true])(
  "a loaded font gives its metrics, and the built-in face those that it lacks (WOFF: %s)",
  (isWoff) => {
    const page = withFonts(`${rule("src: url(a.woff2) format('woff2'), url(a.font)")}${TEXT}<script>
    size();
    onload = () => document.fonts.ready.then(() => { size(); console.log(document.fonts.status, [...document.fonts][0].family) });
  </script>`);
    expect(page.waiting()).toEqual(["/a.font"]);
    page.answer("a.font", fontFile(1000, isWoff));
    expect(logged(page.realm)).toEqual(["30 21", "35 30", "loaded Mine"]);
  },
);

test("the nearest weight is chosen, and a face for other characters waits to be asked for", () => {
  const page =
    withFonts(`${rule("src: url(bold.ttf); font-weight: 600 900")}${rule("src: url(light.ttf); font-weight: 300")}
    ${rule("src: url(greek.ttf); font-weight: 300; unicode-range: U+03??")}${TEXT}<script>
    onload = () => { size(); t.style.fontWeight = "bold"; size(); document.fonts.load("1em Mine", "\\u03b1") };
  </script>`);
  page.answer("bold.ttf", fontFile(2000));
  expect(page.waiting()).toEqual(["/light.ttf"]);
  page.answer("light.ttf", fontFile(500));
  expect([logged(page.realm), page.waiting()]).toEqual([["25 30", "55 30"], ["/greek.ttf"]]);
});

test("a script's face counts while it is in the set", () => {
  const page = withFonts(`${TEXT}<script>
    const face = new FontFace("Mine", "url(a.ttf)");
    document.fonts.add(face).onloadingdone = () => console.log("done");
    console.log(document.fonts.check("1em Mine"));
    document.fonts.load("1em Mine").then(([found]) => { console.log(found === face); size(); document.fonts.delete(face); size() });
  </script>`);
  page.answer("a.ttf", fontFile(1000));
  expect(logged(page.realm)).toEqual(["false", "true", "35 30", "30 21", "done"]);
});

test("a file that is cut short anywhere fails, and the next source is tried", () => {
  const whole = fontFile(1000);
  for (const length of [0, 5, 30, 90, whole.length - 1]) {
    const page = withFonts(
      `<script>new FontFace("Mine", "url(a.ttf), url(b.ttf)").load().catch((error) => console.log(error.name))</script>`,
    );
    page.answer("a.ttf", whole.slice(0, length));
    page.refuse("b.ttf");
    expect(logged(page.realm)).toEqual(["NetworkError"]);
  }
});

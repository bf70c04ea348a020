import { decodeImage } from "@stillpage/raster-vga";
import { expect } from "vitest";
import { PLANTED } from "./visitor.js";

const PAGE = `<style>body { margin: 0; background: #0f0 } input, iframe, object, p, .at { position: absolute; box-sizing: border-box; width: 100px; height: 40px; margin: 0; border: 0; background: #f00 }</style>`;
const at = (left, top) => `style="left: ${left}px; top: ${top}px"`;

/** Names colours loosely, since an image may be a JPEG. */
async function shoot(t) {
  const result = await t.ok("screenshot");
  const bytes = Buffer.from(result.data, "base64");
  const { width, data } = decodeImage(bytes);
  const colourAt = (x, y) => {
    const [red, green, blue] = [...data.subarray((y * width + x) * 4, (y * width + x) * 4 + 3)].map((part) =>
      Number(part > 128),
    );
    return ["black", "blue", "green", "cyan", "red", "magenta", "yellow", "white"][red * 4 + green * 2 + blue];
  };
  const coloursIn = (left, top, across = 100, down = 40) => [
    ...new Set(
      Array.from({ length: across * down }, (_, index) =>
        colourAt(left + (index % across), top + Math.floor(index / across)),
      ),
    ),
  ];
  return { ...result, bytes, colourAt, coloursIn };
}

export function screenshots(rule, can) {
  if (!can.screenshots) {
    rule("K3 a screenshot that cannot be taken is refused", async (t) => {
      await t.open("<h1>Home</h1>");
      await t.refused("unsupported_capability", "screenshot");
    });
    return;
  }

  rule("K3 sensitive fields and foreign frames are black, with 2 px to spare, and the rest is not", async (t) => {
    const card = `<input autocomplete="cc-number" value="${PLANTED.card}"`;
    await t.open(
      `${PAGE}<input type="password" value="${PLANTED.password}" ${at(20, 20)}><input ${at(140, 20)}>
      <iframe src="FOREIGN/outside" ${at(20, 80)}></iframe><iframe src="CROSS/outside" ${at(140, 80)}></iframe><object data="FOREIGN/outside" ${at(260, 80)}></object>
      <div><template shadowrootmode="closed">${PAGE}${card} ${at(20, 140)}><iframe src="CROSS/outside" ${at(140, 140)}></iframe></template></div>
      <div aria-hidden="true">${card} ${at(260, 140)}></div>
      <iframe src="own" style="left: 20px; top: 200px; width: 300px; height: 100px"></iframe>`,
      { pages: { own: `${PAGE}${card} ${at(150, 30)}>` } },
    );
    const { colourAt, coloursIn, redacted } = await shoot(t);
    const hidden = [
      [20, 20],
      [20, 80],
      [140, 80],
      [260, 80],
      [20, 140],
      [140, 140],
      [260, 140],
      [170, 230],
    ];
    expect(hidden.map(([left, top]) => coloursIn(left - 1, top - 1, 102, 42))).toEqual(hidden.map(() => ["black"]));
    expect([redacted, colourAt(190, 40), colourAt(8, 8), colourAt(60, 250)]).toEqual([8, "red", "green", "green"]);
  });

  rule("K3 the black follows a scrolled page, and covers a value that the page repeats", async (t) => {
    await t.open(`${PAGE}<div style="height: 4000px"></div><input name="pin" value="${PLANTED.code}" ${at(600, 1100)}>
      <p aria-hidden="true" ${at(20, 1100)}>${PLANTED.code}</p><p ${at(140, 1100)}></p><script>scrollTo(0, 1000)</script>`);
    const { colourAt, coloursIn, height } = await shoot(t);
    expect([coloursIn(600, 100), coloursIn(20, 100), colourAt(190, 120), height < 1000]).toEqual([
      ["black"],
      ["black"],
      "red",
      true,
    ]);
  });

  rule("K4 more than 64 areas refuse the screenshot", async (t) => {
    await t.open('<input type="password" style="width: 9px">'.repeat(65));
    await t.refused("screenshot_refused", "screenshot");
  });

  rule(
    "K4 a sensitive field that keeps moving refuses the screenshot",
    async (t) => {
      await t.open(
        `${PAGE}<input id="f" type="password"><script>let step = 0; setInterval(() => { f.style.left = ++step / 8 + "px" }, 1)</script>`,
      );
      await t.refused("screenshot_refused", "screenshot");
    },
    // The engine's clock stands still while it draws.
    can.adapter !== "engine",
  );
}

import { describe, expect, it } from "vitest";
import { logged, open } from "./support.js";

const VIEWPORT = { viewport: { width: 800, height: 600 } };

/** What a script logs, one line for each call. */
function run(body, script) {
  return logged(open(`<body style="margin: 0">${body}<script>const { log } = console; ${script}</script>`, VIEWPORT));
}

describe("measuring from a script", () => {
  const BOX = '<div id="box" style="margin: 10px; border: 2px solid; padding: 3px; width: 50.5px">a</div>';

  it("gives rectangles and whole-pixel metrics", () => {
    const script = `log(JSON.stringify(box.getBoundingClientRect()));
      log(box.offsetLeft, box.offsetWidth, box.clientTop, box.clientHeight, box.offsetParent.tagName);
      log(box.getClientRects().length, box.getClientRects()[0] instanceof DOMRectReadOnly, box.getClientRects().item(1))`;
    expect(run(BOX, script)).toEqual([
      '{"x":10,"y":10,"width":60.5,"height":26,"top":10,"right":70.5,"bottom":36,"left":10}',
      "10 61 2 22 BODY",
      "1 true null",
    ]);
  });

  it("sees a change at once", () => {
    const script = `box.offsetHeight; box.textContent = "aaaa bbbb"; log(box.offsetHeight);
      box.hidden = true; log(box.offsetHeight, box.offsetParent, box.getClientRects().length, box.checkVisibility())`;
    expect(run(BOX, script)).toEqual(["42", "0 null 0 false"]);
  });

  it("gives zeros for an element that is in no window", () => {
    const script =
      'const p = document.createElement("p"); p.scrollTop = 5; log(p.getBoundingClientRect().width, p.scrollTop)';
    expect(run("", script)).toEqual(["0 0"]);
  });

  it("makes rectangles with negative sizes", () => {
    expect(run("", "const r = DOMRect.fromRect({ x: 5, width: -8 }); r.y = 2; log(r.left, r.right, r.top)")).toEqual([
      "-3 5 2",
    ]);
  });

  it("finds the element at a point, but not inside a shadow tree", () => {
    const script = `box.attachShadow({ mode: "open" }).innerHTML = "<b>inner</b>";
      log(document.elementFromPoint(20, 20).id, box.shadowRoot.elementFromPoint(20, 20).tagName, document.elementFromPoint(-1, 0));
      log(document.elementsFromPoint(20, 20).map((element) => element.tagName).join())`;
    expect(run(BOX, script)).toEqual(["box B null", "DIV,BODY,HTML"]);
  });

  it("knows the viewport", () => {
    expect(run("", "log(innerWidth, innerHeight, document.documentElement.clientWidth, screen.width)")).toEqual([
      "800 600 800 800",
    ]);
  });
});

describe("scrolling from a script", () => {
  const TALL = '<div style="height: 1000px"></div><div id="goal" style="height: 1000px; width: 900px"></div>';

  it("takes coordinates or options, and clamps them", () => {
    const script = `scrollTo(500, 20); scrollBy({ top: 5 }); log(scrollX, scrollY);
      document.scrollingElement.scrollTop = 1e9; log(pageYOffset); scroll(NaN, Infinity); log(scrollX, scrollY)`;
    expect(run(TALL, script)).toEqual(["100 25", "1400", "0 0"]);
  });

  it("aligns an element with either edge", () => {
    const script = "goal.scrollIntoView(); log(scrollY); goal.scrollIntoView(false); log(scrollY)";
    expect(run(TALL, script)).toEqual(["1000", "1400"]);
  });

  it("fires one scroll event, after the script", () => {
    const script =
      'addEventListener("scroll", () => log("event", scrollY)); scrollTo(0, 1); scrollTo(0, 2); log("done")';
    expect(run(TALL, script)).toEqual(["done", "event 2"]);
  });
});

it("an inline gets a box of its own when it gains a background", () => {
  const measure = "log(s.getBoundingClientRect().height)";
  expect(
    run('<span id="s"><b style="padding: 9px">x</b></span>', `${measure}; s.style.background = "red"; ${measure}`),
  ).toEqual(["34", "16"]);
});

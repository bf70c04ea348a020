import { setChecked } from "@stillpage/dom-events";
import {
  appendChild,
  attachShadow,
  cloneNode,
  Element,
  filterDescendants,
  insertBefore,
  parseDocument,
  parseFragment,
  remove,
  replaceAllWithText,
  serializeChildren,
} from "@stillpage/html-parser";
import { describe, expect, it } from "vitest";
import { computedValue, innerText, isRendered, StyleEngine } from "../src/index.js";
import { StyleDamage } from "../src/style/engine.js";

function open(html) {
  const document = parseDocument(`<!doctype html>${html}`, { scripting: true });
  const styles = new StyleEngine(document);
  const byId = (id) => document.ids.first(id);
  const all = () => filterDescendants(document, () => true);
  const track = () => {
    styles.takeChanges();
    for (const element of all()) styles.styleOf(element);
  };
  const changes = () =>
    styles
      .takeChanges()
      .map(({ element, damage }) => `${element.id} ${StyleDamage[damage]}`)
      .sort();
  return { document, styles, byId, all, track, changes, value: (id, name) => computedValue(styles, byId(id), name) };
}

describe("sharing", () => {
  it("gives one object to elements that match the same rules", () => {
    const { styles, byId } = open("<style>.a{color:red}</style><p id=a class=a></p><div><p id=b class=a></p></div>");
    expect(styles.styleOf(byId("a"))).toBe(styles.styleOf(byId("b")));
  });

  it("keeps the object when other rules give the same values", () => {
    const { styles, byId } = open("<style>.a{width:1em}.b{width:16px}</style><p id=p class=a></p>");
    const before = styles.styleOf(byId("p"));
    byId("p").setAttribute("class", "b");
    expect(styles.styleOf(byId("p"))).toBe(before);
  });
});

describe("reported changes", () => {
  it.each([
    ["background-color: red", ["p Paint"]],
    ["color: red", ["child Paint", "p Paint"]],
    ["width: 10px", ["p Layout"]],
    ["transform: scale(2)", ["p Layout"]],
    ["display: flex", ["child Boxes", "p Boxes"]],
    ["--unused: 1", ["child Paint", "p Paint"]],
  ])("for %s", (declaration, expected) => {
    const { byId, track, changes } = open("<p id=p><b id=child></b></p><p id=other></p>");
    track();
    byId("p").setAttribute("style", declaration);
    expect(changes()).toEqual(expected);
    expect(changes()).toEqual([]);
  });

  it("include those that a read has already applied", () => {
    const { byId, track, changes, value } = open("<p id=p><b id=child></b></p>");
    track();
    byId("p").setAttribute("style", "font-size: 20px");
    expect(value("p", "font-size")).toBe("20px");
    expect(changes()).toEqual(["child Layout", "p Layout"]);
  });

  it("include a pseudo-element that appears", () => {
    const { styles, byId, track, changes } = open("<style>[title]::after{content:attr(lang)}</style><p id=p lang=en>");
    track();
    expect(styles.pseudoStyleOf(byId("p"), "after")).toBeNull();
    byId("p").setAttribute("title", "");
    expect(changes()).toEqual(["p Boxes"]);
    byId("p").setAttribute("lang", "fr");
    expect(styles.pseudoStyleOf(byId("p"), "after").content).toEqual([{ kind: "text", text: "fr" }]);
  });

  it("leave the version alone for a class that no selector names", () => {
    const { styles, byId, track } = open("<style>.a p{color:red}</style><div id=d><p></div>");
    track();
    const { version } = styles;
    byId("d").setAttribute("class", "b");
    expect(styles.version).toBe(version);
  });
});

describe("a style follows", () => {
  it("control state", () => {
    const { byId, value } = open("<style>:checked ~ p b{display:none}</style><input id=c type=checkbox><p><b id=b>");
    expect(value("b", "display")).toBe("inline");
    setChecked(byId("c"), true);
    expect(value("b", "display")).toBe("none");
  });

  it("the text and the place of a style element", () => {
    const { byId, value } = open("<style id=s>p{order:1}</style><p id=p>");
    expect(value("p", "order")).toBe("1");
    replaceAllWithText(byId("s"), "p{order:2}");
    expect(value("p", "order")).toBe("2");
    remove(byId("s"));
    expect(value("p", "order")).toBe("0");
  });

  it("a new rule about a class that an ancestor gained unnoticed", () => {
    const { byId, value } = open("<style id=s></style><div id=d><div><p id=p>");
    expect(value("p", "order")).toBe("0");
    byId("d").setAttribute("class", "late");
    replaceAllWithText(byId("s"), ".late p{order:1}");
    expect(value("p", "order")).toBe("1");
  });

  it("the viewport and the root's font size", () => {
    const { document, styles, value } = open(
      "<style>p{font-size:9px;width:calc(10vw + 1rem)}@media(width<500px){p{order:1}}</style><p id=p>",
    );
    expect([value("p", "width"), value("p", "order")]).toEqual(["144px", "0"]);
    styles.setMedia({ viewport: { width: 400, height: 300 } });
    expect([value("p", "width"), value("p", "order")]).toEqual(["56px", "1"]);
    document.documentElement.setAttribute("style", "font-size: 10px");
    expect(value("p", "width")).toBe("50px");
  });

  it("its slot", () => {
    const { styles, byId, value } = open("<div id=host><p id=p slot=a></p></div>");
    expect(value("p", "color")).toBe("rgb(0, 0, 0)");
    const root = attachShadow(byId("host"), { mode: "open" });
    appendChild(
      root,
      parseFragment(byId("host"), '<slot name=a style="color:red"></slot><slot name=b style="color:blue"></slot>'),
    );
    expect(value("p", "color")).toBe("rgb(255, 0, 0)");
    byId("p").setAttribute("slot", "b");
    expect(value("p", "color")).toBe("rgb(0, 0, 255)");
    byId("p").setAttribute("slot", "c");
    expect(isRendered(styles, byId("p"))).toBe(false);
  });
});

describe("shadow trees", () => {
  it("scope their rules, and cascade with the outer tree's", () => {
    const { styles, byId, value } = open(
      "<style>p{z-index:1}#host{order:1;flex-grow:1!important}#host::part(x){flex-grow:5}</style><div id=host class=on><p id=light></p></div>",
    );
    const root = attachShadow(byId("host"), { mode: "open" });
    const css =
      ":host{order:2;z-index:2;flex-grow:2!important}::slotted(p){order:3;z-index:3}:host(.on) p{order:4;flex-grow:4}";
    appendChild(root, parseFragment(byId("host"), `<style>${css}</style><p id=inner part=x></p><slot></slot>`));
    const names = ["order", "z-index", "flex-grow"];
    const inner = () => names.map((name) => computedValue(styles, root.ids.first("inner"), name));
    expect(names.map((name) => value("host", name))).toEqual(["1", "2", "2"]);
    expect(names.map((name) => value("light", name))).toEqual(["3", "1", "0"]);
    expect(inner()).toEqual(["4", "auto", "5"]);
    byId("host").removeAttribute("class");
    expect(inner()).toEqual(["0", "auto", "5"]);
  });

  it("add their text only when asked to", () => {
    const { document, styles, byId } = open("<div id=host>light</div>");
    appendChild(attachShadow(byId("host"), { mode: "open" }), parseFragment(byId("host"), "<p>dark</p><slot></slot>"));
    expect(innerText(styles, document.body)).toBe("light");
    expect(innerText(styles, document.body, { shadowTrees: true })).toBe("dark\n\nlight");
  });
});

describe("after random changes, styles equal those of a fresh document", () => {
  const COMPOUNDS = [
    ".a",
    ".b",
    "x-a",
    "x-b",
    "[d]",
    "x-a[d]",
    ".a.b",
    "#i",
    ":first-child",
    ":last-child",
    ":nth-child(2)",
    ":nth-last-child(2)",
    ":nth-of-type(2)",
    ":nth-child(2 of .a)",
    ":nth-last-child(1 of .b)",
    ":empty",
    ":not(.a)",
    ":is(.a > *, .b + *)",
    ":has(.a)",
    ":has(> .b)",
    ":has(+ .a)",
    ":has(~ [d] .b)",
    ":not(:has(:empty))",
    ":has(:is(.a *))",
    ":has(> :last-child.a)",
  ];

  it.each([1, 2, 3, 4])("seed %i", (seed) => {
    let state = seed;
    const random = (count) => {
      state = (Math.imul(state, 1103515245) + 12345) >>> 0;
      return (state >>> 12) % count;
    };
    const pick = (list) => list[random(list.length)];
    const selector = () =>
      Array.from({ length: 1 + random(3) }, (_, at) => (at ? pick([" ", ">", "+", "~"]) : "") + pick(COMPOUNDS)).join(
        "",
      );
    const tree = (depth) => {
      const tag = pick(["x-a", "x-b"]);
      const children = Array.from({ length: depth && random(5) }, () => tree(depth - 1));
      return `<${tag} class="${pick(["", "a", "b"])}">${children.join("")}</${tag}>`;
    };
    const facts = (styles, element) => {
      const { order, zIndex, fontWeight, flexGrow } = styles.styleOf(element);
      return `${order} ${zIndex} ${fontWeight} ${flexGrow}`;
    };

    for (let round = 0; round < 15; round++) {
      const sheet = `${selector()}{order:1}${selector()}{z-index:2}${selector()}{font-weight:bolder}`;
      const page = open(`<style>${sheet}</style><style id=late></style><body>${tree(3)}${tree(2)}${tree(2)}`);
      const inBody = () => filterDescendants(page.document.body, () => true);
      page.track();
      for (let step = 0; step < 12 && inBody().length > 0; step++) {
        const before = new Map(page.all().map((element) => [element, facts(page.styles, element)]));
        page.styles.takeChanges();
        for (let edits = 1 + random(2); edits > 0 && inBody().length > 0; edits--) {
          const target = pick(inBody());
          pick([
            () => target.setAttribute("class", pick(["", "a", "b", "a b"])),
            () => target.toggleAttribute("d", !target.hasAttribute("d")),
            () => target.setAttribute("id", pick(["i", "j"])),
            () => remove(target),
            () => replaceAllWithText(page.byId("late"), `${selector()}{flex-grow:1}`),
            () => insertBefore(target.parent, cloneNode(pick(inBody()), false), pick([target, null])),
            () => insertBefore(target.parent, target, pick([target.parent.firstChild, null])),
            () => replaceAllWithText(target, pick(["", "text"])),
          ])();
        }
        const reported = new Set(page.styles.takeChanges().map(({ element }) => element));
        const fresh = open(serializeChildren(page.document));
        const now = page.all().map((element) => facts(page.styles, element));
        expect(now, sheet).toEqual(fresh.all().map((element) => facts(fresh.styles, element)));
        const missed = page
          .all()
          .filter((element, at) => (before.get(element) ?? now[at]) !== now[at] && !reported.has(element));
        expect(missed.length, sheet).toBe(0);
      }
    }
  });
});

describe("hostile input", () => {
  it("styles and reads a tree 20,000 deep", () => {
    const { document, styles } = open("<style>span span{--a:var(--b);--b:1}.red{color:red}</style><body>");
    let top = new Element(document, "span");
    const leaf = top;
    replaceAllWithText(leaf, "deep");
    for (let depth = 0; depth < 20_000; depth++) {
      const parent = new Element(document, "span");
      appendChild(parent, top);
      top = parent;
    }
    appendChild(document.body, top);
    expect(innerText(styles, document.body)).toBe("deep");
    styles.styleOf(leaf);
    styles.takeChanges();
    top.setAttribute("class", "red");
    expect(styles.takeChanges()).toHaveLength(20_001);
    expect(styles.styleOf(leaf).color).toBe(0xff0000ff);
  });

  it("makes a variable invalid once it has doubled too often", () => {
    const doubling = Array.from({ length: 40 }, (_, at) => `--v${at + 1}:var(--v${at}) var(--v${at})`).join(";");
    const { value } = open(`<p id=p style="--v0:x;${doubling};order:var(--v40,7)">`);
    expect([value("p", "--v2"), value("p", "--v40"), value("p", "order")]).toEqual(["x x x x", "", "7"]);
  });

  it.each([
    ["brackets in a value", `p{width:calc(${"(".repeat(50_000)}1px${")".repeat(50_000)})}`],
    ["fallbacks", `p{width:${"var(--a,".repeat(50_000)}1px${")".repeat(50_000)}}`],
    ["nested rules", `${"p{".repeat(50_000)}width:1px${"}".repeat(50_000)}`],
    ["conditions", `@media ${"(".repeat(50_000)}x${")".repeat(50_000)}{p{width:1px}}`],
    ["repeated ampersands", `p{${"&&&&&&&&{".repeat(30)}width:1px${"}".repeat(31)}`],
  ])("drops absurdly deep %s and keeps the next rule", (_, css) => {
    const { value } = open(`<style>${css}p{order:3}</style><p id=p>`);
    expect([value("p", "width"), value("p", "order")]).toEqual(["auto", "3"]);
  });
});

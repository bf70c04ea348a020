import { expect, test } from "vitest";
import { logged, open } from "../support.js";

test("a page with observers has no frames while nothing happens", () => {
  const realm = open(`<p id=p>text</p><script>
    new IntersectionObserver(() => console.log("intersects")).observe(p);
    new ResizeObserver(() => console.log("resized")).observe(p);
  </script>`);
  expect([logged(realm), realm.nextTimerIn]).toEqual([["resized", "intersects"], null]);
});

test("a frame that listens for its size lets the page rest", () => {
  const realm = open(`<iframe srcdoc="<body onresize=console.log(innerWidth)>"></iframe>`);
  realm.evaluate("document.querySelector('iframe').width = 90");
  realm.apply({ type: "advance", ms: 100 });
  expect([logged(realm), realm.nextTimerIn]).toEqual([["90"], null]);
});

test("a resize observer that keeps resizing its target is told so, and the page goes on", () => {
  const realm = open(`<p id=p style="width: 1px">text</p><script>
    addEventListener("error", (event) => console.log(event.message), { once: true });
    new ResizeObserver(() => { p.style.width = Math.min(p.offsetWidth + 1, 5) + "px"; }).observe(p);
  </script>`);
  expect(logged(realm)).toEqual(["ResizeObserver loop completed with undelivered notifications."]);
  expect(realm.evaluate("p.offsetWidth")).toBe(5);
});

test("an XPath expression nested too deep throws a RangeError", () => {
  const source = `try { document.evaluate("(".repeat(50000), document) } catch (error) { error.name }`;
  expect(open("").evaluate(source)).toBe("RangeError");
});

test("an XPath expression that would take for ever meets the step budget", () => {
  const html = `${"<p>".repeat(200)}<script>document.evaluate("//*[//*[//*[//*[//*]]]]", document)</script>`;
  const { errors } = open(html, { limits: { step_budget: 2_000_000 } }).page();
  expect(errors.map(({ limit }) => limit)).toEqual(["step_budget"]);
});

test("a range across a tree 20,000 deep is cut and serialised without recursion", () => {
  const source = `
    const leaf = new Text("ab");
    let top = leaf;
    for (let depth = 0; depth < 20000; depth++) {
      const parent = document.createElement("i");
      parent.append(top);
      top = parent;
    }
    const range = new Range();
    range.setStart(top, 0);
    range.setEnd(leaf, 1);
    [new XMLSerializer().serializeToString(range.extractContents()).replace(/<.*?>/g, ""), leaf.data]`;
  expect(open("").evaluate(source)).toEqual(["a", "b"]);
});

test("a listener that never ends leaves its checkbox as it was", () => {
  const realm = open(`<input id=c type=checkbox onclick="for (;;);">`, { limits: { step_budget: 1_000_000 } });
  realm.apply({ type: "click", selector: "#c" });
  expect(realm.page().errors.map(({ limit }) => limit)).toEqual(["step_budget"]);
  expect(realm.evaluate("c.checked")).toBe(false);
});

test.each([
  [
    "a long list",
    `const c = document.createElement("canvas").getContext("2d"); c.setLineDash(Array(2e4).fill(1))`,
    "c.getLineDash()",
  ],
  [
    "many animations",
    `let a; for (let i = 0; i < 50; i++) a = p.animate({ top: ["0px", "9px"] }, 1e3)`,
    "a.currentTime = 1",
  ],
  ["committed styles", `const a = p.animate({ top: Array(200).fill("0px") }, 1e3)`, "a.commitStyles()"],
  [
    "a long easing",
    `const e = new KeyframeEffect(p, null, { easing: "linear(" + "0,".repeat(5e3) + "1)" })`,
    "e.getComputedTiming()",
  ],
])("a call that works through %s is charged for all of it", (_, setup, call) => {
  const realm = open(`<p id=p><script>var calls = 0; ${setup}; for (;; calls++) ${call}</script>`, {
    limits: { step_budget: 2_000_000 },
  });
  expect(realm.evaluate("calls")).toSatisfy((calls) => calls > 0 && calls < 200);
});

test("a key in a long editable region reads its text only a few times", () => {
  const html = `<div contenteditable>${"<p>Some words</p>".repeat(1000)}</div>`;
  const realm = open(html, { limits: { step_budget: 200_000 } });
  realm.apply({ type: "click", selector: "p" });
  realm.apply({ type: "press", key: "!" });
  expect([realm.page().errors, realm.evaluate("document.querySelector('p').textContent")]).toEqual([[], "Some words!"]);
});

test("a listener that rearranges the tree as its frame is removed leaves it sound", () => {
  const realm = open(`<div id=d><iframe id=f></iframe></div><script>
    f.contentWindow.onunload = () => f.remove();
    try { d.removeChild(f) } catch (error) { console.log(error.name, d.childNodes.length, frames.length) }
  </script>`);
  expect([logged(realm), realm.page().errors]).toEqual([["NotFoundError 0 0"], []]);
});

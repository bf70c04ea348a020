import { expect, test } from "vitest";
import { logged, open } from "../support.js";

const FADE = `<style>#p { transition: opacity 0.2s } .gone { opacity: 0 } @keyframes spin { to { rotate: 1turn } }</style>`;

test("a listener that is added after the change still hears its end", () => {
  const realm = open(`${FADE}<p id=p>text</p><button>Hide</button><script>
    document.querySelector("button").onclick = () => { p.className = "gone"; p.addEventListener("transitionend", () => p.remove()) }</script>`);
  realm.click("button");
  expect(realm.page().text).toBe("Hide");
});

test("a handler in markup hears an animation that began with the page", () => {
  const realm = open(`${FADE}<p style="animation: spin 1s" onanimationend="console.log(event.animationName)">text`);
  expect(logged(realm)).toEqual(["spin"]);
});

test("a spinner lets a listening page come to rest", () => {
  const realm = open(`${FADE}<p id=p style="animation: spin 1s infinite">text</p><script>
    p.onanimationstart = () => console.log("start"); p.animate({ opacity: [0, 1] }, { duration: 500, iterations: Infinity })</script>`);
  expect([logged(realm), realm.nextTimerIn]).toEqual([["start"], null]);
});

test("what an animation fills in is read and clicked", () => {
  const realm = open(`<button id=b style="visibility: hidden" onclick="console.log('clicked')">Go</button>
    <script>b.animate({ visibility: "visible" }, { duration: 300, fill: "forwards" })</script>`);
  realm.click("button");
  expect([realm.page().text, logged(realm)]).toEqual(["Go", ["clicked"]]);
});

test("an animation is over once a limit has stopped the frames", () => {
  const html = `<p id=p>text</p><script>p.animate({ visibility: ["hidden", "hidden"] }, 300); for (;;);</script>`;
  expect(open(html, { limits: { step_budget: 200_000 } }).page().text).toBe("text");
});

test("animations count against the heap budget", () => {
  const html = `<script>for (;;) new Animation(new KeyframeEffect(null, { opacity: [0, 1] }, 1e6)).play()</script>`;
  expect(open(html, { limits: { heap_budget_bytes: 8 * 2 ** 20 } }).page().errors).toMatchObject([
    { limit: "heap_budget_bytes" },
  ]);
});

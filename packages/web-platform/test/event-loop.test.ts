import { expect, test } from "vitest";
import { openWindow } from "./support.js";

test("microtasks come first, then tasks, then timers by time and by order", () => {
  const { run, advance } = openWindow();
  run(`var seen = [];
    const note = (name) => () => seen.push(name);
    for (const [name, ms] of [["c", 30], ["a", 10], ["b", 10], ["zero", 0], ["late", 99]]) setTimeout(note(name), ms);
    clearTimeout(setTimeout(note("cleared"), 5));
    requestAnimationFrame(note("frame"));
    onmessage = note("message"); postMessage(0);
    queueMicrotask(note("microtask"));`);
  expect(run("seen")).toEqual(["microtask", "message", "zero"]);
  advance(50);
  expect(run("seen.slice(3)")).toEqual(["a", "b", "frame", "c"]);
});

test("a timer that keeps setting itself is slowed to 4 ms, and an interval can stop itself", () => {
  const { run, advance } = openWindow();
  run(
    "var turns = 0, ticks = 0; (function again() { turns++; setTimeout(again) })(); var id = setInterval(() => ++ticks === 3 && clearInterval(id), 5)",
  );
  expect(run("turns")).toBe(7);
  advance(40);
  expect(run("[turns, ticks]")).toEqual([17, 3]);
});

test("randomness follows the seed alone", () => {
  const draw = (seed) =>
    openWindow("", { seed }).run("[crypto.randomUUID(), crypto.getRandomValues(new Uint32Array(20)), Math.random()]");
  const [uuid, words, fraction] = draw("a");
  expect(draw("a")).toEqual([uuid, words, fraction]);
  expect(draw("b").filter((value, index) => String(value) === String([uuid, words, fraction][index]))).toEqual([]);
  expect(uuid).toMatch(/^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/);
  expect([new Set(words).size, fraction >= 0 && fraction < 1]).toEqual([20, true]);
});

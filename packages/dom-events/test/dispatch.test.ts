import { appendChild, attachShadow, Element } from "@stillpage/html-parser";
import { expect, test } from "vitest";
import {
  addListener,
  click,
  dispatchEvent,
  Event,
  FocusEvent,
  fire,
  isChecked,
  setEventHandler,
} from "../src/index.js";
import { label, open } from "./fixture.js";

function shadowed(mode) {
  const page = open(`<div id="host"></div>`);
  const root = attachShadow(page.$("#host"), { mode });
  const [a, b] = ["a", "b"].map((id) => {
    const element = new Element(page.document, "span");
    element.setAttribute("id", id);
    appendChild(root, element);
    return element;
  });
  return { ...page, root, a, b };
}

test("an event goes down from the window and back up", () => {
  const { $, window, log } = open(`<p><b>`);
  for (const [name, target] of Object.entries({ window, p: $("p"), b: $("b") })) {
    for (const capture of [false, true]) {
      addListener(target, "x", (event) => log.push(`${name} ${event.eventPhase} ${capture}`), { capture });
    }
  }
  fire($("b"), "x", { bubbles: true });
  expect(log).toEqual(["window 1 true", "p 1 true", "b 2 true", "b 2 false", "p 3 false", "window 3 false"]);
});

test("a replaced handler keeps its place, and one set after null goes last", () => {
  const { document, log } = open("");
  setEventHandler(document, "x", () => log.push("first"));
  addListener(document, "x", () => log.push("listener"));
  setEventHandler(document, "x", () => log.push("second"));
  fire(document, "x");
  setEventHandler(document, "x", null);
  setEventHandler(document, "x", () => log.push("third"));
  fire(document, "x");
  expect(log).toEqual(["second", "listener", "listener", "third"]);
});

test("a listener's exception is reported and the default still happens", () => {
  const { $, errors } = open(`<input type="checkbox">`);
  addListener($("input"), "click", () => {
    throw "no stock";
  });
  click($("input"));
  expect([errors, isChecked($("input"))]).toEqual([["no stock"], true]);
});

test("a host that rethrows aborts the dispatch, and the element works afterwards", () => {
  const { $, host } = open(`<input type="checkbox">`);
  host.reportException = (error) => {
    throw error;
  };
  const abort = () => {
    throw new Error("out of steps");
  };
  addListener($("input"), "click", abort, { once: true });
  expect(() => click($("input"))).toThrow("out of steps");
  expect(isChecked($("input"))).toBe(false);
  click($("input"));
  expect(isChecked($("input"))).toBe(true);
});

test("a closed shadow tree hides its nodes from listeners outside", () => {
  const { $, a, root, log } = shadowed("closed");
  const write = (event) => log.push([label(event.target), event.composedPath().length]);
  addListener(root, "x", write);
  addListener($("body"), "x", write);
  dispatchEvent(a, new Event("x", { bubbles: true, composed: true }));
  expect(log).toEqual([
    ["a", 7],
    ["host", 5],
  ]);
});

test("a move within a shadow tree is not seen outside it, and leaves no target behind", () => {
  const { a, b, root, log, trace } = shadowed("open");
  trace("x");
  addListener(root, "x", (event) => log.push(label(event.relatedTarget)));
  const event = new FocusEvent("x", { bubbles: true, composed: true, relatedTarget: b });
  dispatchEvent(a, event);
  expect([log, event.target, event.relatedTarget]).toEqual([["b"], null, null]);
});

test("a tree 30,000 deep is clicked without recursion", () => {
  const { $, document, pointer, trace, log } = open("");
  let element = new Element(document, "i");
  const deepest = element;
  for (let depth = 0; depth < 30_000; depth++) {
    const parent = new Element(document, "span");
    appendChild(parent, element);
    element = parent;
  }
  appendChild($("body"), element);
  trace("click");
  pointer.press({ element: deepest, x: 0, y: 0 });
  pointer.release({ element: deepest, x: 0, y: 0 });
  expect(log).toEqual(["click i"]);
});

import { elementById } from "@stillpage/html-parser";
import { describe, expect, test } from "vitest";
import { accessibilityTree, accessibleName, roleOf } from "../../src/accessibility/index.js";
import { windowWith } from "./window.js";

const treeOf = (html) => accessibilityTree(windowWith(`<!doctype html>${html}`));
const flatten = (node) => [node, ...node.children.flatMap(flatten)];
const withRole = (html, role) => flatten(treeOf(html)).filter((node) => node.role === role);

describe("the accessibility tree", () => {
  test("collapses white space across elements", () => {
    const texts = withRole("<p> one  <b> two </b> <i></i></p><p><img alt=x> three <br> four", "StaticText");
    expect(texts.map(({ name }) => name)).toEqual(["one ", "two", " three", "four"]);
  });

  test("names image and file buttons", () => {
    const buttons = withRole("<input type=image alt=Go><input type=file>", "button");
    expect(buttons.map(({ name, value }) => [name, value])).toEqual([
      ["Go", undefined],
      ["Choose File", "No file chosen"],
    ]);
  });

  test("takes a custom element's default semantics, under its attributes", () => {
    const html = `<x-a></x-a><x-a aria-label=Own></x-a><script>customElements.define("x-a", class extends HTMLElement {
      internals = Object.assign(this.attachInternals(), { role: "checkbox", ariaLabel: "Agree", ariaChecked: "true" });
    })</script>`;
    expect(withRole(html, "checkbox").map(({ name, properties }) => [name, properties.checked])).toEqual([
      ["Agree", "true"],
      ["Own", "true"],
    ]);
  });

  test("follows assigned elements and reference targets", () => {
    const html = `<label for=field>Age</label><button></button><b>Assigned</b>
      <div id=field><template shadowrootmode=open shadowrootreferencetarget=in><input id=in></template></div>
      <script>document.querySelector("button").ariaLabelledByElements = [document.querySelector("b")]</script>`;
    expect([withRole(html, "textbox")[0].name, withRole(html, "button")[0].name]).toEqual(["Age", "Assigned"]);
  });

  test("counts in the alternative text of generated content", () => {
    const html = `<style>body { counter-reset: n } button::before { counter-increment: n; content: "*" / "Step " counter(n) }</style>
      <button>Pay</button><button>Done</button>`;
    expect(withRole(html, "button").map(({ name }) => name)).toEqual(["Step 1 Pay", "Step 2 Done"]);
  });

  test("lists the links of an image map once, under its image", () => {
    const html = `<img usemap=#m alt=Plan><img usemap=#m alt=Again><map name=m><area href=/a alt=Hall><area alt=Wall>
      <area href=/b aria-label=Stairs><area href=/c alt=Attic aria-hidden=true></map><map name=unused><area href=/d></map>`;
    expect(withRole(html, "link").map(({ name }) => name)).toEqual(["Hall", "Stairs"]);
    expect(withRole(html, "image").map(({ children }) => children.length)).toEqual([2, 0]);
  });

  test("resolves addresses", () => {
    expect(withRole("<a href=x?y>go</a>", "link")[0].properties.url).toBe("https://app.test/x?y");
  });

  test("shows a password nowhere, not even in another element's name", () => {
    const nodes = flatten(treeOf("<input id=p type=password value=abc><button aria-labelledby=p></button>"));
    expect(nodes.flatMap(({ name, value }) => name || value || [])).toEqual(["•••", "•••"]);
  });

  test("marks a name that it cuts short", () => {
    const [{ name }] = withRole(`<button>${"x".repeat(5000)}</button>`, "button");
    expect(name).toBe(`${"x".repeat(4000)}…`);
  });

  test("says where a very deep tree ends", () => {
    let node = treeOf(`<body><script>
      let inner = document.createElement("article");
      for (let i = 0; i < 1000; i++) { const outer = document.createElement("article"); outer.append(inner); inner = outer; }
      document.body.append(inner);
    </script>`);
    while (node.children.length > 0) node = node.children[0];
    expect([node.role, node.truncated]).toEqual(["article", true]);
  });
});

test("one element's role and name", () => {
  const window = windowWith("<label for=a>Age</label><input id=a type=number><button id=b hidden>No</button>");
  const [field, button] = ["a", "b"].map((id) => elementById(window.document, id));
  expect([roleOf(field), accessibleName(window, field)]).toEqual(["spinbutton", "Age"]);
  expect([roleOf(button), accessibleName(window, button)]).toEqual(["button", ""]);
});

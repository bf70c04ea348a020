import { expect, test } from "vitest";
import {
  appendChild,
  attachShadow,
  cloneNode,
  Document,
  descendantText,
  Element,
  elementById,
  flatChildren,
  flatParent,
  insertBefore,
  parseDocument,
  parseFragment,
  querySelector,
  remove,
  replaceChild,
  serializeChildren,
  serializeNode,
  Text,
} from "../src/index.js";

const thrownName = (action) => {
  try {
    action();
  } catch (error) {
    return error.name;
  }
};

test("ids follow insertion, removal and renaming, and the first in tree order wins", () => {
  const document = parseDocument("<p id=x>1</p><p id=x>2</p>");
  const [first, second] = document.body.childElements();
  insertBefore(document.body, second, first);
  expect(elementById(document, "x")).toBe(second);
  second.setAttribute("id", "y");
  expect([elementById(document, "x"), elementById(document, "y")]).toEqual([first, second]);
  remove(first);
  expect([elementById(document, "x"), first.isConnected]).toEqual([null, false]);
});

test("an insertion that would break the tree is refused", () => {
  const document = parseDocument("<!doctype html><p><b></b></p>");
  const [p, b] = [querySelector(document, "p"), querySelector(document, "b")];
  expect([
    thrownName(() => appendChild(b, p)),
    thrownName(() => appendChild(document, b)),
    thrownName(() => appendChild(document, new Text(document, "x"))),
    thrownName(() => appendChild(document, document.doctype)),
    thrownName(() => insertBefore(document.head, p, b)),
    thrownName(() => replaceChild(document, p, document.documentElement)),
  ]).toEqual([...Array(4).fill("HierarchyRequestError"), "NotFoundError", undefined]);
});

test("observers hear of one change for each operation", () => {
  const document = parseDocument("<p>old</p>");
  const p = querySelector(document, "p");
  const fragment = parseFragment(p, "<i></i><b></b>");
  const changes = [];
  document.observers.push({
    childrenChanged: ({ parent, added, removed }) => parent === p && changes.push([added.length, removed.length]),
    attributeChanged: (_, { name }, oldValue, value) => changes.push([name, oldValue, value]),
  });
  replaceChild(p, fragment, p.firstChild);
  p.setAttribute("title", "a");
  p.removeAttribute("title");
  expect(changes).toEqual([
    [2, 1],
    ["title", null, "a"],
    ["title", "a", null],
  ]);
});

test("the flat tree follows slots as they change", () => {
  const host = querySelector(parseDocument("<div><b slot=a></b><i slot=none></i>text</div>"), "div");
  const root = attachShadow(host, { mode: "open" });
  appendChild(root, parseFragment(host, "<slot name=a></slot><slot>fallback</slot>"));
  const [named, unnamed] = root.childElements();
  const [b, i, text] = host.childNodes();
  expect([flatParent(b), flatParent(i), flatParent(text), flatParent(unnamed.firstChild)]).toEqual([
    named,
    null,
    unnamed,
    null,
  ]);
  i.setAttribute("slot", "a");
  expect(flatChildren(named).map(({ localName }) => localName)).toEqual(["b", "i"]);
});

test("a clone takes template contents, and adoption moves them", () => {
  const document = parseDocument("<div a=1><template><p>x</template>y</div>");
  const copy = cloneNode(querySelector(document, "div"), true);
  const other = parseDocument("");
  appendChild(other.body, copy);
  expect(serializeNode(copy)).toBe('<div a="1"><template><p>x</p></template>y</div>');
  expect(copy.firstChild.templateContent.firstChild.document).toBe(other.templateDocument());
});

test("a tree far deeper than the host's stack can be cloned, searched and written", () => {
  const document = new Document();
  let leaf = document;
  for (let depth = 0; depth < 50_000; depth++) {
    appendChild(leaf, new Element(document, "i"));
    leaf = leaf.firstChild;
  }
  appendChild(leaf, new Text(document, "end"));
  expect(descendantText(cloneNode(document.firstChild, true))).toBe("end");
  expect(querySelector(document, "b")).toBeNull();
  expect(serializeChildren(document)).toHaveLength(50_000 * "<i></i>".length + 3);
});

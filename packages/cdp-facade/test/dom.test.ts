import { expect, test } from "vitest";
import { openPage } from "./support.js";

const BOX =
  "<style>body { margin: 0; height: 3000px } div { position: absolute; left: 10px; top: 1000px; width: 30px; height: 20px; padding: 5px }</style>";

test("the tree reaches into shadow roots and frames when asked to", async () => {
  const { send, find } = await openPage(
    "<div><template shadowrootmode=closed><b></b></template></div><iframe srcdoc='<p>in'></iframe>",
  );
  const describe = async (selector, more) =>
    (await send("DOM.describeNode", { nodeId: await find(selector), depth: -1, ...more })).node;
  expect((await describe("div")).shadowRoots[0]).not.toHaveProperty("children");
  expect((await describe("div", { pierce: true })).shadowRoots).toMatchObject([
    { shadowRootType: "closed", children: [{ nodeName: "B" }] },
  ]);
  const { frameId, contentDocument } = await describe("iframe", { pierce: true });
  expect(contentDocument.children[0].children[1].children).toMatchObject([
    { localName: "p", children: [{ nodeValue: "in" }] },
  ]);
  expect((await send("DOM.getFrameOwner", { frameId })).nodeId).toBe(await find("iframe"));
});

test("boxes are in the viewport, and a point is in the document", async () => {
  const { send, find, evaluate } = await openPage(`${BOX}<div></div><p hidden>`);
  const nodeId = await find("div");
  await evaluate("scrollTo(0, 900)");
  expect((await send("DOM.getContentQuads", { nodeId })).quads).toEqual([[10, 100, 50, 100, 50, 130, 10, 130]]);
  expect((await send("DOM.getBoxModel", { nodeId })).model).toMatchObject({
    content: [15, 105, 45, 105, 45, 125, 15, 125],
    width: 40,
  });
  expect((await send("DOM.getNodeForLocation", { x: 20, y: 1010 })).backendNodeId).toBe(nodeId);
  await expect(send("DOM.getBoxModel", { nodeId: await find("p") })).rejects.toThrow("Could not compute box model");
  await expect(send("DOM.scrollIntoViewIfNeeded", { nodeId: await find("p") })).rejects.toThrow(
    "Node does not have a layout object",
  );
});

test("edits change the page, and its observers see them", async () => {
  const { send, find, evaluate } = await openPage(`<main><p id=a title=t>one</p><i></i><u></u></main>
    <script>var count = 0; new MutationObserver((records) => count += records.length).observe(document.body, { subtree: true, attributes: true, childList: true, characterData: true })</script>`);
  const nodeId = await find("p");
  await evaluate("count = 0");
  await send("DOM.setAttributeValue", { nodeId, name: "LANG", value: "en" });
  await send("DOM.removeAttribute", { nodeId, name: "title" });
  await send("DOM.setNodeValue", {
    nodeId: (await send("DOM.describeNode", { nodeId, depth: 1 })).node.children[0].nodeId,
    value: "two",
  });
  await send("DOM.setOuterHTML", { nodeId: await find("i"), outerHTML: "<b>new</b>" });
  await send("DOM.removeNode", { nodeId: await find("u") });
  expect((await send("DOM.getOuterHTML", { nodeId: await find("main") })).outerHTML).toBe(
    '<main><p id="a" lang="en">two</p><b>new</b></main>',
  );
  expect(await evaluate("count")).toBe(5);
  await expect(send("DOM.focus", { nodeId })).rejects.toThrow("Element is not focusable");
  await expect(find("p >")).rejects.toThrow("not a valid selector");
});

test("styles are given as computed, inline and matched", async () => {
  const { send, find } = await openPage(
    "<style>h1, p { color: red } #a { color: blue !important }</style><p id=a style='top: 1px'>",
  );
  const nodeId = await find("p");
  expect((await send("CSS.getComputedStyleForNode", { nodeId })).computedStyle).toContainEqual({
    name: "color",
    value: "rgb(0, 0, 255)",
  });
  const { inlineStyle, matchedCSSRules, inherited } = await send("CSS.getMatchedStylesForNode", { nodeId });
  expect([inlineStyle.cssProperties, inherited.length]).toEqual([[{ name: "top", value: "1px", important: false }], 2]);
  expect(matchedCSSRules.filter(({ rule }) => rule.origin === "regular")).toMatchObject([
    { matchingSelectors: [1], rule: { selectorList: { text: "h1, p" } } },
    { rule: { style: { cssProperties: [{ name: "color", value: "blue", important: true }] } } },
  ]);
});

test("the accessibility tree is given whole, in part and by query", async () => {
  const { send, find } = await openPage(
    "<title>T</title><nav><label><input type=checkbox checked> Keep</label></nav><button hidden>No</button>",
  );
  const named = ({ nodes }) =>
    nodes.filter(({ ignored }) => !ignored).map(({ role, name }) => `${role.value} ${name.value.trim()}`.trim());
  expect(named(await send("Accessibility.getFullAXTree")).slice(0, 2)).toEqual(["RootWebArea T", "navigation"]);
  const partial = await send("Accessibility.getPartialAXTree", { nodeId: await find("input"), fetchRelatives: false });
  expect([named(partial), partial.nodes[0].properties]).toEqual([
    ["checkbox Keep"],
    expect.arrayContaining([{ name: "checked", value: { type: "tristate", value: "true" } }]),
  ]);
  expect(named(await send("Accessibility.queryAXTree", { nodeId: await find("nav"), role: "checkbox" }))).toEqual([
    "checkbox Keep",
  ]);
  expect((await send("Accessibility.getPartialAXTree", { nodeId: await find("button") })).nodes).toMatchObject([
    { ignored: true },
  ]);
});

test("only the document that would get a key shows focus, and the tree follows a change", async () => {
  const { send, evaluate } = await openPage("<input id=a><iframe src=/inner></iframe>", {
    "/inner": "<button>B</button>",
  });
  const { frameTree } = await send("Page.getFrameTree");
  const focusIn = async ({ frame }) =>
    (await send("Accessibility.getFullAXTree", { frameId: frame.id })).nodes
      .filter(({ properties }) => properties?.some(({ name }) => name === "focused"))
      .map(({ role }) => role.value);
  const focus = () => Promise.all([frameTree, ...frameTree.childFrames].map(focusIn));
  expect(await focus()).toEqual([["RootWebArea"], []]);
  await evaluate("a.focus()");
  expect(await focus()).toEqual([["RootWebArea", "textbox"], []]);
  await evaluate("frames[0].document.querySelector('button').focus()");
  expect(await focus()).toEqual([[], ["RootWebArea", "button"]]);
});

test("the focus shows on an element that the tree would leave out", async () => {
  const { send, find } = await openPage("<p aria-hidden=true><input></p>");
  const nodeId = await find("input");
  await send("DOM.focus", { nodeId });
  expect((await send("Accessibility.getFullAXTree")).nodes.at(-1)).toMatchObject({
    backendDOMNodeId: nodeId,
    properties: [{ name: "focused", value: { value: true } }],
  });
});

test("a part of a node is scrolled into view, wherever the rest is", async () => {
  const { send, find, evaluate } = await openPage("<body style='margin: 0'><p style='margin: 0; height: 5000px'>");
  const rect = { x: 0, y: 300, width: 10, height: await evaluate("innerHeight") };
  await send("DOM.scrollIntoViewIfNeeded", { nodeId: await find("p"), rect });
  expect(await evaluate("scrollY")).toBe(300);
});

test("a snapshot says what has a box, and what listens for clicks", async () => {
  const { send } = await openPage(
    `${BOX}<div id=d style="cursor: pointer"></div><p hidden></p><script>d.onclick = () => {}</script>`,
  );
  const { documents, strings } = await send("DOMSnapshot.captureSnapshot", { computedStyles: ["cursor"] });
  const [{ nodes, layout }] = documents;
  const nameAt = (index) => strings[nodes.nodeName[index]];
  expect([nodes.isClickable.index.map(nameAt), layout.nodeIndex.map(nameAt)]).toEqual([
    ["DIV"],
    ["HTML", "BODY", "DIV"],
  ]);
  expect([layout.bounds[2], strings[layout.styles[2][0]]]).toEqual([[10, 1000, 40, 30], "pointer"]);
});

test("input carries its modifiers, and a wheel scrolls", async () => {
  const { send, evaluate } = await openPage(
    `${BOX}<input autofocus><script>var seen = []; onclick = onkeydown = (event) => { seen.push(event.type + event.shiftKey) }</script>`,
  );
  await send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "A", code: "KeyA", modifiers: 8 });
  await send("Input.dispatchKeyEvent", { type: "char", text: "A", modifiers: 8 });
  await send("Input.insertText", { text: "é" });
  for (const type of ["mousePressed", "mouseReleased"])
    await send("Input.dispatchMouseEvent", { type, x: 500, y: 5, button: "left", clickCount: 1 });
  await send("Input.dispatchMouseEvent", { type: "mouseWheel", x: 500, y: 5, deltaX: 0, deltaY: 120 });
  expect(await evaluate("[seen, document.querySelector('input').value, scrollY]")).toEqual([
    ["keydowntrue", "clickfalse"],
    "Aé",
    120,
  ]);
});

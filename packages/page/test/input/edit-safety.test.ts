import { expect, test } from "vitest";
import { replay } from "../../src/index.js";
import { open } from "../support.js";

const MARKUP = `<h1>Ti <i>tle</i></h1>
  <p>one  <b>two <a href="/x">link</a></b><br>three<img><span contenteditable="false">@me</span></p>
  bare<hr><ul><li>a<ol><li>b</li></ol></li><li></li></ul>
  <table><tr><td>c</td><td><p>d</p></td></tr></table><blockquote><pre>e\n\nf</pre></blockquote>`;

/** Runs in the page. Gives what went wrong first. */
function editAtRandom(seed) {
  let state = seed;
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  const commands =
    `delete forwardDelete insertParagraph insertLineBreak bold underline removeFormat unlink indent outdent
    insertOrderedList insertUnorderedList justifyCenter insertHorizontalRule createLink=/y foreColor=red formatBlock=h2
    insertText=x insertHTML=<b>x</b> insertHTML=<p>x</p><ul><li>y</li></ul>`.split(/\s+/);
  const host = document.querySelector("div");
  const original = host.innerHTML;
  const place = () => {
    const nodes = [host];
    for (const walker = document.createTreeWalker(host); walker.nextNode(); ) nodes.push(walker.currentNode);
    const node = nodes[below(nodes.length)];
    return [node, below((node.length ?? node.childNodes.length) + 1)];
  };
  for (let step = 0; step < 8; step++) {
    const [name, value] = commands[below(commands.length)].split("=");
    const start = place();
    getSelection().setBaseAndExtent(...start, ...(below(2) ? start : place()));
    document.execCommand(name, false, value);
    if (!host.contains(getSelection().anchorNode) || document.body.childNodes.length !== 1)
      return `${name} left the host`;
  }
  const edited = host.innerHTML;
  while (document.execCommand("undo"));
  if (host.innerHTML !== original) return `undo gave ${host.innerHTML}`;
  while (document.execCommand("redo"));
  return host.innerHTML === edited ? null : `redo gave ${host.innerHTML}`;
}

test("any run of commands stays in its host, and can be undone and redone", () => {
  for (let seed = 1; seed <= 10; seed++) {
    const realm = open(`<div contenteditable>${MARKUP}</div>`);
    expect([seed, realm.evaluate(`(${editAtRandom})(${seed * 7919})`)]).toEqual([seed, null]);
  }
});

test("pasted markup brings no script with it", () => {
  const realm = open(
    `<div contenteditable oncopy="event.clipboardData.setData('text/html', markup); return false">a</div>`,
  );
  realm.evaluate(
    `var markup = '<b onclick="x()">b</b><script>x()</script><a href=" JavaScript:x()">c</a><svg onload="x()"></svg><form><i>d</i></form>'`,
  );
  realm.click("div");
  for (const key of ["Control+c", "Control+v"]) realm.press(key);
  expect(realm.evaluate("document.querySelector('div').innerHTML")).toBe("a<b>b</b><a>c</a><i>d</i>");
});

test("commands in a loop meet the step budget", () => {
  const script = `getSelection().collapse(e, 0); for (;;) document.execCommand("insertText", false, "a\\nb")`;
  const { errors } = open(`<div id=e contenteditable></div><script>${script}</script>`, {
    limits: { step_budget: 2_000_000 },
  }).page();
  expect(errors.map(({ limit }) => limit)).toEqual(["step_budget"]);
});

test("so does a key whose edit the page has made endless", () => {
  const script = `for (let inner = e, depth = 0; depth < 400; depth++) (inner = inner.appendChild(document.createElement("b"))).append("a"); e.focus()`;
  const realm = open(`<div id=e contenteditable></div><script>${script}</script>`, {
    limits: { step_budget: 2_000_000 },
  });
  for (const key of ["Control+a", "Control+b"]) realm.apply({ type: "press", key });
  expect(realm.page().errors.map(({ limit }) => limit)).toEqual(["step_budget", "layout_depth"]);
});

test("an edit and a drag replay from the journal", () => {
  const realm = open(
    `<p draggable=true ondragstart="event.dataTransfer.setData('text', Math.random())">Card</p><p id=e contenteditable>Note</p>`,
  );
  for (const [action, y] of [
    ["down", 24],
    ["move", 56],
    ["move", 57],
    ["up", 57],
  ])
    realm.apply({ type: "pointer", action, x: 300, y });
  for (const key of ["Control+b", "End", "Enter", "x", "Control+z"]) realm.press(key);
  expect(realm.evaluate("e.innerHTML")).toMatch(/^Note<b>0\.\d+<\/b>$/);
  expect(replay(realm.journal()).page().html).toBe(realm.page().html);
});

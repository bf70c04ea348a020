import { expect, test } from "vitest";
import { allBindings } from "../src/bindings.js";
import { openWindow } from "./support.js";

test("every interface can be built, and every partial has its target", () => {
  const bindings = allBindings();
  const names = bindings.flatMap((binding) => binding.header?.name ?? []);
  expect(bindings.flatMap((binding) => binding.targets ?? []).filter((target) => !names.includes(target))).toEqual([]);
  const inWindows = bindings.flatMap(({ header }) => (header && !header.isWorkerOnly ? header.name : []));
  const unsound = `${JSON.stringify(inWindows)}.filter((name) => {
    const { prototype } = window[name];
    Object.getOwnPropertyDescriptors(prototype);
    return prototype.constructor !== window[name] || prototype[Symbol.toStringTag] !== name;
  })`;
  expect(openWindow().run(unsound)).toEqual([]);
});

test.each([
  ["Node.prototype.appendChild.call({}, document)", "TypeError: Illegal invocation"],
  ["Object.getOwnPropertyDescriptor(Element.prototype, 'id').get.call(document)", "TypeError: Illegal invocation"],
  ["new Node()", "TypeError: Failed to construct 'Node': Illegal constructor"],
  ["p.appendChild()", "TypeError: Failed to execute 'appendChild' on 'Node': 1 argument required, but only 0 present."],
  [
    "p.appendChild('x')",
    "TypeError: Failed to execute 'appendChild' on 'Node': The provided value is not of type 'Node'.",
  ],
  ["p.matches('>')", "SyntaxError: Failed to execute 'matches' on 'Element': '>' is not a valid selector."],
  [
    "try { p.append(document.body) } catch (e) { [e instanceof DOMException, e instanceof Error, e.code] }",
    [true, true, 3],
  ],
  [
    "[p.setAttribute.length, p.append.length, p.classList === p.classList, String(p)]",
    [2, 0, true, "[object HTMLParagraphElement]"],
  ],
  ["class Mine extends EventTarget {}; new Mine() instanceof Mine", true],
  ["p.classList = 'a b'; [...p.classList]", ["a", "b"]],
])("%s", (source, expected) => {
  expect(openWindow("<p id=p>").run(source)).toEqual(expected);
});

test.each([
  ["[f === document.forms.f, document.login === f, f.elements.who === f.who, f[0].name]", [true, true, true, "who"]],
  ["[twice.length, twice[1].localName, typeof absent]", [2, "i", "undefined"]],
  ["var f = 1; [f, window.f]", [1, 1]],
  ["f.remove(); typeof f", "undefined"],
  ["Object.keys(document.body.children)", ["0", "1", "2"]],
  [
    "localStorage.getItem = 'x'; [typeof localStorage.getItem, Object.keys(localStorage).length, localStorage.length]",
    ["function", 0, 1],
  ],
])("named access: %s", (source, expected) => {
  expect(
    openWindow("<form id=f name=login><input name=who></form><b id=twice></b><i id=twice></i>").run(source),
  ).toEqual(expected);
});

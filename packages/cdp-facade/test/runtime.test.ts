import { expect, test } from "vitest";
import { openPage } from "./support.js";

test.each([
  ["-0", { type: "number", unserializableValue: "-0" }],
  ["2n", { type: "bigint", unserializableValue: "2n" }],
  ["null", { type: "object", subtype: "null", value: null }],
  ["[1, 2]", { subtype: "array", className: "Array", description: "Array(2)" }],
  ["document.body", { subtype: "node", className: "HTMLBodyElement", description: "body#b.c" }],
  ["window", { type: "object", className: "Window" }],
  ["new (class Tea {})", { className: "Tea", description: "Tea" }],
  ["new RangeError('far')", { subtype: "error", description: expect.stringMatching(/^RangeError: far\n {4}at /) }],
  [
    "({ a: 1, get b() { throw 1 } })",
    {
      preview: {
        overflow: false,
        properties: [
          { name: "a", value: "1" },
          { name: "b", type: "accessor" },
        ],
      },
    },
  ],
])("%s is described", async (expression, description) => {
  const { send } = await openPage("<body id=b class=c>");
  expect((await send("Runtime.evaluate", { expression, generatePreview: true })).result).toMatchObject(description);
});

test("a value that has no JSON form is refused in Chromium's words", async () => {
  const { evaluate } = await openPage("");
  expect(await evaluate("({ a: [undefined, NaN], b: undefined })")).toEqual({ a: [null, null] });
  await expect(evaluate("window")).rejects.toThrow("Object reference chain is too long");
  await expect(evaluate("[Symbol()]")).rejects.toThrow("Object couldn't be returned by value");
});

test("handles last until they, or their group, are released", async () => {
  const { send } = await openPage("");
  const make = async (objectGroup) =>
    (await send("Runtime.evaluate", { expression: "({ n: 1 })", objectGroup })).result.objectId;
  const [first, second, kept] = [await make("g"), await make(), await make("other")];
  await send("Runtime.releaseObjectGroup", { objectGroup: "g" });
  await send("Runtime.releaseObject", { objectId: second });
  for (const objectId of [first, second])
    await expect(send("Runtime.getProperties", { objectId })).rejects.toThrow("Could not find object");
  expect((await send("Runtime.getProperties", { objectId: kept, ownProperties: true })).result).toMatchObject([
    { name: "n", value: { value: 1 } },
  ]);
});

test("an isolated world shares nodes and events with the page, and no globals or wrappers", async () => {
  const { send, evaluate, targetId } = await openPage(
    "<p id=p></p><script>var secret = p.mark = 1; Array.prototype.push = null</script>",
  );
  const { executionContextId: contextId } = await send("Page.createIsolatedWorld", {
    frameId: targetId,
    worldName: "w",
  });
  await evaluate(
    "var seen = []; p.addEventListener('click', (event) => seen.push(event.target === p, event instanceof MouseEvent))",
    { contextId },
  );
  await evaluate("p.click()");
  expect(await evaluate("[typeof secret, typeof p.mark, seen, window.document === document]", { contextId })).toEqual([
    "undefined",
    "undefined",
    [true, true],
    true,
  ]);
  expect(await evaluate("typeof seen")).toBe("undefined");
});

test("a binding is only in the world that it names, in later documents too", async () => {
  const { send, evaluate, events } = await openPage("");
  await send("Runtime.addBinding", { name: "tell", executionContextName: "w" });
  await send("Page.addScriptToEvaluateOnNewDocument", { source: "tell(String(document.body))", worldName: "w" });
  await send("Page.navigate", { url: "about:blank" });
  expect([events("Runtime.bindingCalled"), await evaluate("typeof tell")]).toMatchObject([
    [{ name: "tell", payload: "null" }],
    "undefined",
  ]);
});

test("console calls and exceptions carry stack traces", async () => {
  const { events } = await openPage("<script src=/a.js></script>", {
    "/a.js": "function brew() {\n  console.warn('hot', 9);\n  throw new Error('spilt');\n}\nbrew()",
  });
  const frame = (lineNumber) => ({ functionName: "brew", url: "https://app.test/a.js", lineNumber });
  expect(events("Runtime.consoleAPICalled")).toMatchObject([
    {
      type: "warning",
      args: [{ value: "hot" }, { value: 9 }],
      stackTrace: { callFrames: [frame(1), { lineNumber: 4 }] },
    },
  ]);
  expect(events("Runtime.exceptionThrown")).toMatchObject([
    { exceptionDetails: { lineNumber: 2, stackTrace: { callFrames: [frame(2), {}] } } },
  ]);
});

test("an exhausted budget is an exception, and the page goes on", async () => {
  const { send, evaluate } = await openPage("");
  const { exceptionDetails } = await send("Runtime.evaluate", { expression: "for (;;);" });
  expect([exceptionDetails.exception.description, await evaluate("1 + 1")]).toEqual([
    expect.stringContaining("step_budget"),
    2,
  ]);
});

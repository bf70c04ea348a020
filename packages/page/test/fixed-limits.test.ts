import { expect, test } from "vitest";
import { createRealm, renderPage, replay } from "../src/index.js";

const limitsOf = ({ errors }) => errors.map(({ limit }) => limit);
const CHAIN = `<body><script>
  let leaf = document.body;
  for (let i = 0; i < 700; i++) leaf = leaf.appendChild(document.createElement("div"));
  leaf.append("innermost");
</script>`;

test("a limit of the parser is among the errors, and is no output that a journal records", () => {
  const realm = createRealm();
  expect(realm.load("<div>".repeat(600)).filter(({ type }) => type === "error")).toEqual([]);
  expect(realm.page().errors).toEqual([{ name: "LimitError", message: expect.any(String), limit: "markup_depth" }]);
  expect(replay(realm.journal()).page().errors).toEqual(realm.page().errors);
});

test("a limit of reading is named once the reading has met it", () => {
  const page = renderPage(CHAIN);
  expect(limitsOf(page)).toEqual([]);
  expect(page.toJSON()).toMatchObject({ markdown: expect.stringContaining("innermost") });
  expect(limitsOf(page.toJSON())).toEqual(["markdown_depth"]);
  page.screenshot();
  expect(limitsOf(page)).toEqual(["markdown_depth", "layout_depth"]);
});

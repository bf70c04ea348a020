// What a release has saved must open in every later one. These files are never regenerated: a new format adds a file.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { replay } from "../../src/index.js";

test("a journal of format 1 replays", () => {
  const page = replay(JSON.parse(readFileSync(new URL("journal-1.json", import.meta.url), "utf8"))).page();
  expect(page).toMatchObject({
    console: [{ text: "loaded" }],
    dialogs: [{ message: "Sure?", answer: { accept: true } }],
    records: [{ state: "sent" }, { state: "held", method: "POST", fields: [["who", "Ada"]] }],
  });
});

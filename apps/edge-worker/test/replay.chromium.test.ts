import { expect, test } from "vitest";
import { withChromium } from "../../lab/src/support/chromium.js";
import { bundleWithReplay, journey } from "./support/journey.js";

test("a journal from Node replays to the same report, HTML and pixels inside Chromium", async () => {
  const { journal, shown } = await journey();
  const script = await bundleWithReplay("globalThis.replayed = replayed;", "iife");
  const text = await withChromium({}, async (browser) => {
    const page = await browser.newPage();
    await page.evaluate(script);
    return page.evaluate((journal) => globalThis.replayed(journal), journal);
  });
  expect(JSON.parse(text)).toEqual(shown);
});

import { Browser } from "happy-dom";
import { READ_LISTING } from "../shop.js";
import { inTurn, type Task } from "./job.js";

export const shop: Task = ({ urls }) => {
  const browser = new Browser({
    settings: { enableJavaScriptEvaluation: true, suppressInsecureJavaScriptEnvironmentWarning: true },
  });
  return inTurn(urls, async (url) => {
    const page = browser.newPage();
    await page.goto(url);
    await page.waitUntilComplete();
    const listing = String(page.evaluate(READ_LISTING));
    await page.close();
    return listing;
  });
};

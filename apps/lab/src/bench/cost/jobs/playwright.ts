import { chromium } from "playwright-core";
import { READ_LISTING } from "../shop.js";
import { inTurn, type Task } from "./job.js";

export const shop: Task = async ({ endpoint = "", urls }) => {
  const context = await (await chromium.connectOverCDP(endpoint)).newContext();
  return inTurn(urls, async (url) => {
    const page = await context.newPage();
    await page.goto(url);
    await page.locator(".product button").last().click();
    const result = `${await page.evaluate(READ_LISTING)} ${await page.locator("#basket").textContent()}`;
    await page.close();
    return result;
  });
};

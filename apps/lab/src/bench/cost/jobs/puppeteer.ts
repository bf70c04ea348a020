import { type Browser, connect, type Page } from "puppeteer-core";
import { TEN_ACTIONS } from "../../../frameworks/journeys.js";
import { VIEWPORT } from "../../../layout/pages.js";
import { READ_LISTING } from "../shop.js";
import { type Context, holdingOpen, inTurn, markingAsItGoes, type Task } from "./job.js";

/** A script is compiled for Chromium's code cache on its second load, and served from it on the third. */
const WARM_UP_VISITS = 3;

const connectTo = ({ endpoint }: Context) => connect({ browserWSEndpoint: endpoint, defaultViewport: VIEWPORT });

async function open(browser: Browser, url: string): Promise<Page> {
  const page = await browser.newPage();
  await page.goto(url);
  return page;
}

async function visit(browser: Browser, url: string, use: (page: Page) => Promise<string>): Promise<string> {
  const page = await open(browser, url);
  const result = await use(page);
  await page.close();
  return result;
}

async function readListing(page: Page): Promise<string> {
  await page.waitForSelector(".product");
  return String(await page.evaluate(READ_LISTING));
}

export const shop: Task = async (context) => {
  const browser = await connectTo(context);
  return inTurn(context.urls, (url) => visit(browser, url, readListing));
};

export const churn: Task = async (context) => {
  const browser = await connectTo(context);
  return markingAsItGoes(context, (url) => visit(browser, url, readListing));
};

export const hold: Task = async (context) => {
  const browser = await connectTo(context);
  const openStocked = async (url: string) => {
    const page = await open(browser, url);
    await readListing(page);
    return page;
  };
  return holdingOpen(context, openStocked, readListing);
};

async function actTenTimes(page: Page): Promise<string> {
  const text = String.raw`document.body.innerText.replace(/\s+/g, " ")`;
  // A row that Vue is still moving cannot be clicked where it appears to be.
  const shows = (pattern: RegExp) =>
    page.waitForFunction(`!document.querySelector("[class*=fade-]") && ${pattern}.test(${text})`, {
      polling: "mutation",
    });
  await shows(TEN_ACTIONS.loaded);
  for (const step of TEN_ACTIONS.steps) {
    await step.act(page);
    await shows(step.shows);
  }
  return String(await page.evaluate(text));
}

export const application: Task = async (context) => {
  const browser = await connectTo(context);
  for (let count = 0; count < WARM_UP_VISITS; count++) await visit(browser, context.urls[0], actTenTimes);
  await context.mark();
  return inTurn(context.urls, (url) => visit(browser, url, actTenTimes));
};

export const screenshot: Task = async (context) => {
  const browser = await connectTo(context);
  return inTurn(context.urls, async (url) => {
    const page = await browser.newPage();
    await context.mark();
    await page.goto(url);
    const png = await page.screenshot({ encoding: "base64" });
    await context.mark();
    await page.close();
    return png;
  });
};

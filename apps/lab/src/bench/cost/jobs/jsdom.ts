import { readFileSync } from "node:fs";
import { JSDOM, VirtualConsole } from "jsdom";
import { READ_LISTING } from "../shop.js";
import { inTurn, type Task } from "./job.js";

export const shop: Task = ({ urls }) =>
  inTurn(urls, async (url) => {
    const { window } = await JSDOM.fromURL(url, {
      runScripts: "dangerously",
      resources: "usable",
      // jsdom has no fetch of its own.
      beforeParse: (window) => Object.assign(window, { fetch: (path: string) => fetch(new URL(path, url)) }),
    });
    await new Promise((resolve) => window.document.addEventListener("stocked", resolve));
    const listing = String(window.eval(READ_LISTING));
    window.close();
    return listing;
  });

/** The article's scripts do not run here, though they do in Stillpage. */
export const markdown: Task = async ({ urls }) => {
  const { default: Turndown } = await import("turndown");
  const turndown = new Turndown().remove(["script", "style", "noscript"]);
  return inTurn(urls, async (file) => {
    const options = { url: "https://article.test/", virtualConsole: new VirtualConsole() };
    const { window } = new JSDOM(readFileSync(file, "utf8"), options);
    const text = turndown.turndown(window.document.body);
    window.close();
    return text;
  });
};

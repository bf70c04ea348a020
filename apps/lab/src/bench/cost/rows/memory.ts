import { withListener } from "../../../support/static-server.js";
import { inProcess, type Run, throughServe } from "../measure.js";
import { figure, printCeiling } from "../report.js";
import { expectedListing, shop, shopUrls } from "../shop.js";
import { checked, median, type Row, type Settings } from "./row.js";

/** "Flat" allows for this much, since a process's memory moves with its collections. */
const FLAT = 1.1;

function eachWay(
  settings: Settings,
  task: string,
  count: number,
  report: (way: string, run: Run) => void,
): Promise<void> {
  return withListener(shop, async (origin) => {
    const urls = shopUrls(origin, count);
    const isRight = (result: string, url: string) => result !== "" && expectedListing(url).startsWith(result);
    const served = await throughServe({ module: "puppeteer", task, urls }, settings.flagsFor("serve"));
    report("Memory of serve", checked("Stillpage", served, urls, isRight));
    const embedded = await inProcess({ module: "stillpage", task, urls }, [
      "--expose-gc",
      ...settings.flagsFor("library"),
    ]);
    report("Live heap in process", checked("Stillpage", embedded, urls, isRight));
  });
}

export const open: Row = {
  title: "Shop pages open at once",
  count: 200,
  run: (settings) =>
    eachWay(settings, "hold", settings.count + 1, (way, { marks: [before, after] }) => {
      const each = (after.memoryMib - before.memoryMib) / settings.count;
      printCeiling(
        `${way}, from ${figure(before.memoryMib)} to ${figure(after.memoryMib)} MiB, a page`,
        each,
        " MiB",
        2,
      );
    }),
};

export const churn: Row = {
  title: "Shop pages opened and closed",
  count: 5000,
  run: (settings) =>
    eachWay(settings, "churn", 20 * Math.ceil(settings.count / 20), (way, { marks }) => {
      const series = marks.map(({ memoryMib }) => memoryMib);
      console.log(`  ${way} after each twentieth, MiB: ${series.map(figure).join(" ")}`);
      printCeiling(
        "The last three ÷ the three from the first tenth on",
        median(series.slice(-3)) / median(series.slice(1, 4)),
        "×",
        FLAT,
      );
    }),
};

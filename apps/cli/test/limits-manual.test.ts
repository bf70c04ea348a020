import { readdirSync, readFileSync } from "node:fs";
import { DEFAULT_EGRESS_LIMITS } from "@stillpage/host-egress";
import { ACTION_HORIZON_MS, DEFAULT_PAGE_LIMITS, LOAD_HORIZON_MS } from "@stillpage/page";
import { expect, test } from "vitest";
import { stillpage } from "./support/command.js";

const manual = readFileSync(new URL("../../../docs/limits.md", import.meta.url), "utf8");
const rowsOf = (text) => [...text.matchAll(/^\| (.*) \|$/gm)].map(([, row]) => row.split(" | "));
const amount = (cell) => Number(/[\d,]+/.exec(cell)[0].replaceAll(",", "")) * (/^[\d,]+ Mi/.test(cell) ? 2 ** 20 : 1);
const defaultOf = (option) => amount(rowsOf(manual).find((row) => row[2]?.includes(`\`${option}\``))[1]);

/** The first table of a section whose first column is "Key". */
function keyTable(heading) {
  const section = manual.slice(manual.indexOf(`## ${heading}\n`));
  const [table] = section.slice(section.indexOf("| Key |")).split("\n\n");
  const rows = rowsOf(table).slice(2);
  return Object.fromEntries(rows.map(([key, value]) => [key.replaceAll("`", ""), amount(value)]));
}

test("the manual has every key of a page's and of the network's limits, with its default", () => {
  expect(keyTable("A page's budgets")).toEqual(DEFAULT_PAGE_LIMITS);
  expect(keyTable("The network")).toEqual(DEFAULT_EGRESS_LIMITS);
  expect(["loadHorizonMs", "actionHorizonMs"].map(defaultOf)).toEqual([LOAD_HORIZON_MS, ACTION_HORIZON_MS]);
});

test("the manual has every name under which a fixed limit is reported", () => {
  const names = ["html-parser", "layout", "page"].flatMap((name) => {
    const folder = new URL(`../../../packages/${name}/src/`, import.meta.url);
    const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(".ts"));
    const source = files.map((file) => readFileSync(new URL(file, folder), "utf8")).join("");
    return [...source.matchAll(/note(?:Limit|Shortened)\(\s*[\w.]+,\s*"(\w+)"/g)].map(([, limit]) => `\`${limit}\``);
  });
  const listed = rowsOf(manual).map(([first]) => first);
  expect(names).toContain("`markup_depth`");
  expect(names.filter((name) => !listed.includes(name))).toEqual([]);
});

test("the manual has the default of each of serve's --max flags", async () => {
  const help = (await stillpage(["serve", "--help"])).stdout.replace(/\s+/g, " ");
  const flags = [...help.matchAll(/(--max-[a-z-]+) <n>.*?\(default: (\d+)\)/g)];
  expect(flags.length).toBe(help.match(/--max-/g).length);
  expect(flags.map(([, flag]) => [flag, defaultOf(flag)])).toEqual(flags.map(([, flag, n]) => [flag, Number(n)]));
});

test("a notice names the budget of steps that would have to be raised", async () => {
  const notice = async (key) =>
    (await stillpage(["read", "-", "--limit", `${key}=1e6`], "<script>for (;;);</script>")).stderr;
  for (const key of ["step_budget", "command_step_budget"]) expect(await notice(key)).toContain(`--limit ${key}=N`);
});

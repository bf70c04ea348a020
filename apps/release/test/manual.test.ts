import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { publishedPackages, ROOT } from "../src/packages.js";

const docs = readdirSync(join(ROOT, "docs")).filter((name) => name.endsWith(".md"));
const pages = [
  ...["README.md", "CONTRIBUTING.md"].map((name) => join(ROOT, name)),
  ...docs.map((name) => join(ROOT, "docs", name)),
  ...publishedPackages().map(({ folder }) => join(folder, "README.md")),
];

const prose = (file) => readFileSync(file, "utf8").replace(/```.*?```/gs, "");
const anchors = (file) =>
  [...prose(file).matchAll(/^#+ (.*)$/gm)].map(
    ([, title]) =>
      `#${title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-")}`,
  );

test("every link in the manual leads to a file, and to a heading in it", () => {
  const broken = pages.flatMap((page) =>
    [...prose(page).matchAll(/\]\((?!https?:)([^)\s]+)\)/g)].flatMap(([, link]) => {
      const target = new URL(link, pathToFileURL(page));
      const isSound = existsSync(target) && (target.hash === "" || anchors(target).includes(target.hash));
      return isSound ? [] : `${page}: ${link}`;
    }),
  );
  expect(broken).toEqual([]);
});

test("the README's table lists every page", () => {
  const table = prose(join(ROOT, "README.md")).split("## Documentation")[1];
  expect(docs.filter((name) => !table.includes(`(docs/${name})`))).toEqual([]);
});

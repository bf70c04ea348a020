// Which files of a checkout are tests, and at which URLs: https://web-platform-tests.org/writing-tests/file-names.html
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { metadata, pagesOfScript } from "./script-tests.js";

/** The folders that are published, each with the share of subtests that it must reach. */
export const BARS: Readonly<Record<string, number>> = {
  "html/semantics/forms": 90,
  "shadow-dom": 90,
  "custom-elements": 90,
  "css/css-flexbox": 80,
  "css/css-grid": 70,
  "dom/nodes": 90,
  "dom/events": 90,
  domparsing: 80,
  accname: 90,
  "html/webappapis": 80,
};

export interface Test {
  /** The URL from the root, with no first slash. A file has one for each of its globals and variants. */
  readonly id: string;
  readonly file: string;
  readonly needsServer: boolean;
}

const NOT_A_TEST = /(?:^|\/)(?:resources|support|tools|crashtests)\/|-(?:crash|manual)\./;
const MARKUP = /\.(?:html?|xht(?:ml)?|xml|svg)$/;
const SERVER_IN_NAME = /\.(?:sub|https|h2|www)\./;
const SERVER_IN_TEXT = /\.py["'`?#>]|\.sub\.\w|[?&]pipe=|get-host-info/;

/** By the file's own name and text alone. One whose helpers need the server fails in Chromium too, and drops out so. */
export function needsServer(file: string, text: string): boolean {
  return SERVER_IN_NAME.test(file) || SERVER_IN_TEXT.test(text);
}

function markupVariants(text: string): string[] {
  const tags = text.match(/<(?:\w+:)?meta\s[^>]*name=["']?variant\b[^>]*>/g) ?? [];
  return tags.map((tag) => {
    const [, , quoted, bare = ""] = /content=(?:(["'])(.*?)\1|([^\s>]*))/.exec(tag) ?? [];
    return (quoted ?? bare).replaceAll("&amp;", "&");
  });
}

export function testsOfFile(file: string, text: string): Test[] {
  const isMarkup = MARKUP.test(file);
  if (isMarkup && !text.includes("/resources/testharness.js")) return [];
  const variants = isMarkup ? markupVariants(text) : metadata(text, "variant");
  return (isMarkup ? [file] : pagesOfScript(file, text)).flatMap((page) =>
    (variants.length > 0 ? variants : [""]).map((variant) => ({
      id: page + variant,
      file,
      needsServer: needsServer(file, text),
    })),
  );
}

/** A path is a folder, a file, or the start of the names in a folder. */
function filesAt(checkout: string, path: string): string[] {
  const isFolder = statSync(join(checkout, path), { throwIfNoEntry: false })?.isDirectory() ?? false;
  const prefix = isFolder ? path.replace(/\/?$/, "/") : path;
  const folder = prefix.slice(0, prefix.lastIndexOf("/") + 1);
  if (statSync(join(checkout, folder), { throwIfNoEntry: false }) === undefined) return [];
  return readdirSync(join(checkout, folder), { recursive: true, encoding: "utf8" })
    .map((name) => folder + name.replaceAll(sep, "/"))
    .filter((file) => file.startsWith(prefix))
    .sort();
}

export function findTests(checkout: string, paths: readonly string[]): Test[] {
  return [...new Set(paths.flatMap((path) => filesAt(checkout, path)))]
    .filter((file) => !NOT_A_TEST.test(file) && (MARKUP.test(file) || file.endsWith(".js")))
    .flatMap((file) => testsOfFile(file, readFileSync(join(checkout, file), "utf8")));
}

/** The row of the table that a file counts in. */
export function folderOf(file: string): string {
  return Object.keys(BARS).find((folder) => file.startsWith(`${folder}/`)) ?? file.split("/")[0];
}

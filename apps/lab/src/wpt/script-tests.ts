// Tests that are only a script, around which the server makes a page: https://web-platform-tests.org/writing-tests/testharness.html
import { basename } from "node:path";

const HARNESS = "/resources/testharness.js";

/** The values of a script's `// META: key=value` lines. */
export function metadata(text: string, key: string): string[] {
  return [...text.matchAll(/^\/\/\s*META:\s*(\w+)=(.*)$/gm)]
    .filter((match) => match[1] === key)
    .map((match) => match[2].trim());
}

/** Of an `.any.js` file's globals, only the window and the dedicated worker are run. */
export function pagesOfScript(file: string, text: string): string[] {
  const stem = file.replace(/\.js$/, "");
  if (/\.(?:window|worker)$/.test(stem)) return [`${stem}.html`];
  if (!stem.endsWith(".any")) return [];
  const named = metadata(text, "global").flatMap((line) => line.split(/\s*,\s*/));
  const has = (...names: string[]): boolean =>
    named.length === 0 || [...names, "default"].some((name) => named.includes(name));
  return [
    ...(has("window") ? [`${stem}.html`] : []),
    ...(has("worker", "dedicatedworker") ? [`${stem}.worker.html`] : []),
  ];
}

function scriptTags(urls: readonly string[]): string {
  return urls.map((url) => `<script src="${url}"></script>\n`).join("");
}

function page(text: string, head: string, body: string): string {
  const timeout = metadata(text, "timeout").map((value) => `<meta name="timeout" content="${value}">\n`);
  const title = metadata(text, "title").map((value) => `<title>${value.replaceAll("<", "&lt;")}</title>\n`);
  const harness = scriptTags([HARNESS, "/resources/testharnessreport.js"]);
  return `<!doctype html>\n<meta charset="utf-8">\n${[...timeout, ...title].join("")}${harness}${head}<div id="log"></div>\n${body}`;
}

function describeGlobal(isWindow: boolean): string {
  return `self.GLOBAL = { isWindow: () => ${isWindow}, isWorker: () => ${!isWindow}, isShadowRealm: () => false };`;
}

function windowPage(source: string, text: string): string {
  const head = `<script>${describeGlobal(true)}</script>\n${scriptTags(metadata(text, "script"))}`;
  return page(text, head, scriptTags([basename(source)]));
}

function workerPage(script: string, text: string): string {
  return page(
    text,
    "",
    `<script>fetch_tests_from_worker(new Worker("${basename(script)}" + location.search))</script>`,
  );
}

function workerScript(source: string, text: string): string {
  const title = metadata(text, "title").map((value) => `self.META_TITLE = ${JSON.stringify(value)};`);
  const imports = [HARNESS, ...metadata(text, "script"), basename(source)].map((url) => `importScripts("${url}");`);
  return [describeGlobal(false), ...title, ...imports, "done();"].join("\n");
}

/** The text at a path that only the server has, or null. `read` gives a file of the checkout. */
export function generatedFile(path: string, read: (path: string) => string | null): string | null {
  const [, stem, ending] = /^(.*?)\.(any\.worker\.(?:html|js)|(?:any|window|worker)\.html)$/.exec(path) ?? [];
  if (stem === undefined) return null;
  const source = `${stem}.${ending.split(".")[0]}.js`;
  const text = read(source);
  if (text === null) return null;
  if (ending === "any.worker.js") return workerScript(source, text);
  return ending.endsWith("worker.html") ? workerPage(path.replace(/html$/, "js"), text) : windowPage(source, text);
}

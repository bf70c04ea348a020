import { fileURLToPath } from "node:url";
import { createEgress, createSession } from "@stillpage/host-egress";
import { encodeBase64 } from "@stillpage/page";
import { build } from "esbuild";
import { expect } from "vitest";
import { html, serve } from "../../../../packages/host-egress/test/support/server.js";

// What could differ between hosts: encodings, the clock, randomness, arithmetic, URLs, boxes, and the depth of the stack.
const APP = `
  const show = (text) => list.append(Object.assign(document.createElement("li"), { textContent: text }));
  const depth = (n) => { try { return [n].map((m) => depth(m + 1))[0]; } catch { return n; } };
  show([Math.random(), crypto.randomUUID(), new Date().toISOString()].join(" "));
  show([Math.sin(1), Math.exp(0.3), Math.log(7), 1.1 ** 7.3, (1234.5).toLocaleString("en-US")].join(" "));
  show(new URL("../caf\\u00e9?q=a b", "https://b\\u00fccher.test/a/b/").href);
  show("depth " + depth(0));
  setTimeout(() => show("later " + performance.now()), 300);
  add.onclick = async () => {
    const items = await (await fetch("/items.json")).json();
    for (const item of items.sort()) show(item.replace(/(?<first>\\w)/u, (c) => c.toUpperCase()));
    show(JSON.stringify(list.getBoundingClientRect()));
  };`;

const PAGE = `<!doctype html><title>Caf\xe9 \x80</title><style>ul { display: flex; flex-wrap: wrap; gap: 3% }
  li { border: 1px solid teal; border-radius: 4px }</style><ul id=list></ul><button id=add>Add</button>
  <form method=post action=/order><input name=note></form><script src=/app.js></script>`;

/** A session on Node: its journal, and what it showed in the form that `replayed` gives. */
export async function journey() {
  const site = await serve({ "/start": "<a href=/>Shop</a>", "/app.js": APP, "/items.json": '["tea", "cake"]' });
  site.routes["/"] = html(Buffer.from(PAGE, "latin1"), { "content-type": "text/html; charset=windows-1252" });
  const session = createSession({ egress: createEgress({ allow: [site.origin] }), journal: true });
  await session.open(`${site.origin}/start`);
  await session.click("a");
  await session.click("#add");
  await session.fill("input", "no sugar");
  await session.press("Enter");
  const page = session.page();
  expect(page).toMatchObject({
    title: "Café €",
    errors: [],
    text: expect.stringMatching(/depth \d+.*later.*Cake.*"width"/s),
  });
  expect(session.held()).toHaveLength(1);
  const shown = { report: session.report(), html: page.html, png: encodeBase64(page.screenshot().bytes) };
  return { journal: JSON.stringify(session.journal()), shown: JSON.parse(JSON.stringify(shown)) };
}

/** One script for a host without Node's modules, in which `code` can call `replayed`. */
export async function bundleWithReplay(code: string, format: "esm" | "iife") {
  const contents = `import { replayed } from "./replayed.js";\n${code}`;
  const resolveDir = fileURLToPath(new URL(".", import.meta.url));
  const { outputFiles } = await build({
    stdin: { contents, resolveDir },
    bundle: true,
    format,
    platform: "browser",
    write: false,
  });
  return outputFiles[0].text;
}

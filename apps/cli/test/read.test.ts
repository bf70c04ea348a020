import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { fileWith, html, jsonLines, redirect, reply, scratchFolder, serve, stillpage } from "./support/command.js";

const PAGE = `<title>T</title><h1 id="h"></h1><a href="/a">link</a><script>h.textContent = "Made by script"</script>`;

describe("one page", () => {
  test.each([
    ["markdown", "# Made by script\n\n[link](https://app.test/a)\n"],
    ["text", "Made by script\nlink\n"],
    ["links", "https://app.test/a\tlink\n"],
    ["html", expect.stringContaining(`<h1 id="h">Made by script</h1>`)],
  ])("as %s", async (format, stdout) => {
    expect(await stillpage(["read", "-", "--url", "https://app.test/", "--format", format], PAGE)).toEqual({
      status: 0,
      stdout,
      stderr: "",
    });
  });

  test("as JSON, with refused subresources summed up on stderr", async () => {
    const other = await serve();
    const server = await serve({ "/": `${PAGE}<img src="${other.origin}/1"><img src="${other.origin}/2">` });
    const { status, stdout, stderr } = await stillpage(["read", server.origin, "--format", "json"]);
    expect(JSON.parse(stdout)).toMatchObject({
      url: `${server.origin}/`,
      status: 200,
      title: "T",
      links: [{ href: `${server.origin}/a`, text: "link" }],
      records: [{ state: "refused" }, { state: "refused" }],
      console: [],
      errors: [],
    });
    expect(stderr).toBe(
      `stillpage: refused GET ${other.origin}/1 and 1 more: ${other.origin} is not allowed (allow it with --allow ${other.origin})\n`,
    );
    expect([status, other.sockets]).toEqual([0, []]);
  });

  test("a file loads its own folder and nothing above it", async () => {
    const page = fileWith(`<script src="a.js"></script><script src="../b.js"></script>`);
    writeFileSync(join(dirname(page), "a.js"), `document.write("from a.js")`);
    const { stdout, stderr } = await stillpage(["read", page]);
    expect(stdout).toBe("from a.js\n");
    expect(stderr).toMatch(/^stillpage: refused GET file:.*b\.js: it is outside .* --folder/);
  });

  test("--folder lets a file load what lies beside its folder", async () => {
    const root = dirname(fileWith(`document.write("from above")`, "a.js"));
    mkdirSync(join(root, "pages"));
    writeFileSync(join(root, "pages", "a.html"), `<script src="../a.js"></script>`);
    expect((await stillpage(["read", join(root, "pages", "a.html"), "--folder", root])).stdout).toBe("from above\n");
  });

  test("an empty page and an empty state file are not passed over in silence", async () => {
    const state = fileWith("", "state.json");
    expect((await stillpage(["read", "-", "--state", state])).stderr).toBe(
      `stillpage: the state file ${state} is empty, so nobody is signed in\nstillpage: stdin shows no text\n`,
    );
  });

  test("a standard global that the page looked for in vain is in the report and on stderr", async () => {
    const { stdout, stderr } = await stillpage(
      ["read", "-", "--format", "json"],
      "<p>a<script>typeof WebAssembly</script>",
    );
    expect(JSON.parse(stdout).unsupported).toEqual(["WebAssembly"]);
    expect(stderr).toBe("stillpage: unsupported: the page looked for WebAssembly, which Stillpage lacks\n");
  });

  test("a limit hit names its flag, and the page is still read", async () => {
    const { status, stdout, stderr } = await stillpage(
      ["read", "-", "--limit", "step_budget=100000"],
      "<p>text<script>for (;;);</script>",
    );
    expect([status, stdout]).toEqual([0, "text\n"]);
    expect(stderr).toContain("--limit step_budget=N");
  });

  test.each(["markdown", "text", "links", "html", "json"])(
    "cannot steer the terminal through %s or stderr",
    async (format) => {
      const page = `<pre><a href="x:" id="a"></a></pre><script>
      const text = "\\x1b[2J\\x9b2J\\x07\\r\\x7f"; a.textContent = document.title = text; console.log(text);
      throw new Error(text + "\\nstillpage: forged")</script>`;
      const { stdout, stderr } = await stillpage(["read", "-", "--format", format], page);
      expect(stdout + stderr).not.toMatch(/[^\n\t -~\xa0-\uffff]/);
      expect(stderr).toMatch(/^stillpage: script error: Error: ␛\[2J[^\n]*forged[^\n]*\n$/);
    },
  );
});

test("a page reads the same however it was saved", async () => {
  const latin = "<h1>Café €</h1>\n<pre>one\ntwo</pre>";
  const utf16 = Buffer.from(`\ufeff${latin}`, "utf16le");
  const windows1252 = Buffer.from(latin.replace("€", "\x80"), "latin1");
  const shiftJis = Buffer.concat([Buffer.from("<h1>"), Buffer.from("93fa967b8cea", "hex"), Buffer.from("</h1>")]);
  const server = await serve({
    "/1252": html(windows1252, { "content-type": "TEXT/HTML; charset=ISO-8859-1" }),
    "/sjis": html(shiftJis, { "content-type": "text/html; charset=Shift_JIS" }),
  });
  const latinFiles = [
    latin,
    `\ufeff${latin}`,
    latin.replaceAll("\n", "\r\n"),
    latin.replace(/<\/?\w+>/g, (tag) => tag.toUpperCase()),
    utf16,
    Buffer.from(utf16).swap16(),
    windows1252,
    Buffer.concat([Buffer.from(`<meta charset="windows-1252">`), windows1252]),
  ].map((content) => fileWith(content));
  const japanese = fileWith(Buffer.concat([Buffer.from(`<META CHARSET="shift_jis">`), shiftJis]));

  const { stdout } = await stillpage([
    "read",
    ...latinFiles,
    `${server.origin}/1252`,
    japanese,
    `${server.origin}/sjis`,
  ]);
  expect(jsonLines(stdout).map(({ markdown }) => markdown.trim())).toEqual([
    ...Array(9).fill("# Café €\n\n```\none\ntwo\n```"),
    "# 日本語",
    "# 日本語",
  ]);
});

describe("a page that cannot be loaded gives one line and status 1", () => {
  const failure = (line: string) => ({ status: 1, stdout: "", stderr: `stillpage: ${line}\n` });

  test("a missing file, a folder, a PDF and an oversized file", async () => {
    const folder = scratchFolder();
    for (const [path, reason] of [
      [join(folder, "absent.html"), "there is no such file"],
      [folder, "it is a folder"],
      [fileWith("%PDF-1.7\n"), "it is a PDF file, not HTML"],
      [fileWith("x".repeat(2 ** 20 + 1)), "the document is larger than 1 MiB (raise --max-document-bytes)"],
    ]) {
      expect(await stillpage(["read", path])).toEqual(failure(`cannot load ${path}: ${reason}`));
    }
  });

  test("a refused origin, an oversized document, a response that is not HTML, and a server that stalls", async () => {
    const other = await serve();
    const { origin } = await serve({
      "/away": redirect(`${other.origin}/x`),
      "/large": "x".repeat(101),
      "/json": reply(200, { "content-type": "application/json" }, "{}"),
      "/slow": () => undefined,
    });
    for (const [path, reason, ...flags] of [
      [
        "/away",
        `it redirects to ${other.origin}/x, and ${other.origin} is not allowed (allow it with --allow ${other.origin})`,
      ],
      ["/large", "the document is larger than 100 bytes (raise --max-document-bytes)", "--max-document-bytes", "100"],
      ["/json", "the response is application/json, not HTML"],
      ["/slow", "the response was not complete after 200 ms (raise --timeout)", "--timeout", "200"],
    ]) {
      expect(await stillpage(["read", origin + path, ...flags])).toEqual(
        failure(`cannot load ${origin}${path}: ${reason}`),
      );
    }
    expect(other.sockets).toEqual([]);
  });

  test("an error page is printed all the same", async () => {
    const { origin } = await serve();
    expect(await stillpage(["read", origin])).toEqual({
      ...failure(`${origin}: the server answered 404`),
      stdout: "# Not found\n",
    });
  });
});

describe("many pages", () => {
  test("come as JSON Lines in the order given, and a failure does not end the run", async () => {
    const { origin } = await serve({
      "/slow": (response) => setTimeout(() => response.end("slow"), 200),
      "/fast": "fast",
    });
    const list = `\ufeff# pages\r\n${origin}/slow\r\n\r\nftp://files.test/\r\n  ${origin}/fast\r\n`;
    const { status, stdout } = await stillpage(["read", "--format", "text"], list);
    expect(jsonLines(stdout)).toEqual([
      { source: `${origin}/slow`, url: `${origin}/slow`, status: 200, title: "", text: "slow" },
      {
        source: "ftp://files.test/",
        error: { code: "usage", message: expect.stringContaining("only http, https and local files") },
      },
      { source: `${origin}/fast`, url: `${origin}/fast`, status: 200, title: "", text: "fast" },
    ]);
    expect(status).toBe(1);
  });

  test("load --concurrency at a time", async () => {
    let active = 0;
    let most = 0;
    const { origin } = await serve({
      "/": (response) => {
        most = Math.max(most, ++active);
        setTimeout(() => {
          active--;
          response.end("ok");
        }, 200);
      },
    });
    await stillpage(["read", "--concurrency", "2", ...[1, 2, 3, 4].map((n) => `${origin}/?${n}`)]);
    expect(most).toBe(2);
  });

  test("do not inherit one another's origins", async () => {
    const second = await serve({ "/": "second" });
    const first = await serve({ "/": `<img src="${second.origin}/pixel">` });
    await stillpage(["read", first.origin, second.origin]);
    expect(second.lines()).toEqual(["GET /"]);
  });

  test("obey robots.txt on request, also after a redirect", async () => {
    const server = await serve({
      "/robots.txt": "User-agent: *\nDisallow: /\n\nUser-agent: stillpage\nDisallow: /private",
      "/open": "open",
      "/moved": redirect("/private/b"),
    });
    const urls = ["/open", "/private/a", "/moved"].map((path) => server.origin + path);
    const { stdout } = await stillpage(["read", "--obey-robots", ...urls]);
    expect(jsonLines(stdout).map(({ error }) => error?.code)).toEqual([undefined, "veto", "veto"]);
    expect(server.lines().sort()).toEqual(["GET /moved", "GET /open", "GET /robots.txt"]);
  });
});

test("screenshot says what it leaves out", async () => {
  const page = fileWith(
    `<p style="background: url(a.png)">a</p><svg><foreignObject width=9 height=9><p>b</p></foreignObject></svg>${"<div>".repeat(400)}x`,
  );
  const { status, stderr } = await stillpage(["screenshot", page, "-o", join(dirname(page), "deep.png")]);
  expect([status, stderr]).toEqual([
    0,
    expect.stringContaining("have no box, and are not drawn (layout_depth is fixed)"),
  ]);
  expect(stderr).toMatch(/images named in CSS.*: 1\n.*foreignObjects.*: 1\n/);
});

test("screenshot writes the format that the extension names, at the size asked for", async () => {
  const page = fileWith(`<body style="margin: 0"><div style="height: 900px">tall</div>`);
  const [png, jpeg] = ["full.png", "view.JPG"].map((name) => join(dirname(page), name));
  await stillpage(["screenshot", page, "-o", png, "--viewport", "400x300", "--full-page"]);
  expect(await stillpage(["screenshot", page, "-o", jpeg])).toEqual({ status: 0, stdout: "", stderr: "" });
  const bytes = readFileSync(png);
  expect([bytes.toString("latin1", 1, 4), bytes.readUInt32BE(16), bytes.readUInt32BE(20)]).toEqual(["PNG", 400, 900]);
  expect(readFileSync(jpeg).toString("hex", 0, 3)).toBe("ffd8ff");
});

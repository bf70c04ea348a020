// Libraries exactly as npm ships them, served on loopback and driven through the built command.
import { execFile } from "node:child_process";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { folderSite, withServer } from "../../src/support/static-server.js";

const require = createRequire(import.meta.url);
const COMMAND = require.resolve("@stillpage/cli/dist/main.js");

/** Serves `html` at "/", and the files of each npm package at "/NAME/…". */
function act(html, ...steps) {
  const site = (path) => {
    if (path === "/") return { type: "text/html", body: Buffer.from(`<!doctype html>${html}`) };
    const [, name, file] = /^\/([^/]+)(.*)/.exec(path);
    return folderSite(dirname(require.resolve(`${name}/package.json`)))(file);
  };
  return withServer(site, async (origin) => {
    const { stdout } = await promisify(execFile)(process.execPath, [COMMAND, "act", origin, ...steps]);
    return JSON.parse(stdout.replaceAll(origin, ""));
  });
}

test("jQuery 3 delegates a click to an element that was added later", async () => {
  const html = `<ul id="list"></ul><p id="status" style="display:none"></p>
    <script src="/jquery/dist/jquery.min.js"></script>
    <script>
      $(() => {
        $("#list").on("click", "li .remove", function (event) {
          event.preventDefault();
          const item = $(this).closest("li");
          $("#status").text("Removed " + item.data("name")).fadeIn(200);
          $.post("/remove", { name: item.data("name") });
          item.remove();
        });
        for (const name of ["Tea", "Cake"]) $("<li>", { "data-name": name, text: name }).append(' <a class="remove" href="/gone">x</a>').appendTo("#list");
      });
    </script>`;
  const report = await act(html, "click", "li:last-child .remove");
  expect(report).toMatchObject({ url: "/", errors: [], markdown: "- Tea [x](/gone)\n\nRemoved Cake" });
  expect(report.records.slice(1)).toMatchObject([
    { kind: "fetch", state: "held", method: "POST", url: "/remove", body: "name=Cake" },
  ]);
});

test("React 18 controls an input, and Enter submits its form", async () => {
  const html = `<div id="root"></div>
    <script src="/react/umd/react.production.min.js"></script>
    <script src="/react-dom/umd/react-dom.production.min.js"></script>
    <script>
      const h = React.createElement;
      function App() {
        const [name, setName] = React.useState("");
        const [names, setNames] = React.useState([]);
        React.useEffect(() => { document.title = names.length + " added" }, [names]);
        const onSubmit = (event) => {
          if (names.length > 0) return;
          event.preventDefault();
          setNames([...names, name]);
          setName("");
        };
        return h("form", { method: "post", action: "/save", onSubmit },
          h("input", { name: "name", value: name, onChange: (event) => setName(event.target.value.toUpperCase()) }),
          h("ul", null, names.map((each) => h("li", { key: each }, each))));
      }
      ReactDOM.createRoot(document.getElementById("root")).render(h(App));
    </script>`;
  const report = await act(
    html,
    "fill",
    "input",
    "ada",
    "press",
    "Enter",
    "press",
    "b",
    "press",
    "o",
    "press",
    "Enter",
  );
  expect(report).toMatchObject({ title: "1 added", errors: [], markdown: "- ADA" });
  expect(report.records.slice(2)).toMatchObject([
    { kind: "form", state: "held", method: "POST", url: "/save", fields: [["name", "BO"]] },
  ]);
});

import { dirname } from "node:path/posix";
import { fileURLToPath } from "node:url";
import { folderSite, type Site, type StaticFile } from "../support/static-server.js";
import { generatedFile } from "./script-tests.js";

const ours = folderSite(fileURLToPath(new URL("in-page", import.meta.url)));

/** What both engines are served: the checkout, its `.headers` files applied, with our report and driver scripts. */
export function wptSite(checkout: string): Site {
  const files = folderSite(checkout);
  const read = (path: string): string | null => {
    const file = files(path);
    return file && Buffer.from(file.body).toString();
  };

  const find = (path: string): StaticFile | null => {
    if (path === "/resources/WebIDLParser.js") return files("/resources/webidl2/lib/webidl2.js");
    const file = (dirname(path) === "/resources" && ours(path.slice("/resources".length))) || files(path);
    if (file) return file;
    const text = generatedFile(path, read);
    return text === null
      ? null
      : { type: path.endsWith(".js") ? "text/javascript" : "text/html", body: Buffer.from(text) };
  };

  return (path) => {
    const file = find(path);
    if (file === null) return null;
    const lines = [`${dirname(path)}/__dir__`, path].map((name) => read(`${name}.headers`) ?? "").join("\n");
    const headers = [...lines.matchAll(/^([\w-]+):[ \t]*(.*)$/gm)].map(
      ([, name, value]) => [name.toLowerCase(), value] as const,
    );
    return {
      body: file.body,
      type: headers.find(([name]) => name === "content-type")?.[1] ?? file.type,
      headers: headers.filter(([name]) => name !== "content-type"),
    };
  };
}

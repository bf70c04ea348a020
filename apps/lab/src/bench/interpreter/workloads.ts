import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";

/** An unmodified library from npm, and a script in drivers/ of the same name that puts it to work. */
export interface Workload {
  /** Paths under node_modules. */
  libraries: string[];
  /** Texts under node_modules that the driver is given. */
  inputs?: string[];
  /** Runs before the libraries. */
  prelude?: string;
  /** The {@link digest} of the result on V8. */
  expected: string;
}

export const WORKLOADS: Readonly<Record<string, Workload>> = {
  acorn: { libraries: ["acorn/dist/acorn.js"], inputs: ["jquery/dist/jquery.js"], expected: "cac47079f6fc7ef8" },
  marked: {
    libraries: ["marked/lib/marked.umd.js"],
    inputs: ["acorn/README.md", "acorn/CHANGELOG.md", "handlebars/README.markdown", "marked/README.md"],
    expected: "6e84748eb9595b41",
  },
  lodash: { libraries: ["lodash/lodash.min.js"], expected: "6ed2711fe672afcb" },
  react: {
    libraries: ["react/umd/react.production.min.js", "react-dom/umd/react-dom-server-legacy.browser.production.min.js"],
    prelude: "var self = globalThis;",
    expected: "f7262f2541ca5171",
  },
  handlebars: { libraries: ["handlebars/dist/handlebars.min.js"], expected: "05a2780c5a0a3773" },
  moment: { libraries: ["moment/min/moment.min.js"], expected: "41e368bca41a6016" },
  immer: {
    libraries: ["immer/dist/cjs/immer.cjs.production.js"],
    prelude: "var module = {};",
    expected: "bffbffa632f337e7",
  },
  prism: { libraries: ["prismjs/prism.js"], inputs: ["jquery/dist/jquery.js"], expected: "b63f7e41bc0c52c5" },
};

/** One classic script whose completion value is the workload's result, a string. */
export function scriptOf(name: string): string {
  const { libraries, inputs = [], prelude = "" } = WORKLOADS[name];
  const driver = readFileSync(new URL(`drivers/${name}.js`, import.meta.url), "utf8");
  const call = `main(${JSON.stringify(inputs.map(readInstalled))});`;
  return [prelude, ...libraries.map(readInstalled), driver, call].join("\n;");
}

export function digest(result: unknown): string {
  return createHash("sha256").update(String(result)).digest("hex").slice(0, 16);
}

function readInstalled(path: string): string {
  return readFileSync(new URL(`../../../node_modules/${path}`, import.meta.url), "utf8");
}

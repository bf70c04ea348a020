// The parameter types and the method table, made from the handlers and the protocol's own description.
import { createRequire } from "node:module";
import { handlers } from "../src/domains/index.js";
import type { TypeSpec } from "../src/protocol/validate.js";

interface Described {
  readonly id?: string;
  readonly name?: string;
  readonly type?: string;
  readonly $ref?: string;
  readonly optional?: boolean;
  readonly enum?: string[];
  readonly items?: Described;
  readonly properties?: Described[];
  readonly parameters?: Described[];
}

interface DescribedDomain {
  readonly domain: string;
  readonly types?: Described[];
  readonly commands: Described[];
}

const require = createRequire(import.meta.url);

export const PROTOCOL_DOMAINS: DescribedDomain[] = ["browser", "js"].flatMap(
  (part) => require(`devtools-protocol/json/${part}_protocol.json`).domains,
);

/** Deeper parameters are options of features that the handlers refuse or never read. */
const MAX_DEPTH = 3;

function find(qualifiedName: string, among: "types" | "commands"): Described | undefined {
  const [domain, name] = qualifiedName.split(".");
  return PROTOCOL_DOMAINS.find((each) => each.domain === domain)?.[among]?.find(
    (each) => (each.id ?? each.name) === name,
  );
}

function fieldsOf(fields: readonly Described[], domain: string, depth: number): TypeSpec {
  return {
    fields: Object.fromEntries(
      fields.map((field) => [field.name + (field.optional ? "?" : ""), specOf(field, domain, depth + 1)]),
    ),
  };
}

function specOf(type: Described, domain: string, depth: number): TypeSpec {
  if (type.$ref !== undefined) {
    const name = type.$ref.includes(".") ? type.$ref : `${domain}.${type.$ref}`;
    return specOf(find(name, "types") as Described, name.split(".")[0], depth);
  }
  if (type.enum !== undefined) return { oneOf: type.enum };
  if (type.items !== undefined) return { listOf: specOf(type.items, domain, depth) };
  if (type.properties !== undefined && depth < MAX_DEPTH) return fieldsOf(type.properties, domain, depth);
  return (type.type === "binary" ? "string" : type.type) as TypeSpec;
}

export function parameterTypesModule(): string {
  const rows = [...handlers.keys()].sort().map((method) => {
    const spec = fieldsOf(find(method, "commands")?.parameters ?? [], method.split(".")[0], 0);
    return `  "${method}": ${JSON.stringify(spec)},\n`;
  });
  return `// Made by scripts/generate.ts from the devtools-protocol package (BSD-3-Clause, The Chromium Authors).
import type { TypeSpec } from "./validate.js";

export const PARAMETER_TYPES: Readonly<Record<string, TypeSpec>> = {
${rows.join("")}};
`;
}

export function methodTablePage(): string {
  const methods = [...handlers.keys()].sort().map((method) => method.split("."));
  const rows = [...new Set(methods.map(([domain]) => domain))].map((domain) => {
    const names = methods.filter(([owner]) => owner === domain).map(([, name]) => `\`${name}\``);
    return `| ${domain} | ${names.join(", ")} |\n`;
  });
  return `# DevTools protocol methods

These ${methods.length} methods are implemented, and every other answers -32601. [cdp.md](cdp.md) says what they mean here.
\`pnpm --filter @stillpage/cdp-facade generate\` makes this page from the handlers.

| Domain | Methods |
| --- | --- |
${rows.join("")}`;
}

export const GENERATED_FILES = [
  { url: new URL("../src/protocol/parameter-types.generated.ts", import.meta.url), contents: parameterTypesModule },
  { url: new URL("../../../docs/cdp-methods.md", import.meta.url), contents: methodTablePage },
];

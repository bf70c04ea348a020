import type { Tool as ListedTool } from "@modelcontextprotocol/server";
import { z } from "zod";
import type { Tool } from "./tools.js";

type Args = Record<string, unknown>;

/** Agents that learnt Playwright MCP's older arguments send `ref` for `target`, and describe the `element`. */
function withoutAliases(given: unknown): unknown {
  if (typeof given !== "object" || given === null || Array.isArray(given)) return given;
  const { ref, element: _, ...args } = given as Args;
  if (ref !== undefined) args.target ??= ref;
  if (Array.isArray(args.fields)) args.fields = args.fields.map(withoutAliases);
  return args;
}

/** Gives the arguments, or says what is wrong with them. */
export function parseArguments({ name, schema }: Tool, given: Args = {}): Args | string {
  const { data, error } = schema.safeParse(withoutAliases(given));
  if (error === undefined) return data;
  const faults = error.issues
    .slice(0, 3)
    .map(({ path, message }) => (path.length > 0 ? `${path.join(".")}: ${message}` : message));
  const names = Object.entries(schema.shape).map(([key, field]) =>
    field.safeParse(undefined).success ? `${key}?` : key,
  );
  return `${faults.join("; ")}. ${name} takes ${names.join(", ") || "no arguments"}`;
}

export function listed({ name, description, kind, schema }: Tool): ListedTool {
  // Without `additionalProperties`, so that a client which validates lets the aliases through.
  const override = ({ jsonSchema }: { jsonSchema: { additionalProperties?: unknown; pattern?: unknown } }): void => {
    delete jsonSchema.additionalProperties;
    delete jsonSchema.pattern;
  };
  const { $schema: _, ...inputSchema } = z.toJSONSchema(schema, { override });
  const annotations =
    kind === "read" ? { readOnlyHint: true } : kind === "move" ? { destructiveHint: false } : undefined;
  return { name, description, inputSchema: inputSchema as ListedTool["inputSchema"], annotations };
}

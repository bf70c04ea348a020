// The tools, each as a translation into the driver's commands. Names and arguments follow Playwright MCP where it has them.
import {
  type Action,
  type Capabilities,
  type Command,
  type FieldEntry,
  MAX_CHARS,
  MAX_WAIT_MS,
  type Result,
} from "@stillpage/page-driver";
import { z } from "zod";

export type Drive = <A extends Action>(command: Command<A> & { readonly action: A }) => Promise<Result<A>>;

export interface Tool {
  readonly name: string;
  readonly description: string;
  /** `read` changes nothing. `move` is still offered under --read-only, and `act` is not. */
  readonly kind: "read" | "move" | "act";
  readonly schema: z.ZodObject;
  readonly needs?: (capabilities: Capabilities) => boolean;
  run(args: Record<string, unknown>, drive: Drive): Promise<Result>;
}

function tool<Shape extends z.ZodRawShape>(
  name: string,
  kind: Tool["kind"],
  description: string,
  shape: Shape,
  run: (args: z.infer<z.ZodObject<Shape>>, drive: Drive) => Promise<Result>,
  needs?: Tool["needs"],
): Tool {
  return { name: `browser_${name}`, kind, description, schema: z.strictObject(shape), run: run as Tool["run"], needs };
}

export function invalid(message: string): Result {
  return { ok: false, code: "invalid_params", message: `${message}. Correct the arguments and try again.` };
}

const REF = "A ref from a snapshot, such as e12";
const target = z
  .string()
  .regex(/^e[1-9]\d*$/, "Expected a ref from a snapshot, such as e12")
  .describe(REF);
const secret = z.string().optional().describe("The name of a secret to type in place of text");
const id = z.string().describe("A held request's id, such as r1");
const paged = {
  maxChars: z.number().int().min(100).max(MAX_CHARS).optional().describe("20000 by default"),
  cursor: z.number().optional().describe("From a result that was cut"),
};
const holds = ({ requests }: Capabilities): boolean => requests === "held";

const formField = z.strictObject({
  target,
  name: z.string().optional(),
  type: z.enum(["textbox", "checkbox", "radio", "combobox", "slider"]),
  value: z
    .union([z.string(), z.boolean()])
    .optional()
    .describe("true or false for a checkbox or radio; an option's label for a combobox"),
  secret,
});

function fieldEntry({ target: ref, type, value, secret }: z.infer<typeof formField>): FieldEntry | string {
  if ((value === undefined) === (secret === undefined)) return `${ref} takes exactly one of value and secret`;
  if (secret !== undefined) return { ref, secret };
  const text = String(value);
  if (type === "combobox") return { ref, values: [text] };
  if (type !== "checkbox" && type !== "radio") return { ref, text };
  return text === "true" || text === "false"
    ? { ref, checked: text === "true" }
    : `The value for ${ref} must be true or false`;
}

async function onTab(drive: Drive, index: number | undefined, action: "close" | "snapshot"): Promise<Result> {
  if (index === undefined) return action === "close" ? drive({ action }) : invalid("select needs an index");
  const list = await drive({ action: "tabs" });
  if (!list.ok) return list;
  const tab = list.tabs[index]?.tab;
  return tab === undefined ? invalid(`There is no tab ${index}: list the tabs`) : drive({ action, tab });
}

export const TOOLS: readonly Tool[] = [
  tool(
    "navigate",
    "move",
    "Go to a URL, in a new tab if none is open. Gives the start of the page's snapshot.",
    { url: z.string() },
    async ({ url }, drive) => {
      const result = await drive({ action: "navigate", url });
      return !result.ok && result.code === "tab_closed" ? drive({ action: "open", url }) : result;
    },
  ),
  tool("navigate_back", "move", "Go back one page.", {}, (_, drive) => drive({ action: "back" })),
  tool("close", "move", "Close the current tab.", {}, (_, drive) => drive({ action: "close" })),
  tool(
    "tabs",
    "move",
    "List, open, close or select tabs.",
    {
      action: z.enum(["list", "new", "close", "select"]),
      index: z.number().optional(),
      url: z.string().optional().describe("For new"),
    },
    async ({ action, index, url }, drive) => {
      if (action === "list") return drive({ action: "tabs" });
      if (action !== "new") return onTab(drive, index, action === "close" ? "close" : "snapshot");
      return url === undefined ? invalid("new needs a url") : drive({ action: "open", url });
    },
  ),
  tool(
    "snapshot",
    "read",
    'The page as lines of role "name", with a ref such as [e12] on whatever takes input.',
    {
      target: target.optional().describe("Only the form, list or other group around this ref"),
      interactive: z.boolean().optional().describe("Only lines with refs"),
      ...paged,
    },
    ({ target: ref, ...rest }, drive) => drive({ action: "snapshot", ref, ...rest }),
  ),
  tool(
    "find",
    "read",
    "The snapshot lines that hold a text, with refs, link addresses and context. Cheaper than a snapshot.",
    { text: z.string(), maxResults: z.number().optional() },
    (args, drive) => drive({ action: "find", ...args }),
  ),
  tool(
    "read",
    "read",
    "The page's content for reading, without refs.",
    { format: z.enum(["markdown", "text", "links", "html"]).optional(), ...paged },
    (args, drive) => drive({ action: "read", ...args }),
  ),
  tool(
    "take_screenshot",
    "read",
    "A picture of the viewport, with sensitive fields and foreign frames blacked out. It has no refs.",
    {},
    (_, drive) => drive({ action: "screenshot" }),
    ({ screenshots }) => screenshots,
  ),
  tool(
    "scroll",
    "read",
    "Scroll the page, or the pane around a ref. Needed only to load more or for a screenshot: snapshots cover the whole page.",
    {
      direction: z.enum(["up", "down", "left", "right"]),
      amount: z.enum(["page", "half"]).optional(),
      target: target.optional(),
    },
    ({ target: ref, ...rest }, drive) => drive({ action: "scroll", ref, ...rest }),
  ),
  tool(
    "wait_for",
    "read",
    "Wait up to 10 seconds. Give one of the three.",
    {
      time: z
        .number()
        .min(0)
        .max(MAX_WAIT_MS / 1000)
        .optional()
        .describe("Seconds"),
      text: z.string().optional().describe("Until this appears"),
      textGone: z.string().optional().describe("Until this is gone"),
    },
    async ({ time, text, textGone }, drive) => {
      if ([time, text, textGone].filter((each) => each !== undefined).length !== 1)
        return invalid("Give exactly one of time, text and textGone");
      return drive({ action: "wait", ms: time === undefined ? undefined : Math.round(time * 1000), text, textGone });
    },
  ),
  tool(
    "preview",
    "read",
    "What a click would change and send, without making it.",
    { target },
    ({ target: ref }, drive) => drive({ action: "preview", ref }),
  ),
  tool(
    "click",
    "act",
    "Click an element. Like every action, it tells what changed and what was requested, so no snapshot need follow.",
    { target, doubleClick: z.boolean().optional() },
    ({ target: ref, doubleClick: double }, drive) => drive({ action: "click", ref, double }),
  ),
  tool("hover", "act", "Move the pointer over an element.", { target }, ({ target: ref }, drive) =>
    drive({ action: "hover", ref }),
  ),
  tool(
    "type",
    "act",
    "Replace a field's value. A password or card field takes only a secret.",
    { target, text: z.string().optional(), secret, submit: z.boolean().optional().describe("Press Enter afterwards") },
    ({ target: ref, ...rest }, drive) => drive({ action: "type", ref, ...rest }),
  ),
  tool(
    "fill_form",
    "act",
    "Fill several fields. All are checked before the first is changed.",
    { fields: z.array(formField).min(1) },
    async ({ fields }, drive) => {
      const entries = fields.map(fieldEntry);
      const fault = entries.find((entry) => typeof entry === "string");
      return fault === undefined ? drive({ action: "fill", fields: entries as FieldEntry[] }) : invalid(fault);
    },
  ),
  tool(
    "select_option",
    "act",
    "Choose options of a list, by label or value.",
    { target, values: z.array(z.string()) },
    ({ target: ref, values }, drive) => drive({ action: "select", ref, values }),
  ),
  tool(
    "press_key",
    "act",
    "Press a key on the focused element.",
    {
      key: z
        .string()
        .describe(
          "One character, or Enter, Tab, Shift+Tab, Escape, Space, Backspace, Delete, ArrowUp/Down/Left/Right, PageUp, PageDown, Home, End",
        ),
    },
    ({ key }, drive) => drive({ action: "press", key }),
  ),
  tool(
    "handle_dialog",
    "act",
    "Dialogs are dismissed and reported. This sets the answer for the next action only: call it, then repeat the step.",
    { accept: z.boolean(), promptText: z.string().optional() },
    ({ accept, promptText: text }, drive) => drive({ action: "dialog", accept, text }),
    ({ dialogs }) => dialogs,
  ),
  tool(
    "file_upload",
    "act",
    "Give files to a file input.",
    { target, paths: z.array(z.string()).describe("Inside the upload folder, and relative to it") },
    ({ target: ref, paths: files }, drive) => drive({ action: "upload", ref, files }),
    ({ upload }) => upload,
  ),
  tool(
    "console_messages",
    "read",
    "The tab's console output and uncaught errors.",
    {
      level: z
        .enum(["error", "warning", "info", "debug"])
        .optional()
        .describe("The least severe to show; info by default"),
    },
    (args, drive) => drive({ action: "console", ...args }),
    ({ console }) => console,
  ),
  tool(
    "network_requests",
    "read",
    "The tab's requests and what became of each.",
    {
      static: z.boolean().optional().describe("Scripts, styles and images too"),
      filter: z.string().optional().describe("A part of the URL"),
    },
    (args, drive) => drive({ action: "requests", ...args }),
    ({ requests }) => requests !== "unobserved",
  ),
  tool(
    "held_requests",
    "read",
    "The requests that wait for a person's approval.",
    {},
    (_, drive) => drive({ action: "held" }),
    holds,
  ),
  tool(
    "request_approval",
    "act",
    "Ask the person whether a held request may be sent. If so it is sent once, and this gives the outcome.",
    { id },
    (args, drive) => drive({ action: "requestApproval", ...args }),
    holds,
  ),
  tool(
    "deny_request",
    "move",
    "Drop a held request, so that it is never sent.",
    { id },
    (args, drive) => drive({ action: "deny", ...args }),
    holds,
  ),
];

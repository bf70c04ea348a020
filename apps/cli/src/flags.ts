import { DEFAULT_EGRESS_LIMITS, type EgressOptions, type SubmitMode } from "@stillpage/host-egress";
import { DEFAULT_PAGE_LIMITS, type Viewport } from "@stillpage/page";
import { type Command, InvalidArgumentError, Option } from "commander";

/** The flags of every command that can reach the network. */
export interface HostFlags {
  allow?: string[];
  submit: SubmitMode;
  send?: string[];
  trustProxy?: boolean;
  viewport?: Viewport;
  webFonts?: boolean;
  userAgent?: string;
  state?: string;
  timeout: number;
  maxDocumentBytes: number;
  maxSubresourceBytes: number;
  maxPageBytes: number;
  maxPageRequests: number;
  limit?: Record<string, number>;
}

/** Those of the commands that load a source. */
export interface PageFlags extends HostFlags {
  obeyRobots?: boolean;
  folder?: string;
  url?: string;
  dialogs: "dismiss" | "accept";
  loadHorizon?: number;
  actionHorizon?: number;
  journal?: string;
}

const MAX_VIEWPORT_SIDE = 16_384;

export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = /^\d[\d_]*(?:e\d+)?$/.test(text) ? Number(text.replaceAll("_", "")) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(
      `It must be a whole number, ${most === Number.MAX_SAFE_INTEGER ? `${least} or more` : `from ${least} to ${most}`}.`,
    );
  };
}

export const positive = wholeNumber(1);

function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function viewport(text: string): Viewport {
  const [width, height] = (/^(\d+)[x×](\d+)$/i.exec(text) ?? []).slice(1).map(Number);
  if ([width, height].every((side) => side >= 1 && side <= MAX_VIEWPORT_SIDE)) return { width, height };
  throw new InvalidArgumentError(`It must be like 1280x720, with sides from 1 to ${MAX_VIEWPORT_SIDE}.`);
}

function absoluteUrl(text: string): string {
  if (/^(?:https?|file):/i.test(text) && URL.canParse(text)) return new URL(text).href;
  throw new InvalidArgumentError("It must be a whole URL, such as https://example.com/page.");
}

function headerText(text: string): string {
  if (/^[ -~]+$/.test(text)) return text;
  throw new InvalidArgumentError("It must be printable ASCII.");
}

function limit(text: string, earlier: Record<string, number> = {}): Record<string, number> {
  const [name, value = ""] = text.split("=");
  if (Object.hasOwn(DEFAULT_PAGE_LIMITS, name)) return { ...earlier, [name]: positive(value) };
  throw new InvalidArgumentError(`The limits are ${Object.keys(DEFAULT_PAGE_LIMITS).join(", ")}.`);
}

export function withHostFlags(command: Command, submitByDefault: SubmitMode = "hold"): Command {
  const { maxDocumentBytes, maxSubresourceBytes, maxPageBytes, maxPageRequests, timeoutMs } = DEFAULT_EGRESS_LIMITS;
  const submit = new Option("--submit <mode>", "hold all forms, send GET forms, or hold nothing at all");
  return command
    .optionsGroup("What may leave:")
    .option("--allow <origin>", "allow an origin, *.example.com or public (repeatable)", repeated)
    .addOption(submit.choices(["hold", "get", "send"]).default(submitByDefault))
    .option("--send <rule>", 'send what matches "METHOD URL-PREFIX" (repeatable)', repeated)
    .option("--trust-proxy", "rely on the proxy to keep patterns and public off private addresses")
    .optionsGroup("The page:")
    .option("--viewport <WxH>", "the window's size in pixels (default: 1280x720)", viewport)
    .option("--web-fonts", "fetch the page's fonts, and measure text with them")
    .option("--user-agent <text>", "the User-Agent header", headerText)
    .optionsGroup("Files:")
    .option("--state <file>", "load and save cookies and localStorage, in Playwright's format")
    .optionsGroup("Limits:")
    .option("--timeout <ms>", "real time to wait for the network", positive, timeoutMs)
    .option("--max-document-bytes <n>", "the size of a document", positive, maxDocumentBytes)
    .option("--max-subresource-bytes <n>", "the size of any other response", positive, maxSubresourceBytes)
    .option("--max-page-bytes <n>", "the size of all of a page's responses", positive, maxPageBytes)
    .option("--max-page-requests <n>", "the number of a page's requests", positive, maxPageRequests)
    .option("--limit <name=n>", "an engine limit, such as step_budget (repeatable)", limit);
}

export function withPageFlags(command: Command): Command {
  const dialogs = new Option("--dialogs <answer>", "the answer to confirm(), prompt() and beforeunload");
  return withHostFlags(command)
    .optionsGroup("What may leave:")
    .option("--obey-robots", "load no document that its site's robots.txt forbids")
    .optionsGroup("The page:")
    .option("--url <base>", "the address of a page that comes from a file or stdin", absoluteUrl)
    .addOption(dialogs.choices(["dismiss", "accept"]).default("dismiss"))
    .option("--load-horizon <ms>", "page time that passes after a load (default: 5000)", wholeNumber(0))
    .option("--action-horizon <ms>", "page time that passes after a step (default: 1000)", wholeNumber(0))
    .optionsGroup("Files:")
    .option("--folder <folder>", "a page that is a file may load the files under it (default: its own folder)")
    .option("--journal <file>", "save all that is needed to replay the run");
}

export function egressOptions(flags: HostFlags): EgressOptions {
  const { allow, timeout, maxDocumentBytes, maxSubresourceBytes, maxPageBytes, maxPageRequests, userAgent } = flags;
  const limits = { timeoutMs: timeout, maxDocumentBytes, maxSubresourceBytes, maxPageBytes, maxPageRequests };
  return { allow, limits, userAgent, trustNetwork: flags.trustProxy };
}

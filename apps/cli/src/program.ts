import { Command, Option } from "commander";
import manifest from "../package.json" with { type: "json" };
import { act, STEP_SYNTAX } from "./commands/act.js";
import { FORMATS, read } from "./commands/read.js";
import { replay } from "./commands/replay.js";
import { screenshot } from "./commands/screenshot.js";
import { positive, wholeNumber, withHostFlags, withPageFlags } from "./flags.js";
import { warn } from "./output/terminal.js";

const SOURCE = "a URL, a file, or - for HTML on stdin";
const DEFAULT_CONCURRENCY = 4;
const SERVE_DEFAULTS = { port: 9222, connections: 32, pages: 64, messageBytes: 64 * 2 ** 20 };

const EXAMPLES = `
Examples:
  stillpage read https://example.com/
  stillpage act page.html click label click button
  stillpage act https://example.com/login fill '#user' ada press Enter --send "POST /login" --state state.json

Exit status: 0 done, 1 a page could not be loaded or a step failed, 2 wrong usage.`;

function pairingFileOption(): Option {
  return new Option("--pairing-file <file>", "where the extension's token is kept").env("STILLPAGE_PAIRING_FILE");
}

/** Each command gives its exit status to `done`. Commander throws where it would have exited. */
export function createProgram(done: (status: number) => void): Command {
  const program = new Command("stillpage")
    .description("Runs a page's scripts, then stops: forms and requests become records, and leave only if you say so.")
    .version(manifest.version, "-v, --version", "print the version")
    .helpOption("-h, --help", "print help, also after a command")
    .addHelpText("after", EXAMPLES)
    .configureOutput({ outputError: (text) => warn(text.replace(/^error: /, "").trim()) })
    .exitOverride();

  withPageFlags(
    program
      .command("read")
      .description("print a page after its scripts have run; several give JSON Lines")
      .argument("[source...]", `${SOURCE}; with none, stdin is a list of sources`)
      .addOption(new Option("-f, --format <format>", "what to print").choices(FORMATS).default("markdown"))
      .option("--concurrency <n>", "how many pages load at once", positive, DEFAULT_CONCURRENCY),
  ).action(async (sources, flags) => done(await read(sources, flags)));

  withPageFlags(
    program
      .command("act")
      .description("perform steps on a page, and print the report as JSON")
      .argument("<source>", SOURCE)
      .argument("<step...>", STEP_SYNTAX),
  ).action(async (source, steps, flags) => done(await act(source, steps, flags)));

  withPageFlags(
    program
      .command("screenshot")
      .description("save a picture of a page")
      .argument("<source>", SOURCE)
      .requiredOption("-o, --output <file>", "a .png or .jpg file")
      .option("--full-page", "the whole page, not only the viewport"),
  ).action(async (source, flags) => done(await screenshot(source, flags)));

  withHostFlags(
    program
      .command("serve")
      .description("serve the DevTools protocol, for Puppeteer and Playwright")
      .option("--port <n>", "0 takes any free port", wholeNumber(0, 65_535), SERVE_DEFAULTS.port)
      .option("--host <address>", "the interface; any but loopback needs a token", "127.0.0.1")
      .addOption(new Option("--token <secret>", "what every client must present").env("STILLPAGE_TOKEN"))
      .option("--upload-dir <folder>", "clients may upload the files under it")
      .optionsGroup("Limits:")
      .option("--max-connections <n>", "clients at once", positive, SERVE_DEFAULTS.connections)
      .option("--max-pages <n>", "pages at once", positive, SERVE_DEFAULTS.pages)
      .option(
        "--max-message-bytes <n>",
        "the size of a client's message",
        wholeNumber(1, 2 ** 29),
        SERVE_DEFAULTS.messageBytes,
      ),
  ).action(async (flags) => done(await (await import("./commands/serve.js")).serve(flags)));

  withHostFlags(
    program
      .command("mcp")
      .description("serve a guarded browser to an agent, over the Model Context Protocol on stdio")
      .addOption(
        new Option("--backend <name>", "the browser to drive")
          .choices(["engine", "cdp", "extension"])
          .default("engine"),
      )
      .option("--cdp-endpoint <url>", "for cdp: the browser's DevTools address, http:// or ws://")
      .option(
        "--relay-port <n>",
        "for extension: another port than the usual one, as set in its panel",
        wholeNumber(0, 65_535),
      )
      .addOption(pairingFileOption())
      .option("--extension-id <id>", "for extension: the id of a build with another key")
      .option("--read-only", "offer no tool that acts on a page")
      .option("--secrets <file>", "values that the agent may type by name, and never read")
      .option("--upload-dir <folder>", "the agent may upload the files under it"),
    "get",
  ).action(async (flags, command: Command) => {
    const given = command.options.filter((option) => command.getOptionValueSource(option.attributeName()) === "cli");
    const names = given.flatMap(({ long }) => long ?? []);
    done(await (await import("./commands/mcp.js")).mcp(flags, names, manifest.version));
  });

  program
    .command("pair")
    .description("print the token that pairs the browser extension with mcp --backend extension")
    .option("--reset", "replace the token, which cuts off whoever holds the old one")
    .addOption(pairingFileOption())
    .action(async (flags) => done(await (await import("./commands/pair.js")).pair(flags)));

  program
    .command("replay")
    .description("run a journal again offline, and print the report as JSON")
    .argument("<file>", "a file that --journal saved")
    .action(async (file) => done(await replay(file)));

  return program;
}

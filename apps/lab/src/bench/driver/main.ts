// The time and the size of a snapshot and of a click, for each way to run the driver.
// Usage: pnpm bench:driver [--rounds N] [PART-OF-A-NAME…]
import { parseArgs } from "node:util";
import { type Action, type Command, resultText, type Success } from "@stillpage/page-driver";
import { advanced, standard } from "../../driver/extension/setups.js";
import { ORDER_TABLE, SMALL_FORM } from "../../driver/fixtures.js";
import type { Phases } from "../../driver/phases.js";
import type { Seat, Setup } from "../../driver/setup.js";
import { chromium, engine, facade } from "../../driver/setups.js";
import { type Site, startSite } from "../../driver/site.js";

const SETUPS: readonly Setup[] = [engine, facade, chromium, standard, advanced];
/** The button does nothing, so every round meets the same page. */
const PAGES = [
  { name: "form", html: SMALL_FORM, button: "Help" },
  { name: "table", html: ORDER_TABLE, button: "Refund" },
];
const PHASES = ["attach", "highlight", "settle"] as const;
const WARM_UP_ROUNDS = 3;

interface Sample {
  readonly ms: number;
  readonly phases: Phases | undefined;
  readonly text: string;
}

async function sample(seat: Seat, command: Command): Promise<Sample> {
  await seat.takePhases?.();
  const start = performance.now();
  const result = await seat.driver.run<Action>(command);
  const ms = performance.now() - start;
  if (!result.ok) throw new Error(`${command.action} failed with ${result.code}: ${result.message}`);
  return { ms, phases: await seat.takePhases?.(), text: resultText(result as Success) };
}

/** By nearest rank. */
function percentile(values: readonly number[], share: number): string {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1].toFixed(1);
}

function printRow(cells: readonly (string | number)[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

function report(names: readonly string[], samples: readonly Sample[]): void {
  const totals = samples.map(({ ms }) => ms);
  const parts = samples.flatMap(({ ms, phases }) =>
    phases ? { ...phases, rest: PHASES.reduce((rest, phase) => rest - phases[phase], ms) } : [],
  );
  const medians = [...PHASES, "rest" as const].map((phase) =>
    parts.length === 0
      ? "not timed"
      : percentile(
          parts.map((each) => each[phase]),
          0.5,
        ),
  );
  printRow([
    ...names,
    percentile(totals, 0.5),
    percentile(totals, 0.95),
    ...medians,
    Math.max(...samples.map(({ text }) => text.length)),
  ]);
}

async function measure(setup: Setup, seat: Seat, site: Site, rounds: number): Promise<void> {
  for (const { name, html, button } of PAGES) {
    const { text } = await sample(seat, { action: "open", url: site.origins.main + site.publish({ "": html }).path });
    const ref = new RegExp(`\\[(e\\d+)\\] button "${button}"`).exec(text)?.[1] ?? "";
    const [snapshots, clicks]: Sample[][] = [[], []];
    for (let round = 0; round < WARM_UP_ROUNDS + rounds; round++) {
      snapshots.push(await sample(seat, { action: "snapshot" }));
      clicks.push(await sample(seat, { action: "click", ref }));
    }
    report([setup.name, name, "snapshot"], snapshots.slice(WARM_UP_ROUNDS));
    report([setup.name, name, "click"], clicks.slice(WARM_UP_ROUNDS));
    await sample(seat, { action: "close" });
  }
}

const { values, positionals } = parseArgs({
  options: { rounds: { type: "string", default: "20" } },
  allowPositionals: true,
});
const rounds = Number(values.rounds);
const chosen = SETUPS.filter(({ name }) => positionals.length === 0 || positionals.some((part) => name.includes(part)));
if (!Number.isInteger(rounds) || rounds < 1)
  throw new Error(`--rounds takes a whole number from 1 up, not ${values.rounds}`);
if (chosen.length === 0) throw new Error(`No such set-up. There are: ${SETUPS.map(({ name }) => name).join(", ")}`);

const site = await startSite();
const HEADINGS = [
  "Set-up",
  "Page",
  "Command",
  "Median",
  "p95",
  "Attach",
  "Highlight",
  "Settle",
  "The rest",
  "Characters",
];
printRow(HEADINGS);
printRow(HEADINGS.map(() => "---"));
try {
  for (const setup of chosen) {
    await setup.run(site.origins, async (browser) => {
      const seat = await browser.seat({
        origins: [site.origins.main],
        capability: "act",
        secrets: [],
        approver: async () => "deny",
      });
      await measure(setup, seat, site, rounds).finally(() => seat.leave());
    });
  }
} finally {
  site.stop();
}

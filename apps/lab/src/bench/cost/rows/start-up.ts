import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { COMMAND, plainEnvironment } from "../../../support/serve.js";
import { reapedCpuMs, sum } from "../process-tree.js";
import { type Cost, printCeiling, printComparison } from "../report.js";
import { median, type Row } from "./row.js";

const SMALL_FILE = fileURLToPath(new URL("../../../../../../examples/delete-project.html", import.meta.url));
const PRINT_PEAK =
  "data:text/javascript,process.on('exit', () => console.error('\\n' + process.resourceUsage().maxRSS))";

interface Side {
  readonly args: readonly string[];
  readonly prints: RegExp;
}

function runOnce({ args, prints }: Side, flags: readonly string[] = []) {
  const [cpu, wall] = [reapedCpuMs(), performance.now()];
  const { status, stdout, stderr } = spawnSync(process.execPath, [...flags, ...args], {
    encoding: "utf8",
    env: plainEnvironment(),
  });
  const wallMs = performance.now() - wall;
  if (status !== 0 || !prints.test(stdout)) throw new Error(`node ${args.join(" ")} went wrong: ${stdout}${stderr}`);
  return { wallMs, cpuMs: reapedCpuMs() - cpu, stderr };
}

export const startUp: Row = {
  title: "stillpage read of a small file, whole process",
  count: 40,
  async run({ count, flagsFor }) {
    const sides: Side[] = [
      { args: [COMMAND, "read", SMALL_FILE], prints: /Delete project/ },
      { args: ["-e", "0"], prints: /^$/ },
    ];
    runOnce(sides[0], flagsFor());
    const rounds = Array.from({ length: count }, () => sides.map((side) => runOnce(side)));
    const [ours, node] = sides.map(
      (side, at): Cost => ({
        // The kernel counts in ticks of 10 ms, which only a mean sees through.
        cpuMs: sum(rounds.map((round) => round[at].cpuMs)) / count,
        clientCpuMs: 0,
        wallMs: median(rounds.map((round) => round[at].wallMs)),
        peakMib: Number(runOnce(side, ["--import", PRINT_PEAK]).stderr.trim().split("\n").at(-1)) / 1024,
      }),
    );
    printComparison("", ours, [["node -e 0", node, {}]]);
    printCeiling("Wall time ÷ that of node -e 0", ours.wallMs / node.wallMs, "×", 3);
  },
};

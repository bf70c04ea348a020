// https://docs.kernel.org/filesystems/proc.html. Linux only.
import { readdirSync, readFileSync } from "node:fs";

/** USER_HZ is 100 on every architecture that Node runs on. */
const MS_PER_TICK = 10;

/** Empty if the process has just ended. */
function read(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
}

/** From the third field of `stat` on: the second is a name, which may hold spaces. */
function statOf(pid: number): number[] {
  const stat = read(`/proc/${pid}/stat`);
  return stat
    .slice(stat.lastIndexOf(")") + 2)
    .split(" ")
    .map(Number);
}

function treeOf(root: number): number[] {
  const parents = readdirSync("/proc")
    .map(Number)
    .filter(Boolean)
    .map((pid) => [pid, statOf(pid)[1]]);
  const tree = [root];
  for (const member of tree) for (const [pid, parent] of parents) if (parent === member) tree.push(pid);
  return tree;
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** User and system time of a process and its descendants, with that of those which have ended. */
export function treeCpuMs(root: number): number {
  return sum(treeOf(root).flatMap((pid) => statOf(pid).slice(11, 15))) * MS_PER_TICK;
}

/** User and system time of the children that this process has waited for. */
export function reapedCpuMs(): number {
  return sum(statOf(process.pid).slice(13, 15)) * MS_PER_TICK;
}

/**
 * Proportional set size, which counts a page that the tree's processes share once. A lone process is charged all its
 * resident pages: `serve` shares Node's with the benchmark and the client, and would not if it ran by itself.
 */
export function treePssMib(root: number): number {
  const tree = treeOf(root);
  const line = tree.length === 1 ? /^Rss:\s+(\d+)/m : /^Pss:\s+(\d+)/m;
  const kib = tree.map((pid) => Number(line.exec(read(`/proc/${pid}/smaps_rollup`))?.[1] ?? 0));
  return sum(kib) / 1024;
}

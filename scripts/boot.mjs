// Installs the workspace and runs turbo tasks on a machine that has only Node and npm.
// Everything is printed to stderr, because under `npm start` stdout belongs to the command.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

// `pnpm install` runs the root's `prepare` script, which is this file again.
if (process.env.STILLPAGE_BOOT) process.exit(0);

const { name, packageManager } = JSON.parse(readFileSync("package.json", "utf8"));

function pnpm(...args) {
  const { status, error } = spawnSync("npx", ["--yes", "--prefer-offline", packageManager, ...args], {
    env: { ...process.env, STILLPAGE_BOOT: "1", TURBO_TELEMETRY_DISABLED: "1" },
    stdio: ["ignore", 2, 2],
    shell: process.platform === "win32",
  });
  if (error) console.error(`Could not run npx: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

// With --filter=PACKAGE, only the root's tools and what that package needs are installed.
const turboArgs = process.argv.slice(2);
const wanted = turboArgs.filter((arg) => /^--filter=@[\w/-]+$/.test(arg));
const isNarrow = wanted.length > 0 && wanted.length === turboArgs.filter((arg) => /^(?:--filter|-F)/.test(arg)).length;
const filters = isNarrow ? [`--filter=${name}`, ...wanted.map((arg) => `${arg}...`)] : [];

pnpm("install", ...filters, "--frozen-lockfile", "--config.confirmModulesPurge=false", "--config.updateNotifier=false");
pnpm("exec", "turbo", "run", ...turboArgs);

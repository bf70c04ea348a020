import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { ApprovalPrompt, Capabilities } from "@stillpage/page-driver";
import { DEBUGGER_CAPABILITIES } from "@stillpage/page-driver/cdp";
import { SCRIPT_CAPABILITIES } from "@stillpage/page-driver/script";
import { build } from "esbuild";
import type { WebWorker } from "puppeteer-core";
import type { Seat, SeatOptions, Setup } from "../setup.js";
import { install, type Profile, workerOf } from "./launch.js";

const SEATS = fileURLToPath(new URL("seats.js", import.meta.url));

/** A seat whose policy runs in the extension's worker. */
async function remoteSeat(worker: WebWorker, { approver, origins, capability }: SeatOptions): Promise<Seat> {
  const remote = await worker.evaluateHandle(`takeSeat(${JSON.stringify({ origins, capability })})`);
  const call = <T>(method: string, ...args: unknown[]): Promise<T> =>
    remote.evaluate((seat, name, given) => Object(seat)[name](...given), method, args);
  const answerQuestions = async (): Promise<void> => {
    for (;;) {
      const prompt = await call<ApprovalPrompt | null>("nextQuestion");
      if (prompt === null) return;
      await call("answer", await approver(prompt, new AbortController().signal));
    }
  };
  // Puppeteer gives up on a call after three minutes. A seat that is asked after that sees its command time out.
  answerQuestions().catch(() => undefined);
  let commands = 0;
  const leave = (): Promise<void> => call("leave");
  return {
    driver: {
      capabilities: await call("capabilities"),
      run(command, signal) {
        const id = ++commands;
        signal?.addEventListener("abort", () => call("abort", id));
        return call("run", id, command);
      },
      dispose: leave,
    },
    control: (action) => call("control", action),
    expire: () => call("expire"),
    takePhases: () => call("takePhases"),
    leave,
  };
}

function inExtension(name: string, profile: Profile, capabilities: Capabilities): Setup {
  return {
    name,
    capabilities,
    crossSite: true,
    async run(_, use) {
      const installation = await install(profile);
      try {
        const outfile = join(installation.folder, "worker.js");
        await build({ entryPoints: [SEATS], outfile, bundle: true, conditions: ["@stillpage/source"] });
        return await installation.run(async (browser) => {
          const worker = (await (await workerOf(browser)).worker()) as WebWorker;
          // The worker can be reached before its script has run.
          while (!(await worker.evaluate("'takeSeat' in globalThis")));
          return use({ seat: (options) => remoteSeat(worker, options) });
        });
      } finally {
        await installation.remove();
      }
    },
  };
}

export const standard = inExtension("script in the Standard extension", "standard", SCRIPT_CAPABILITIES);
export const advanced = inExtension("cdp in the Advanced extension", "advanced", DEBUGGER_CAPABILITIES);

import { setTimeout as sleep } from "node:timers/promises";
import { withListener } from "../support/static-server.js";
import { Client } from "./client.js";
import { INTERRUPTIONS } from "./drops.js";
import { type Sample, WatchedServer } from "./server.js";
import { PAGE_KINDS, soakSite } from "./site.js";

/** A client loads from one page up to this many before it is dropped. */
const LONGEST_VISIT = 19;
const TIDY_WITHIN_MS = 20_000;

export interface SoakOptions {
  readonly loads: number;
  readonly connections: number;
  /** The memory is measured after each. */
  readonly rounds: number;
  readonly maxMinutes: number;
}

export interface Round extends Sample {
  /** These two count from the start. */
  readonly loads: number;
  readonly drops: number;
}

class Soak {
  private loads = 0;
  private visits = 0;
  private drops = 0;

  constructor(
    private readonly server: WatchedServer,
    private readonly origin: string,
  ) {}

  /** One client stays for the whole run, so that what a connection or a tab gathers shows too. */
  async run({ loads, connections, rounds }: SoakOptions, onRound: (round: Round) => void): Promise<void> {
    const resident = await Client.open(this.server.url, true);
    for (let round = 1; round <= rounds; round++) {
      const goal = Math.round((loads * round) / rounds);
      const visitors = Array.from({ length: connections - 1 }, () => this.comeAndGo(goal));
      await Promise.all([this.browse(resident, Number.POSITIVE_INFINITY, goal), ...visitors]);
      await resident.load("about:blank");
      await this.untilOnePage();
      if (this.server.faults.length > 0) throw new Error(`The server logged: ${this.server.faults[0]}`);
      onRound({ loads: this.loads, drops: this.drops, ...(await this.server.sample()) });
    }
    await resident.drop();
  }

  private async comeAndGo(goal: number): Promise<void> {
    while (this.loads < goal) {
      const visit = this.visits++;
      const client = await Client.open(this.server.url, visit % 2 === 0);
      await this.browse(client, 1 + (visit % LONGEST_VISIT), goal);
      await INTERRUPTIONS[visit % INTERRUPTIONS.length](client, this.origin);
      await client.drop();
      this.drops++;
    }
  }

  private async browse(client: Client, pages: number, goal: number): Promise<void> {
    for (let page = 0; page < pages && this.loads < goal; page++) {
      const n = ++this.loads;
      const url = `${this.origin}/${PAGE_KINDS[n % PAGE_KINDS.length]}?${n}`;
      await client.load(url);
      const answer = await client.evaluate("done");
      if (answer !== n) throw new Error(`${url} gave ${answer}`);
    }
  }

  private async untilOnePage(): Promise<void> {
    const deadline = performance.now() + TIDY_WITHIN_MS;
    for (let count = 0; count !== 1; count = await this.server.pageCount()) {
      if (performance.now() > deadline) throw new Error(`${count} pages are open, where one client is left`);
      await sleep(50);
    }
  }
}

/** Throws at a crash, a hang, a wrong answer, a logged fault or a page that outlives its client. */
export function soak(options: SoakOptions, onRound: (round: Round) => void): Promise<void> {
  return withListener(soakSite, (origin) =>
    WatchedServer.during(origin, options.maxMinutes, (server) => new Soak(server, origin).run(options, onRound)),
  );
}

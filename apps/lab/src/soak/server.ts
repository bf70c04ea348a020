import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { COMMAND, plainEnvironment } from "../support/serve.js";

const HEAP_CAP_MIB = 1024;
const MIB = 2 ** 20;

/** Has the server collect its garbage and say what it holds, whenever it is asked. */
const PROBE = `process.on("message", async () => {
  for (let i = 0; i < 3; i++) await new Promise((resolve) => setTimeout(resolve, 10, gc()));
  process.send({ ...process.memoryUsage(), ...process.cpuUsage(), resources: process.getActiveResourcesInfo().length });
});
process.channel.unref();`;

export interface Sample {
  /** The JavaScript heap and the buffers outside it, after a full collection. */
  readonly liveMiB: number;
  readonly residentMiB: number;
  readonly cpuSeconds: number;
  /** Sockets and timers. */
  readonly resources: number;
}

/** `stillpage serve` on a free loopback port, under the heap cap. */
export class WatchedServer {
  url = "";
  /** The lines of its stderr that tell of a fault. */
  readonly faults: string[] = [];
  /** Rejects if the process ends. */
  readonly crash: Promise<never>;
  private readonly child: ChildProcess;
  private lastLines = "";

  private constructor(origin: string) {
    const node = [`--max-old-space-size=${HEAP_CAP_MIB}`, "--expose-gc"];
    const probe = ["--import", `data:text/javascript,${encodeURIComponent(PROBE)}`];
    // A client that was dropped counts until the server has noticed.
    const serve = ["serve", "--port", "0", "--allow", origin, "--max-connections", "100", "--max-pages", "100"];
    this.child = spawn(process.execPath, [...node, ...probe, COMMAND, ...serve], {
      env: plainEnvironment(),
      stdio: ["ignore", "ignore", "pipe", "ipc"],
    });
    this.child.stderr?.on("data", (chunk) => {
      this.lastLines = (this.lastLines + chunk).slice(-2000);
      this.faults.push(...(String(chunk).match(/^.*(?:internal error|Warning:).*$/gm) ?? []));
    });
    this.crash = once(this.child, "exit").then(([code, signal]) => {
      throw new Error(`A crash: the server ended with ${code ?? signal}\n${this.lastLines}`);
    });
  }

  /** Gives up on `use` if the server ends, or after `maxMinutes`. */
  static async during<T>(origin: string, maxMinutes: number, use: (server: WatchedServer) => Promise<T>): Promise<T> {
    const server = new WatchedServer(origin);
    let timer: NodeJS.Timeout | undefined;
    const late = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(new Error(`It did not end in ${maxMinutes} minutes`)), maxMinutes * 60_000);
    });
    try {
      return await Promise.race([server.crash, late, server.listening().then(() => use(server))]);
    } finally {
      clearTimeout(timer);
      server.child.kill("SIGKILL");
    }
  }

  async pageCount(): Promise<number> {
    const response = await fetch(`http://${new URL(this.url).host}/json/list`, { headers: { connection: "close" } });
    return ((await response.json()) as unknown[]).length;
  }

  async sample(): Promise<Sample> {
    this.child.send("sample");
    const [{ heapUsed, external, rss, user, system, resources }] = await once(this.child, "message");
    return {
      liveMiB: (heapUsed + external) / MIB,
      residentMiB: rss / MIB,
      cpuSeconds: (user + system) / 1e6,
      resources,
    };
  }

  private async listening(): Promise<void> {
    while (this.url === "") {
      await once(this.child.stderr as NodeJS.ReadableStream, "data");
      this.url = /DevTools listening on (\S+)\n/.exec(this.lastLines)?.[1] ?? "";
    }
  }
}

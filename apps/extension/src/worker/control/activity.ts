import type { Clock, Result } from "@stillpage/page-driver";
import type { ActivityEntry, PanelState } from "../../messages.js";

const MAX_ENTRIES = 50;

/** X3: what is running and how the last commands ended. It holds no path, page text or typed text, and is never stored. */
export class Activity {
  running: PanelState["running"] = [];
  timeline: PanelState["timeline"] = [];
  #count = 0;

  constructor(
    private readonly clock: Clock,
    private readonly onChange: () => void,
  ) {}

  async follow<R extends Result>(
    { agent, action, host }: Pick<ActivityEntry, "agent" | "action" | "host">,
    work: Promise<R>,
  ): Promise<R> {
    const entry = { id: ++this.#count, time: this.clock.now(), agent, action, host };
    this.running = [...this.running, entry];
    this.onChange();
    const result = await work;
    const code = result.ok ? "ok" : result.code;
    this.running = this.running.filter((each) => each !== entry);
    this.timeline = [{ ...entry, time: this.clock.now(), code }, ...this.timeline].slice(0, MAX_ENTRIES);
    this.onChange();
    return result;
  }
}

import type { TabHost } from "@stillpage/page-driver";

/** Milliseconds that commands spent on what is not reading or input. `attach` includes the detach. */
export interface Phases {
  attach: number;
  highlight: number;
  settle: number;
}

/** Wraps a host so as to time it. `take` gives the sums since it was last called. */
export function timed(host: TabHost): { host: TabHost; take(): Phases } {
  let sums: Phases = { attach: 0, highlight: 0, settle: 0 };
  async function time<T>(phase: keyof Phases, sign: 1 | -1, work: () => Promise<T>): Promise<T> {
    const start = performance.now();
    return work().finally(() => {
      sums[phase] += sign * (performance.now() - start);
    });
  }
  const open: TabHost["open"] = async (url, call) => {
    const tab = await host.open(url, call);
    const [use, settle] = [tab.use.bind(tab), tab.settle.bind(tab)];
    tab.settle = (running) => time("settle", 1, () => settle(running));
    // All of `use`, less the part in which the adapter is lent.
    tab.use = (running, run) =>
      time("attach", 1, () =>
        use(running, (page) => {
          const highlight = page.highlight?.bind(page);
          if (highlight !== undefined) page.highlight = (element) => time("highlight", 1, () => highlight(element));
          return time("attach", -1, () => run(page));
        }),
      );
    return tab;
  };
  const take = (): Phases => {
    const taken = sums;
    sums = { attach: 0, highlight: 0, settle: 0 };
    return taken;
  };
  return { host: { capabilities: host.capabilities, open, dispose: host.dispose?.bind(host) }, take };
}

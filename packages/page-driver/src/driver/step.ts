import type { PageAdapter, TabLocation } from "../interface/adapter.js";
import { DriverError } from "../interface/errors.js";
import type { ApprovalPrompt } from "../interface/host.js";
import type { PageHeader } from "../interface/results.js";
import { originOf, whyRestricted } from "../policy/origins.js";
import { MAX_TEXT, type Target } from "../snapshot/items.js";
import { targetsOf } from "../snapshot/lines.js";
import { PageView } from "../snapshot/page-view.js";
import { clip, collapse, quote } from "../text/quote.js";
import type { Services } from "./options.js";
import type { Run } from "./run.js";
import type { Happenings, Tab } from "./tab.js";

const READ_ATTEMPTS = 3;
const MAX_URL = 2000;

/** Outside the grant, a page gives away its origin and no more. */
export function describeLocation(
  { url, title }: TabLocation,
  grant: Pick<Run, "mayRead">,
  { scrubber }: Services,
): Pick<PageHeader, "url" | "title"> {
  const origin = originOf(url);
  if (whyRestricted(url) !== null || !grant.mayRead(origin)) return { url: origin === "null" ? "" : origin, title: "" };
  return { url: clip(scrubber.url(url), MAX_URL), title: clip(collapse(scrubber.text(title)), MAX_TEXT) };
}

/** A command at work on its tab. Every reading and every input goes through here, behind the live check. */
export class Step {
  #location: TabLocation = { url: "", title: "", document: "" };

  constructor(
    readonly services: Services,
    readonly run: Run,
    readonly tab: Tab,
    readonly page: PageAdapter,
  ) {}

  get header(): PageHeader {
    const { handle: tab, generation } = this.tab;
    return { tab, adapter: this.page.name, ...describeLocation(this.#location, this.run, this.services), generation };
  }

  /** Finds out where the tab is. Gives the reason if that is out of bounds. */
  async locate(): Promise<DriverError | null> {
    this.run.check();
    const location = await this.tab.host.location();
    this.run.check();
    this.#location = location;
    this.tab.observe(location.document, this.page.name);
    return this.run.refusal(location.url, "The page");
  }

  /** P2. */
  async requireLive(): Promise<void> {
    const refusal = await this.locate();
    if (refusal !== null) throw refusal;
  }

  /** Reads the page afresh. */
  async look(): Promise<PageView> {
    const { tab, run } = this;
    await this.requireLive();
    for (let attempt = 0; attempt < READ_ATTEMPTS; attempt++) {
      const { generation } = tab;
      const root = await this.page.tree();
      await this.requireLive();
      if (tab.generation !== generation) continue;
      run.requireGranted(root.url, "The page");
      tab.view = new PageView(root, {
        scrubber: this.services.scrubber,
        sensitiveIds: tab.sensitiveIds,
        mayRead: (origin) => run.mayRead(origin),
        refOf: (target) => tab.refOf(target),
      });
      return tab.view;
    }
    throw new DriverError("timeout", "The page kept navigating while it was being read.");
  }

  /** D2: the element that a ref stands for, if it is still what the agent saw. */
  resolve(ref: string, view: PageView): Target {
    const { refs } = this.tab;
    const id = refs.elementOf(ref);
    if (id === undefined) throw new DriverError("stale_ref", `${ref} belongs to an earlier page or adapter.`);
    const target = view.target(id);
    if (target === undefined) throw new DriverError("stale_ref", `${ref} is no longer shown on the page.`);
    if (refs.isAsSeen(target)) return target;
    const lines = view.lines.filter((line) => targetsOf(line).includes(target));
    this.tab.markSeen(lines);
    const row = target.row === "" || lines[0].items.length > 1 ? "" : ` in the row of ${quote(target.row, MAX_TEXT)}`;
    throw new DriverError("stale_ref", `${ref} has changed since you saw it. It is now: ${lines[0].text}${row}`, {
      next: "Use it again if that is what you mean, or take a new snapshot.",
    });
  }

  /** P2 just before a side effect, which must also find the document that it was meant for. */
  async requireSamePage(): Promise<void> {
    const { generation } = this.tab;
    await this.requireLive();
    if (this.tab.generation !== generation) throw new DriverError("stale_ref", "The page has navigated.");
  }

  async input(send: () => Promise<void>): Promise<void> {
    await this.requireSamePage();
    this.run.inputs++;
    try {
      await send();
    } catch (error) {
      if (error instanceof DriverError && error.details.nothingSent) this.run.inputs--;
      throw error;
    }
  }

  /** P8. The live check follows the wait. */
  async ask(prompt: Omit<ApprovalPrompt, "agent" | "origin">): Promise<"allow" | "deny" | "unavailable"> {
    const { approver, agent } = this.services;
    if (approver === undefined) return "unavailable";
    const origin = originOf(this.#location.url);
    const answer = await this.run.race(approver({ agent, origin, ...prompt }, this.run.signal));
    this.run.check();
    return answer === "allow" || answer === "deny" ? answer : "unavailable";
  }

  /** `earlier` is a reading from before the events. */
  takeEvents(earlier?: PageView, target?: string): Happenings {
    const { run, tab } = this;
    const controls = [earlier, tab.view].flatMap((view) => view?.documents.flatMap((each) => each.controls) ?? []);
    const isOutside = run.refusal(this.#location.url, "") !== null;
    const circumstances = { now: this.services.clock.now(), controls, target };
    return tab.takeEvents(circumstances, isOutside ? (url) => run.mayRead(originOf(url)) : undefined);
  }
}

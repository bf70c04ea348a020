// Which of a tab's frames are loading, from the Page domain's events.
import type { Activity } from "../browser/settle.js";
import type { CdpEvent, CdpLink } from "../cdp/link.js";
import { dispatch } from "../cdp/send.js";
import { DriverError } from "../interface/errors.js";
import type { Clock } from "../interface/host.js";
import { within } from "../waiting.js";

const PATIENCE_MS = 5000;

export class LoadWatcher {
  readonly #frames = new Set<string>();
  #main: "requested" | "parsing" | "shown" = "shown";

  constructor(private readonly mainFrameId: string) {}

  /** A page that has been parsed can be used, so an image that never comes gets only the shorter wait. */
  get activity(): Activity {
    if (this.#frames.size === 0) return "idle";
    return this.#main === "shown" ? "working" : "loading";
  }

  /** A load that never ends must not hold up every later command. */
  forget(): void {
    this.#frames.clear();
  }

  handle(event: CdpEvent): void {
    dispatch(event, {
      "Page.frameStartedLoading": ({ frameId }) => {
        this.#frames.add(frameId);
        if (frameId === this.mainFrameId) this.#main = "requested";
      },
      "Page.frameNavigated": ({ frame, type }) => {
        if (frame.id !== this.mainFrameId) return;
        this.#main = type === "BackForwardCacheRestore" ? "shown" : "parsing";
        if (this.#main === "parsing") this.#frames.add(frame.id);
      },
      "Page.domContentEventFired": () => {
        if (this.#main === "parsing") this.#main = "shown";
      },
      "Page.frameStoppedLoading": ({ frameId }) => {
        this.#frames.delete(frameId);
        if (frameId === this.mainFrameId) this.#main = "shown";
      },
      "Page.frameDetached": ({ frameId }) => this.#frames.delete(frameId),
    });
  }

  /**
   * From the start of a navigation until its response, Chromium keeps back every call that the page would answer. This
   * link says so, where a call would otherwise wait out the command's deadline.
   */
  impatient(link: CdpLink, clock: Clock): CdpLink {
    return {
      call: (method, params) => {
        const reply = link.call(method, params);
        return within<unknown>(clock, PATIENCE_MS, reply, () => {
          if (this.#main !== "requested") return reply;
          const next = "Try again in a while, or navigate elsewhere.";
          throw new DriverError("page_blocked", "The tab is still waiting for its next page to be sent.", { next });
        });
      },
    };
  }
}

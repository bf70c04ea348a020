// From the start of a navigation until its response, Chromium keeps back every call that the page would answer.
import { DriverError } from "../interface/errors.js";
import type { Clock } from "../interface/host.js";
import { within } from "../waiting.js";
import type { CdpEvent, CdpLink } from "./link.js";
import { dispatch } from "./send.js";

const PATIENCE_MS = 5000;

/** Undefined if the event says nothing about it. */
export function awaitsResponse(event: CdpEvent, mainFrameId: string): boolean | undefined {
  let awaits: boolean | undefined;
  const set = (frameId: string, value: boolean): void => {
    if (frameId === mainFrameId) awaits = value;
  };
  dispatch(event, {
    "Page.frameStartedLoading": ({ frameId }) => set(frameId, true),
    "Page.frameNavigated": ({ frame }) => set(frame.id, false),
    "Page.frameStoppedLoading": ({ frameId }) => set(frameId, false),
  });
  return awaits;
}

/** Says why a call is kept back, where it would otherwise wait out the command's deadline. */
export function patient(link: CdpLink, clock: Clock, isKeptBack: () => boolean): CdpLink {
  return {
    call(method, params) {
      const reply = link.call(method, params);
      return within<unknown>(clock, PATIENCE_MS, reply, () => {
        if (!isKeptBack()) return reply;
        const next = "Try again in a while, or navigate elsewhere.";
        throw new DriverError("page_blocked", "The tab is still waiting for the server to send its next page.", {
          next,
        });
      });
    },
  };
}

import type { HistoryMove, HostRequest } from "@stillpage/page";
import { splitFragment } from "./fragment.js";
import type { Frame } from "./frame.js";
import { Navigation, type NavigationOutcome } from "./navigation.js";
import { ABORTED } from "./request.js";
import type { Tab } from "./tab.js";

type ClientOptions = Partial<Pick<HostRequest, "referrer" | "referrerPolicy" | "cache">>;

function clientRequest(
  url: string,
  { referrer = "", referrerPolicy = "", cache = "default" }: ClientOptions,
): HostRequest {
  const request = {
    kind: "navigation",
    destination: "document",
    cause: "link",
    method: "GET",
    url,
    headers: [],
    body: null,
  } as const;
  const initiator = { frame: 1, origin: null, referrer, referrerPolicy, topUrl: url, page: {} };
  return { mode: "navigate", credentials: "include", redirect: "follow", cache, ...request, ...initiator };
}

function isFragmentMove(frame: Frame, url: string, move: HistoryMove): boolean {
  return move === "push" && url.includes("#") && splitFragment(url).url === splitFragment(frame.url).url;
}

/** As `navigateFrame`, unless the page asks for confirmation and a client dismisses that. */
export const askAndNavigate: typeof navigateFrame = (frame, url, move, options) => {
  frame.tab.browser.navigationsInRow = 0;
  const verdict = isFragmentMove(frame, url, move) || frame.tab.run.mayLeave(frame);
  const proceed = (mayLeave: boolean): Promise<NavigationOutcome> =>
    mayLeave
      ? navigateFrame(frame, url, move, options)
      : Promise.resolve({ loaderId: frame.tab.browser.newId(), errorText: ABORTED });
  return typeof verdict === "boolean" ? proceed(verdict) : verdict.then(proceed);
};

/** A navigation that a client asked for. It is always a GET: going back or reloading never sends a form again. */
export function navigateFrame(
  frame: Frame,
  url: string,
  move: HistoryMove,
  options: ClientOptions = {},
): Promise<NavigationOutcome> {
  const { run, browser } = frame.tab;
  const isFragment = isFragmentMove(frame, url, move);
  const isLocal = /^(?:about|data):/.test(url);
  if (frame.parent === null && !isFragment && !isLocal)
    return new Navigation(frame, clientRequest(url, options), move).outcome;

  run.router.unblock();
  frame.navigation?.abort();
  const loaderId = isLocal && !isFragment ? browser.newId() : undefined;
  if (loaderId !== undefined) frame.arrival = { loaderId, move };
  run.instruct({
    op: "navigate",
    frame: frame.number,
    url,
    history: move === "push" || move === "reload" ? move : "replace",
  });
  const outcome = (): Promise<NavigationOutcome> => {
    if (loaderId !== undefined && frame.arrival?.loaderId === loaderId) {
      frame.arrival = null;
      return Promise.resolve({ loaderId, errorText: "net::ERR_INVALID_URL" });
    }
    return frame.navigation?.outcome ?? Promise.resolve({ loaderId });
  };
  return run.isPaused ? run.turnsTaken().then(outcome) : outcome();
}

/** To an entry of another document. */
export function goThroughHistory({ history, mainFrame }: Tab, delta: number, navigate = askAndNavigate): void {
  const entry = history.at(delta);
  if (entry !== undefined) navigate(mainFrame, entry.url, delta);
}

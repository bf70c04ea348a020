import { type LinkOptions, RelayLink } from "@stillpage/page-driver/relay";
import type { PanelState } from "../../messages.js";

/** Chrome stops an idle worker, and its timers with it. This wakes it to try the relay again. */
const WAKE_ALARM = "reconnect";
const WAKE_MINUTES = 0.5;

/** The link to the relay, while there is a token. */
export class Connection {
  #link: RelayLink | undefined;

  constructor(private readonly options: Pick<LinkOptions, "driver" | "authority" | "onStatus">) {}

  get status(): PanelState["connection"]["status"] {
    return this.#link?.status ?? "unpaired";
  }

  /** The old link's running commands are cancelled. */
  async pair(token: string | null, port: number): Promise<void> {
    this.#link?.close();
    const connect = (): WebSocket => new WebSocket(`ws://127.0.0.1:${port}`);
    this.#link = token === null ? undefined : new RelayLink({ ...this.options, token, connect });
    if (token === null) await chrome.alarms.clear(WAKE_ALARM);
    else await chrome.alarms.create(WAKE_ALARM, { periodInMinutes: WAKE_MINUTES });
  }

  retry(): void {
    this.#link?.connectNow();
  }

  announce(): void {
    this.#link?.announce();
  }
}

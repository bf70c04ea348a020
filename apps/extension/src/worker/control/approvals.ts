import { type Approver, promptText } from "@stillpage/page-driver";
import type { PanelState } from "../../messages.js";

/** P8: the questions that wait in the panel. */
export class Approvals {
  readonly #waiting = new Map<string, { readonly text: string; answer(allow: boolean): void }>();

  constructor(
    private readonly isWatched: () => boolean,
    private readonly onChange: () => void,
  ) {}

  get cards(): PanelState["approvals"] {
    return [...this.#waiting].map(([id, { text }]) => ({ id, text }));
  }

  readonly ask: Approver = async (prompt, signal) => {
    if (!this.isWatched() || signal.aborted) return "unavailable";
    // Random, so that a card left from an earlier worker answers nothing.
    const id = crypto.randomUUID();
    const deny = (): void => this.answer(id, false);
    signal.addEventListener("abort", deny);
    const isAllowed = await new Promise<boolean>((answer) => {
      this.#waiting.set(id, { text: promptText(prompt), answer });
      this.onChange();
    });
    signal.removeEventListener("abort", deny);
    return isAllowed ? "allow" : "deny";
  };

  answer(id: string, allow: boolean): void {
    this.#waiting.get(id)?.answer(allow);
    if (this.#waiting.delete(id)) this.onChange();
  }

  denyAll(): void {
    for (const id of [...this.#waiting.keys()]) this.answer(id, false);
  }
}

// The runner's half of testdriver-vendor.js: the part that is the same for both engines.
import { type MouseButton, requireKey } from "@stillpage/dom-events";
import type { ActionInput } from "@stillpage/page";
import type { ResultsMessage } from "./results.js";

export const BINDING = "__wptTell";
export const VIEWPORT = { width: 800, height: 600 };

export type DeviceInput = Extract<ActionInput, { type: "pointer" | "wheel" | "key" }>;
export type PointerDevice = "mouse" | "pen" | "touch";
export type Modifier = NonNullable<DeviceInput["modifiers"]>[number];

export interface Described {
  readonly role: string;
  readonly name: string;
}

/** What an engine does for a test. `context` is the number of the global that asked. */
export interface DrivenTab {
  input(input: DeviceInput, device: PointerDevice): Promise<void>;
  /** The element that `expression` gives, as the accessibility tree has it. */
  describe(context: number, expression: string): Promise<Described>;
  evaluate(context: number, source: string): Promise<void>;
}

type Command = { readonly id: number } & (
  | { readonly type: "describe" }
  | { readonly type: "key"; readonly action: "down" | "up"; readonly value: string }
  | Extract<DeviceInput, { type: "wheel" }>
  | (Omit<Extract<DeviceInput, { type: "pointer" }>, "button"> & { button?: number; device: PointerDevice })
);

export type PageMessage = Command | ResultsMessage;

export const BUTTONS: readonly MouseButton[] = ["left", "middle", "right", "back", "forward"];
export const MODIFIERS: readonly Modifier[] = ["Alt", "Control", "Meta", "Shift"];

/** Runs of https://w3c.github.io/webdriver/#keyboard-actions, each by its first code point. */
const KEY_RUNS: readonly (readonly [first: number, names: string])[] = [
  [0xe003, "Backspace Tab Clear Enter Enter Shift Control Alt Pause Escape Space PageUp PageDown End Home"],
  [0xe012, "ArrowLeft ArrowUp ArrowRight ArrowDown Insert Delete ; = 0 1 2 3 4 5 6 7 8 9 * + , - . /"],
  [0xe031, "F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 Meta"],
  [0xe050, "ShiftRight ControlRight AltRight MetaRight PageUp PageDown End Home"],
  [0xe058, "ArrowLeft ArrowUp ArrowRight ArrowDown Insert Delete"],
];

function keyName(value: string): string {
  const names = KEY_RUNS.map(([first, run]) => run.split(" ")[value.charCodeAt(0) - first]);
  return names.find((name) => name !== undefined) ?? value;
}

/** Carries out one test's commands. */
export class Driver {
  private readonly held = new Set<string>();

  constructor(private readonly tab: DrivenTab) {}

  async answer(context: number, command: Command): Promise<void> {
    const [value, error] = await this.perform(context, command).then(
      (result) => [result, null],
      (failure: Error) => [null, failure.message],
    );
    await this.tab.evaluate(context, `__wptReply(...${JSON.stringify([command.id, value, error])})`);
  }

  private get modifiers(): Modifier[] {
    return MODIFIERS.filter((modifier) => this.held.has(modifier));
  }

  private async perform(context: number, { id, ...command }: Command): Promise<unknown> {
    switch (command.type) {
      case "describe":
        return this.tab.describe(context, `__wptSubject(${id})`);
      case "wheel":
        return this.tab.input({ ...command, modifiers: this.modifiers }, "mouse");
      case "pointer": {
        const { device, button = 0, ...rest } = command;
        return this.tab.input({ ...rest, button: BUTTONS[button], modifiers: this.modifiers }, device);
      }
      case "key": {
        const { action, value } = command;
        const key = requireKey(keyName(value), this.held.has("Shift"));
        this.held[action === "down" ? "add" : "delete"](key.key);
        const { modifiers } = this;
        const text = modifiers.every((modifier) => modifier === "Shift") ? key.text : "";
        return this.tab.input({ type: "key", action, key: { ...key, text }, modifiers }, "mouse");
      }
    }
  }
}

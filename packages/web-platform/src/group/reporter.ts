import type { SourcePosition } from "@stillpage/js-interpreter";
import type { ConsoleMessage, PageError, Source, WindowOutput } from "../protocol/outputs.js";
import type { PageLimits } from "./limits.js";

/** Passes a page's messages to the host, within the limits on their number and length. */
export class Reporter {
  private readonly counts = new Map<string, number>();
  private readonly limitsReported = new Set<string>();
  private readonly featuresMissed = new Set<string>();
  private command = 0;

  constructor(
    private readonly limits: PageLimits,
    private readonly emit: (output: WindowOutput) => void,
  ) {}

  /** False when the message was dropped. */
  console(level: ConsoleMessage["level"], text: string, source: Source = {}): boolean {
    if (!this.admits("console messages")) return false;
    this.emit({ type: "console", message: { level, text: this.clip(text) }, ...source });
    return true;
  }

  error({ name, message, stack, ...position }: PageError, source: Source = {}): void {
    if (!this.admits("errors")) return;
    const error = { name: this.clip(name), message: this.clip(message), ...position };
    this.emit({ type: "error", error: stack === undefined ? error : { ...error, stack: this.clip(stack) }, ...source });
  }

  note(text: string): void {
    if (this.admits("notes")) this.emit({ type: "note", text: this.clip(text) });
  }

  /** `feature` is one of a fixed set of names, never the page's text. True the first time. */
  unsupported(feature: string): boolean {
    if (this.featuresMissed.has(feature)) return false;
    this.featuresMissed.add(feature);
    this.emit({ type: "unsupported", feature });
    return true;
  }

  /** Each limit is reported once for each command, however often it is hit. */
  limit(limit: keyof PageLimits, message: string, position: SourcePosition | null = null): void {
    if (this.limitsReported.has(limit)) return;
    this.limitsReported.add(limit);
    this.emit({ type: "error", error: { name: "LimitError", message, limit, ...position } });
  }

  /** Inputs that share a budget are one `command`. */
  beginCommand(command: number): void {
    if (command !== this.command) this.limitsReported.clear();
    this.command = command;
  }

  /** Counts one more of `kind`, and says whether it is still within `max_messages`. */
  admits(kind: string): boolean {
    const count = (this.counts.get(kind) ?? 0) + 1;
    const { max_messages } = this.limits;
    this.counts.set(kind, count);
    if (count === max_messages + 1) {
      this.limitsReported.delete("max_messages");
      this.limit("max_messages", `The page made more than ${max_messages} ${kind}; later ones are dropped`);
    }
    return count <= max_messages;
  }

  clip(text: string): string {
    const extra = text.length - this.limits.max_message_length;
    return extra > 0 ? `${text.slice(0, -extra)}… (${extra} more characters)` : text;
  }
}

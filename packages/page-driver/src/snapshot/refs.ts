// D2.
import type { NodeId } from "../interface/tree.js";
import type { Target } from "./items.js";
import { type Line, targetsOf } from "./lines.js";

/** Hands out each number once, and remembers to whom. */
export class Numbering<Owner> {
  readonly #runs: { readonly first: number; readonly owner: Owner }[] = [];
  #last = 0;

  constructor(private readonly prefix: string) {}

  issue(owner: Owner): string {
    this.#last++;
    if (this.#runs.at(-1)?.owner !== owner) this.#runs.push({ first: this.#last, owner });
    return this.prefix + this.#last;
  }

  ownerOf(handle: string): Owner | undefined {
    const number = Number(handle.slice(this.prefix.length));
    return number > this.#last ? undefined : this.#runs.findLast(({ first }) => first <= number)?.owner;
  }
}

function identityOf({ role, name, row }: Target): string {
  return [role, name, row].join("\0");
}

/** The refs of one generation of one tab. */
export class Refs {
  readonly #byElement = new Map<NodeId, { readonly ref: string; seen: string }>();
  readonly #elements = new Map<string, NodeId>();

  constructor(private readonly issue: () => string) {}

  existing({ element }: Target): string | null {
    return this.#byElement.get(element.id)?.ref ?? null;
  }

  assign(target: Target): string {
    const known = this.existing(target);
    if (known !== null) return known;
    const ref = this.issue();
    this.#byElement.set(target.element.id, { ref, seen: identityOf(target) });
    this.#elements.set(ref, target.element.id);
    return ref;
  }

  elementOf(ref: string): NodeId | undefined {
    return this.#elements.get(ref);
  }

  isAsSeen(target: Target): boolean {
    return this.#byElement.get(target.element.id)?.seen === identityOf(target);
  }

  /** The agent is being shown these lines. */
  markSeen(lines: readonly Line[]): void {
    for (const target of lines.flatMap(targetsOf)) {
      const entry = this.#byElement.get(target.element.id);
      if (entry !== undefined) entry.seen = identityOf(target);
    }
  }
}

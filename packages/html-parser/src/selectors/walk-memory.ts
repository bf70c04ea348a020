import type { Element } from "../tree/element.js";
import type { CompoundSelector } from "./ast.js";

/** A compound that is sought from only a few elements, as in `body:has(.open)`, gains nothing by remembering. */
const FREE_WALKS = 4;
const MAX_ANSWERS = 1_000_000;

interface Walks {
  readonly host: Element | null;
  count: number;
  readonly answers: Map<Element, number>;
}

/** How long searches for a compound have ended, by where they passed. It keeps matching linear in the tree's size. */
export class WalkMemory {
  private readonly walks = new Map<CompoundSelector, Walks>();
  private size = 0;

  clear(): void {
    if (this.walks.size > 0) this.walks.clear();
    this.size = 0;
  }

  /** Call once for each long walk. Null until the compound has had a few. */
  answersFor(compound: CompoundSelector, host: Element | null): Map<Element, number> | null {
    if (this.size > MAX_ANSWERS) this.clear();
    let walks = this.walks.get(compound);
    if (walks === undefined || walks.host !== host) {
      walks = { host, count: 0, answers: new Map() };
      this.walks.set(compound, walks);
    }
    return ++walks.count > FREE_WALKS ? walks.answers : null;
  }

  remember(answers: Map<Element, number>, element: Element, answer: number): void {
    answers.set(element, answer);
    this.size++;
  }
}

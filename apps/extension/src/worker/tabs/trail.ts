import { originOf } from "@stillpage/page-driver";

const MAX_STOPS = 50;

/** The last address that a tab showed on each origin that it passed through. An extension cannot read a tab's history. */
export class Trail {
  /** Empty for a page that Chrome does not tell of. */
  #stops: string[] = [];
  #isGoingBack = false;

  /** The last page before the tab came to its present origin. */
  get earlier(): string | undefined {
    return this.#stops.at(-2);
  }

  latest(passes: (url: string) => boolean): string | undefined {
    return this.#stops.findLast(passes);
  }

  expectBack(): void {
    this.#isGoingBack = true;
  }

  arrive(url: string): void {
    const isAt = (stop: string | undefined): boolean => stop !== undefined && originOf(stop) === originOf(url);
    const left = isAt(this.#stops.at(-1)) ? 1 : this.#isGoingBack && isAt(this.earlier) ? 2 : 0;
    this.#stops = [...this.#stops.slice(0, this.#stops.length - left), url].slice(-MAX_STOPS);
    this.#isGoingBack = false;
  }
}

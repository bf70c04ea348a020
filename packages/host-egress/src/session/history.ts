const MAX_ENTRIES = 50;

/** https://html.spec.whatwg.org/multipage/document-sequences.html#tn-session-history-entries, as URLs. */
export class TabHistory {
  #urls: string[] = [];
  #index = -1;

  get position(): { before: number; after: number } {
    return { before: this.#index, after: this.#urls.length - 1 - this.#index };
  }

  push(url: string): void {
    this.#urls = [...this.#urls.slice(0, this.#index + 1), url].slice(-MAX_ENTRIES);
    this.#index = this.#urls.length - 1;
  }

  replace(url: string): void {
    this.#urls[this.#index] = url;
  }

  urlAt(delta: number): string | undefined {
    return this.#urls[this.#index + delta];
  }

  go(delta: number): void {
    if (this.urlAt(delta) !== undefined) this.#index += delta;
  }
}

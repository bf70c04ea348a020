import { css, html, LitElement, nothing } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import {
  addBook,
  arrange,
  describeCount,
  describeDraft,
  emptyDraft,
  GENRES,
  getBooks,
  markBook,
  removeBook,
} from "../common/library.js";

class BookRow extends LitElement {
  static properties = { book: { attribute: false } };
  static styles =
    css`:host { display: flex; gap: 8px; } :host(.read) a { color: gray; } ::slotted(button) { color: crimson; }`;

  #mark({ target }) {
    this.dispatchEvent(
      new CustomEvent("mark", { detail: [this.book.id, target.checked], bubbles: true, composed: true }),
    );
  }

  render() {
    const { id, title, read } = this.book;
    return html`<input type="checkbox" id="read-${id}" .checked=${read} @change=${this.#mark}>
      <a id="open-${id}" href="/books/${id}">${title}</a><slot></slot>`;
  }
}

class BookShelf extends LitElement {
  static properties = {
    books: {},
    filter: {},
    reversed: { type: Boolean, reflect: true },
    hint: {},
    touched: {},
    doomed: {},
    draft: {},
  };
  static styles = css`form { display: flex; gap: 8px; align-items: center; } #problem { color: crimson; }`;

  constructor() {
    super();
    Object.assign(this, { books: [], filter: "", draft: emptyDraft() });
    this.addEventListener("mark", ({ detail }) => this.#show(markBook(...detail)));
    this.#show(getBooks());
  }

  async #show(request) {
    Object.assign(this, { books: await request, doomed: null });
  }

  #submit(event) {
    event.preventDefault();
    this.#show(addBook(this.draft));
    Object.assign(this, { draft: emptyDraft(), touched: false });
  }

  updated(changed) {
    if (changed.has("doomed")) this.renderRoot.querySelector("dialog")[this.doomed ? "showModal" : "close"]();
  }

  render() {
    const { draft } = this;
    const set = (change) => Object.assign(this, change);
    const edit = (change) => set({ draft: { ...draft, ...change } });
    const row = (book) => html`<book-row class=${classMap({ read: book.read })} .book=${book}>
      <button id="remove-${book.id}" @click=${() => set({ doomed: book })}>Remove</button></book-row>`;
    return html`
      <input id="filter" .value=${this.filter} @input=${({ target }) => set({ filter: target.value })}>
      <button id="reverse" @click=${() => set({ reversed: !this.reversed })}>Reverse</button>
      ${repeat(arrange(this.books, this.filter, this.reversed), (book) => book.id, row)}
      <p id="count" @mouseenter=${() => set({ hint: true })} @mouseleave=${() => set({ hint: false })}>
        ${describeCount(this.books)} <slot name="hint" ?hidden=${!this.hint}></slot></p>
      <form @submit=${this.#submit}>
        <input id="title" .value=${live(draft.title)} @input=${({ target }) => edit({ title: target.value.toUpperCase() })} @blur=${() => set({ touched: true })}>
        <select id="genre" @change=${({ target }) => edit({ genre: target.value })}>
          ${GENRES.map((genre) => html`<option .selected=${live(genre === draft.genre)}>${genre}</option>`)}
        </select>
        <label id="done"><input type="checkbox" .checked=${draft.read} @change=${({ target }) => edit({ read: target.checked })}> Finished</label>
        <button id="save" ?disabled=${!draft.title}>Add</button>
        <output>${describeDraft(draft)}</output>
        ${this.touched && !draft.title ? html`<p id="problem">A title is needed</p>` : nothing}
      </form>
      <dialog @close=${() => set({ doomed: null })}>
        <p>Remove ${this.doomed?.title}?</p>
        <button id="cancel" @click=${() => set({ doomed: null })}>Keep</button>
        <button id="confirm" @click=${() => this.#show(removeBook(this.doomed.id))}>Yes</button>
      </dialog>`;
  }
}

customElements.define("book-row", BookRow);
customElements.define("book-shelf", BookShelf);

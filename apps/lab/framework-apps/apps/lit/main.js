import "../common/style.css";
import "./books.js";
import { Router } from "@lit-labs/router";
import { css, html, LitElement } from "lit";
import { until } from "lit/directives/until.js";
import { getBook } from "../common/library.js";

// As the router's documentation has it.
if (!globalThis.URLPattern) await import("urlpattern-polyfill");

const describe = (book) => html`<h1>${book.title} is filed under ${book.genre}</h1>`;

class ReadingList extends LitElement {
  static styles = css`nav { display: flex; gap: 8px; }`;

  #book;
  #router = new Router(this, [
    { path: "/", render: () => html`<book-shelf><span slot="hint">Tick a book</span></book-shelf>` },
    {
      path: "/books/:id",
      enter: ({ id }) => {
        this.#book = getBook(id).then(describe);
      },
      render: () => until(this.#book, "Loading"),
    },
    { path: "/about", render: () => html`<h1>About this list</h1>` },
  ]);

  render() {
    return html`<nav><a id="to-books" href="/">Books</a><a id="to-about" href="/about">About</a></nav>${this.#router.outlet()}`;
  }
}

customElements.define("reading-list", ReadingList);
document.getElementById("app").append(new ReadingList());

import shell from "../common/index.html";
import { arrange, describeCount, describeDraft, emptyDraft, GENRES } from "../common/library.js";

// The markup relies on no inherited attribute, so that versions 2 and 4 read it alike.
const TO_LIST = 'hx-target="#list" hx-include="#view"';

function rows({ books }, { filter = "", reversed }) {
  const row = ({ id, title, read }) => `<li class="${read ? "read" : ""}">
    <input type="checkbox" id="read-${id}" name="read" ${read ? "checked" : ""} hx-patch="/rows/${id}" ${TO_LIST}>
    <a id="open-${id}" href="/books/${id}" hx-boost="true">${title}</a>
    <button id="remove-${id}" hx-get="/confirm/${id}" hx-target="body" hx-swap="beforeend">Remove</button></li>`;
  return arrange(books, filter, reversed).map(row).join("");
}

const total = ({ books }, swap = "") => `<span id="total" ${swap}>${describeCount(books)}</span>`;
const list = (library, fields) => rows(library, fields) + total(library, 'hx-swap-oob="true"');
const draftOf = ({ title, genre, read }) => ({ title, genre, read: Boolean(read) });

const form = (swap = "") => `<form id="add" hx-post="/rows" ${TO_LIST} ${swap}>
  <input id="title" name="title" required hx-on:input="this.value = this.value.toUpperCase()"
    hx-get="/check" hx-trigger="blur" hx-target="#problem">
  <select id="genre" name="genre">${GENRES.map((genre) => `<option>${genre}</option>`).join("")}</select>
  <label id="done"><input type="checkbox" name="read"> Finished</label>
  <button id="save">Add</button>
  <output hx-get="/draft" hx-trigger="input from:#add" hx-sync="this:queue all" hx-include="#add" hx-target="this">${describeDraft(emptyDraft())}</output>
  <p id="problem"></p></form>`;

const shelf = (library) => `<div id="view">
  <input id="filter" name="filter" hx-get="/rows" hx-trigger="input changed delay:20ms" ${TO_LIST}>
  <label id="reverse"><input type="checkbox" name="reversed" hx-get="/rows" ${TO_LIST}> Reverse</label></div>
  <ul id="list" hx-get="/rows" hx-trigger="load"></ul>
  <p id="count" hx-on:mouseenter="this.lastChild.hidden = false" hx-on:mouseleave="this.lastChild.hidden = true">${total(library)}
  <em hidden>Tick a book</em></p>${form()}`;

const confirm = ({ id, title }) => `<dialog hx-on:close="this.remove()"><p>Remove ${title}?</p>
  <button id="cancel" hx-on:click="this.parentNode.close()">Keep</button>
  <button id="confirm" hx-delete="/rows/${id}" ${TO_LIST}>Yes</button>
  <script>document.querySelector("dialog").showModal()</script></dialog>`;

const page = (content) =>
  shell.replace(
    '<div id="app"></div>',
    `<body hx-on:removed="this.querySelector('dialog').close()">
    <nav><a id="to-books" href="/" hx-boost="true">Books</a><a id="to-about" href="/about" hx-boost="true">About</a></nav>${content}`,
  );

export function render({ method, path, fields }, library, response) {
  const [, section, id] = path.split("/");
  const routes = {
    "GET ": () => page(shelf(library)),
    "GET about": () => page("<h1>About this list</h1>"),
    "GET books": () => page(`<h1>${library.find(id).title} is filed under ${library.find(id).genre}</h1>`),
    "GET rows": () => list(library, fields),
    "GET check": () => (fields.title ? "" : "A title is needed"),
    "GET draft": () => describeDraft(draftOf(fields)),
    "GET confirm": () => confirm(library.find(id)),
    "POST rows": () => list(library.add(draftOf(fields)), fields) + form('hx-swap-oob="true"'),
    "PATCH rows": () => list(library.change(id, { read: Boolean(fields.read) }), fields),
    "DELETE rows": () => {
      response.setHeader("hx-trigger", "removed");
      return list(library.remove(id), fields);
    },
  };
  response.end(routes[`${method} ${section}`]());
}

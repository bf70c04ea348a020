import "../common/style.css";
import { hydrateRoot } from "react-dom/client";
import { BrowserRouter } from "react-router";
import { getBook, getBooks } from "../common/library.js";
import { Document } from "./document.jsx";

let books = Promise.resolve(window.initialBooks);
const details = {};
const source = {
  books: () => (books ??= getBooks()),
  book: (id) => (details[id] ??= getBook(id)),
  forget() {
    books = null;
  },
};
// A mismatch with the server's markup reaches `reportError`, and so fails the suite.
hydrateRoot(
  document,
  <BrowserRouter>
    <Document source={source} />
  </BrowserRouter>,
);

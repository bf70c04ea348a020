import "../common/style.css";
import focus from "@alpinejs/focus";
import Alpine from "alpinejs";
import router from "pinecone-router";
import * as library from "../common/library.js";

Alpine.plugin([focus, router]);
Alpine.data("book", (id) => ({
  book: null,
  async init() {
    this.book = await library.getBook(id);
  },
}));
Alpine.data("shelf", () => ({
  books: [],
  filter: "",
  reversed: false,
  touched: false,
  doomed: null,
  draft: library.emptyDraft(),
  get shown() {
    return library.arrange(this.books, this.filter, this.reversed);
  },
  get count() {
    return library.describeCount(this.books);
  },
  get summary() {
    return library.describeDraft(this.draft);
  },
  async init() {
    this.books = await library.getBooks();
  },
  async mark(book, read) {
    this.books = await library.markBook(book.id, read);
  },
  async remove() {
    this.books = await library.removeBook(this.doomed.id);
    this.doomed = null;
  },
  async submit() {
    const request = library.addBook(this.draft);
    this.draft = library.emptyDraft();
    this.touched = false;
    this.books = await request;
  },
}));
Alpine.start();

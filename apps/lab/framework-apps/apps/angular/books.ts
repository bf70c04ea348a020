import { HttpClient } from "@angular/common/http";
import { Component, inject } from "@angular/core";
import { FormBuilder, FormsModule, ReactiveFormsModule, Validators } from "@angular/forms";
import { RouterLink } from "@angular/router";

export interface Book {
  id: number;
  title: string;
  genre: string;
  read: boolean;
}

@Component({ imports: [FormsModule, ReactiveFormsModule, RouterLink], templateUrl: "./books.html" })
export class Books {
  http = inject(HttpClient);
  form = inject(FormBuilder).nonNullable.group({ title: ["", Validators.required], genre: "novel", read: false });
  books: Book[] = [];
  filter = "";
  reversed = false;
  hint = false;
  doomed?: Book;

  constructor() {
    const { title } = this.form.controls;
    title.valueChanges.subscribe((text) => title.setValue(text.toUpperCase(), { emitEvent: false }));
    this.call("GET", "");
  }

  get shown(): Book[] {
    const shown = this.books.filter((book) => book.title.toLowerCase().includes(this.filter));
    return this.reversed ? shown.reverse() : shown;
  }

  get finished(): number {
    return this.books.filter((book) => book.read).length;
  }

  call(method: string, path: string, body?: object): void {
    this.http.request<Book[]>(method, `/api/books${path}`, { body }).subscribe((books) => {
      this.books = books;
    });
  }

  submit(): void {
    this.call("POST", "", this.form.value);
    this.form.reset();
  }
}

import "../common/style.css";
import "zone.js";
import { APP_BASE_HREF, AsyncPipe } from "@angular/common";
import { HttpClient, provideHttpClient, withFetch } from "@angular/common/http";
import { Component, inject, provideZoneChangeDetection } from "@angular/core";
import { bootstrapApplication } from "@angular/platform-browser";
import { ActivatedRoute, provideRouter, RouterLink, RouterLinkActive, RouterOutlet } from "@angular/router";
import { switchMap } from "rxjs";
import { type Book, Books } from "./books";

@Component({
  imports: [AsyncPipe],
  template: `@if (book | async; as book) { <h1>{{ book.title }} is filed under {{ book.genre }}</h1> }`,
})
class Detail {
  http = inject(HttpClient);
  book = inject(ActivatedRoute).params.pipe(switchMap(({ id }) => this.http.get<Book>(`/api/books/${id}`)));
}

@Component({
  selector: "#app",
  imports: [RouterLink, RouterLinkActive, RouterOutlet],
  template: `
    <nav><a id="to-books" routerLink="/">Books</a><a id="to-about" routerLink="/about" routerLinkActive="active">About</a></nav>
    <router-outlet />`,
})
class App {}

bootstrapApplication(App, {
  providers: [
    provideZoneChangeDetection(),
    provideHttpClient(withFetch()),
    { provide: APP_BASE_HREF, useValue: "/" },
    provideRouter([
      { path: "", component: Books },
      { path: "books/:id", component: Detail },
      { path: "about", loadComponent: () => import("./about").then(({ About }) => About) },
    ]),
  ],
});

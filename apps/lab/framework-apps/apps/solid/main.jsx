import "../common/style.css";
import { A, createAsync, Route, Router } from "@solidjs/router";
import { lazy, Show, Suspense } from "solid-js";
import { render } from "solid-js/web";
import { getBook } from "../common/library.js";
import { Books } from "./books.jsx";

function Book(props) {
  const book = createAsync(() => getBook(props.params.id));
  return (
    <Show when={book()}>
      <h1>
        {book().title} is filed under {book().genre}
      </h1>
    </Show>
  );
}

const Layout = (props) => (
  <>
    <nav>
      <A id="to-books" href="/" end>
        Books
      </A>
      <A id="to-about" href="/about">
        About
      </A>
    </nav>
    <Suspense fallback="Loading">{props.children}</Suspense>
  </>
);

render(
  () => (
    <Router root={Layout}>
      <Route path="/" component={Books} />
      <Route path="/books/:id" component={Book} />
      <Route path="/about" component={lazy(() => import("./about.jsx"))} />
    </Router>
  ),
  document.getElementById("app"),
);

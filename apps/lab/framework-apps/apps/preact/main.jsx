import "../common/style.css";
import { render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ErrorBoundary, LocationProvider, lazy, Route, Router } from "preact-iso";
import { getBook } from "../common/library.js";
import { Books } from "./books.jsx";

const About = lazy(() => import("./about.jsx"));

function Book({ id }) {
  const [book, setBook] = useState();
  useEffect(() => void getBook(id).then(setBook), [id]);
  return (
    book && (
      <h1>
        {book.title} is filed under {book.genre}
      </h1>
    )
  );
}

render(
  <LocationProvider>
    <nav>
      <a id="to-books" href="/">
        Books
      </a>
      <a id="to-about" href="/about">
        About
      </a>
    </nav>
    <ErrorBoundary onError={reportError}>
      <Router>
        <Route path="/" component={Books} />
        <Route path="/books/:id" component={Book} />
        <Route path="/about" component={About} />
      </Router>
    </ErrorBoundary>
  </LocationProvider>,
  document.getElementById("app"),
);

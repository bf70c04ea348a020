import { lazy, Suspense, use, useEffect, useState } from "react";
import { Route, Routes, useParams } from "react-router";
import { Books } from "../react/books.jsx";
import { Book, Layout } from "../react/pages.jsx";

const About = lazy(() => import("../react/about.jsx"));

/** The data comes with the page, so only a later visit fetches. */
function Shelf({ source }) {
  const books = use(source.books());
  const [live, setLive] = useState(false);
  useEffect(() => {
    setLive(true);
    return source.forget;
  }, [source]);
  return (
    <div aria-busy={!live}>
      <Books initial={books} />
    </div>
  );
}

function Detail({ source }) {
  return <Book book={use(source.book(useParams().id))} />;
}

export function Document({ source }) {
  return (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <title>Reading list</title>
        <link rel="icon" href="data:," />
        <link rel="stylesheet" href="/main.css" precedence="default" />
      </head>
      <body>
        <Routes>
          <Route element={<Layout />}>
            <Route
              index
              element={
                <Suspense fallback="Loading">
                  <Shelf source={source} />
                </Suspense>
              }
            />
            <Route
              path="books/:id"
              element={
                <Suspense fallback="Loading">
                  <Detail source={source} />
                </Suspense>
              }
            />
            <Route
              path="about"
              element={
                <Suspense fallback="Loading">
                  <About />
                </Suspense>
              }
            />
          </Route>
        </Routes>
      </body>
    </html>
  );
}

import { setTimeout } from "node:timers/promises";
import { renderToPipeableStream } from "react-dom/server";
import { StaticRouter } from "react-router";
import { Document } from "./document.jsx";

/** The list is late, so that it is streamed after the shell and moved into place by React's inline scripts. */
export function render({ path }, library, response) {
  const books = setTimeout(30, library.books);
  const stream = renderToPipeableStream(
    <StaticRouter location={path}>
      <Document source={{ books: () => books }} />
    </StaticRouter>,
    {
      bootstrapScriptContent: `initialBooks = ${JSON.stringify(library.books)}`,
      bootstrapModules: ["/main.js"],
      onShellReady: () => stream.pipe(response),
    },
  );
}

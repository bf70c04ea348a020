import "../common/style.css";
import { createRoot } from "react-dom/client";
import { createBrowserRouter, RouterProvider, useLoaderData } from "react-router";
import { getBook, getBooks } from "../common/library.js";
import { Books } from "./books.jsx";
import { Book, Layout } from "./pages.jsx";

const children = [
  { index: true, loader: getBooks, Component: () => <Books initial={useLoaderData()} /> },
  { path: "books/:id", loader: ({ params }) => getBook(params.id), Component: () => <Book book={useLoaderData()} /> },
  { path: "about", lazy: async () => ({ Component: (await import("./about.jsx")).default }) },
];
const router = createBrowserRouter([{ Component: Layout, HydrateFallback: () => "Loading", children }]);
createRoot(document.getElementById("app")).render(<RouterProvider router={router} />);

import type { RequestListener, ServerResponse } from "node:http";
import { createRequire } from "node:module";
import { text } from "node:stream/consumers";
import type { Bundle } from "@stillpage/framework-apps";
import { folderSite } from "../support/static-server.js";

interface Book {
  readonly id: number;
  readonly title: string;
  readonly genre: string;
  readonly read: boolean;
}

class Library {
  books: readonly Book[] = [
    { id: 1, title: "Emma", genre: "novel", read: true },
    { id: 2, title: "Kim", genre: "novel", read: false },
    { id: 3, title: "Odes", genre: "poetry", read: false },
  ];

  find(id: string): Book | undefined {
    return this.books.find((book) => book.id === Number(id));
  }

  add(draft: Omit<Book, "id">): this {
    this.books = [...this.books, { id: Math.max(0, ...this.books.map((book) => book.id)) + 1, ...draft }];
    return this;
  }

  change(id: string, change: Partial<Book>): this {
    this.books = this.books.map((book) => (book.id === Number(id) ? { ...book, ...change } : book));
    return this;
  }

  remove(id: string): this {
    this.books = this.books.filter((book) => book.id !== Number(id));
    return this;
  }

  answer(method: string, id: string | undefined, body: string): unknown {
    if (id === undefined) return method === "POST" ? this.add(JSON.parse(body)).books : this.books;
    if (method === "PATCH") return this.change(id, JSON.parse(body)).books;
    return method === "DELETE" ? this.remove(id).books : this.find(id);
  }
}

type Render = (request: object, library: Library, response: ServerResponse) => void;

export interface AppSite {
  readonly listener: RequestListener;
  /** What was asked for since the last `reset`, other than the bundle's files. */
  readonly requests: string[];
  reset(): void;
}

/** An application's files and its back end. */
export function appSite({ folder, server }: Bundle): AppSite {
  const files = folderSite(folder);
  const render: Render | null = server ? createRequire(import.meta.url)(server).render : null;
  const requests: string[] = [];
  let library = new Library();
  const listener: RequestListener = async (request, response) => {
    const { method = "GET", url = "/" } = request;
    const { pathname: path, search } = new URL(url, "http://127.0.0.1");
    const file = files(path);
    if (file) {
      response.writeHead(200, {
        "content-type": `${file.type}; charset=utf-8`,
        "cache-control": "public, max-age=3600",
      });
      return response.end(file.body);
    }
    const body = await text(request);
    requests.push([method, url, body && request.headers["content-type"], body].join(" ").trim());
    const isApi = path.startsWith("/api/");
    response.setHeader("content-type", isApi ? "application/json" : "text/html; charset=utf-8");
    response.setHeader("cache-control", "no-store");
    if (isApi) return response.end(JSON.stringify(library.answer(method, path.split("/")[3], body)));
    if (!render) return response.end(files("/index.html")?.body);
    return render({ method, path, fields: Object.fromEntries(new URLSearchParams(body || search)) }, library, response);
  };
  const reset = () => {
    library = new Library();
    requests.length = 0;
  };
  return { listener, requests, reset };
}

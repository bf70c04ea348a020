async function call(method, path, body) {
  const headers = body ? { "content-type": "application/json" } : {};
  const response = await fetch(`/api/books${path}`, { method, headers, body: body && JSON.stringify(body) });
  if (!response.ok) throw new Error(`${method} ${path}: ${response.status}`);
  return response.json();
}

export const getBook = (id) => call("GET", `/${id}`);
// Each of these gives the whole list as it then is.
export const getBooks = () => call("GET", "");
export const addBook = (draft) => call("POST", "", draft);
export const markBook = (id, read) => call("PATCH", `/${id}`, { read });
export const removeBook = (id) => call("DELETE", `/${id}`);

export const GENRES = ["novel", "poetry", "science"];
export const emptyDraft = () => ({ title: "", genre: "novel", read: false });
export const describeDraft = ({ title, genre, read }) => `Draft: ${title} (${genre}, ${read ? "read" : "unread"})`;
export const describeCount = (books) => `${books.filter((book) => book.read).length} of ${books.length} read`;

export function arrange(books, filter, reversed) {
  const shown = books.filter((book) => book.title.toLowerCase().includes(filter));
  return reversed ? shown.reverse() : shown;
}

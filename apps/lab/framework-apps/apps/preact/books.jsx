import { useEffect, useReducer, useRef } from "preact/hooks";
import {
  addBook,
  arrange,
  describeCount,
  describeDraft,
  emptyDraft,
  GENRES,
  getBooks,
  markBook,
  removeBook,
} from "../common/library.js";

export function Books() {
  const [state, set] = useReducer((old, change) => ({ ...old, ...change }), { books: [], filter: "", ...emptyDraft() });
  const { books, filter, reversed, hint, touched, doomed, title, genre, read } = state;
  const modal = useRef();
  const show = async (request) => set({ books: await request, doomed: null });
  useEffect(() => void getBooks().then((books) => set({ books })), []);
  useEffect(() => (doomed ? modal.current.showModal() : modal.current.close()), [doomed]);
  const submit = (event) => {
    event.preventDefault();
    show(addBook({ title, genre, read }));
    set({ ...emptyDraft(), touched: false });
  };
  return (
    <main>
      <input id="filter" value={filter} onInput={({ currentTarget }) => set({ filter: currentTarget.value })} />
      <button type="button" id="reverse" onClick={() => set({ reversed: !reversed })}>
        Reverse
      </button>
      <ul>
        {arrange(books, filter, reversed).map((book) => (
          <li key={book.id} class={book.read ? "read" : ""}>
            <input
              type="checkbox"
              id={`read-${book.id}`}
              checked={book.read}
              onChange={() => show(markBook(book.id, !book.read))}
            />
            <a id={`open-${book.id}`} href={`/books/${book.id}`}>
              {book.title}
            </a>
            <button type="button" id={`remove-${book.id}`} onClick={() => set({ doomed: book })}>
              Remove
            </button>
          </li>
        ))}
      </ul>
      <p id="count" onPointerEnter={() => set({ hint: true })} onPointerLeave={() => set({ hint: false })}>
        {describeCount(books)} {hint && <em>Tick a book</em>}
      </p>
      <form onSubmit={submit}>
        <input
          id="title"
          value={title}
          onInput={({ currentTarget }) => set({ title: currentTarget.value.toUpperCase() })}
          onFocusOut={() => set({ touched: true })}
        />
        <select id="genre" value={genre} onChange={({ currentTarget }) => set({ genre: currentTarget.value })}>
          {GENRES.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        <label id="done">
          <input type="checkbox" checked={read} onClick={() => set({ read: !read })} /> Finished
        </label>
        <button type="submit" id="save" disabled={!title}>
          Add
        </button>
        <output>{describeDraft(state)}</output>
        {touched && !title && <p id="problem">A title is needed</p>}
      </form>
      <dialog ref={modal} onClose={() => set({ doomed: null })}>
        <p>Remove {doomed?.title}?</p>
        <button type="button" id="cancel" onClick={() => set({ doomed: null })}>
          Keep
        </button>
        <button type="button" id="confirm" onClick={() => show(removeBook(doomed.id))}>
          Yes
        </button>
      </dialog>
    </main>
  );
}

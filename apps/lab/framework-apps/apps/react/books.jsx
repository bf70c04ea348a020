import { useDeferredValue, useEffect, useRef, useState } from "react";
import { createPortal } from "react-dom";
import { Link } from "react-router";
import {
  addBook,
  arrange,
  describeCount,
  describeDraft,
  emptyDraft,
  GENRES,
  markBook,
  removeBook,
} from "../common/library.js";

function Confirm({ book, onCancel, onConfirm }) {
  const cancel = useRef();
  useEffect(() => cancel.current.focus(), []);
  return createPortal(
    <div className="backdrop">
      <div role="dialog" aria-modal onKeyDown={(event) => event.key === "Escape" && onCancel()}>
        <p>Remove {book.title}?</p>
        <button type="button" id="cancel" ref={cancel} onClick={onCancel}>
          Keep
        </button>
        <button type="button" id="confirm" onClick={onConfirm}>
          Yes
        </button>
      </div>
    </div>,
    document.body,
  );
}

function AddForm({ onAdd }) {
  const [draft, setDraft] = useState(emptyDraft);
  const [touched, setTouched] = useState(false);
  const edit = (change) => setDraft({ ...draft, ...change });
  const submit = (event) => {
    event.preventDefault();
    onAdd(draft);
    setDraft(emptyDraft());
    setTouched(false);
  };
  return (
    <form onSubmit={submit}>
      <input
        id="title"
        value={draft.title}
        onChange={(event) => edit({ title: event.target.value.toUpperCase() })}
        onBlur={() => setTouched(true)}
      />
      <select id="genre" value={draft.genre} onChange={(event) => edit({ genre: event.target.value })}>
        {GENRES.map((genre) => (
          <option key={genre}>{genre}</option>
        ))}
      </select>
      <label id="done">
        <input type="checkbox" checked={draft.read} onChange={(event) => edit({ read: event.target.checked })} />{" "}
        Finished
      </label>
      <button type="submit" id="save" disabled={!draft.title}>
        Add
      </button>
      <output>{describeDraft(draft)}</output>
      {touched && !draft.title && <p id="problem">A title is needed</p>}
    </form>
  );
}

export function Books({ initial }) {
  const [books, setBooks] = useState(initial);
  const [filter, setFilter] = useState("");
  const [reversed, setReversed] = useState(false);
  const [hint, setHint] = useState(false);
  const [doomed, setDoomed] = useState(null);
  const shown = arrange(books, useDeferredValue(filter), reversed);
  const confirm = async () => {
    setBooks(await removeBook(doomed.id));
    setDoomed(null);
  };
  return (
    <main>
      <input id="filter" value={filter} onChange={(event) => setFilter(event.target.value)} />
      <button type="button" id="reverse" onClick={() => setReversed(!reversed)}>
        Reverse
      </button>
      <ul>
        {shown.map((book) => (
          <li key={book.id} className={book.read ? "read" : undefined}>
            <input
              type="checkbox"
              id={`read-${book.id}`}
              checked={book.read}
              onChange={(event) => markBook(book.id, event.target.checked).then(setBooks)}
            />
            <Link id={`open-${book.id}`} to={`/books/${book.id}`}>
              {book.title}
            </Link>
            <button type="button" id={`remove-${book.id}`} onClick={() => setDoomed(book)}>
              Remove
            </button>
          </li>
        ))}
      </ul>
      <p id="count" onMouseEnter={() => setHint(true)} onMouseLeave={() => setHint(false)}>
        {describeCount(books)} {hint && <em>Tick a book</em>}
      </p>
      <AddForm onAdd={(draft) => addBook(draft).then(setBooks)} />
      {doomed && <Confirm book={doomed} onCancel={() => setDoomed(null)} onConfirm={confirm} />}
    </main>
  );
}

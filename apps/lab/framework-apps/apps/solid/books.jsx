import { createSignal, For, onMount, Show } from "solid-js";
import { createStore, reconcile } from "solid-js/store";
import { Portal } from "solid-js/web";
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
  const [books, setBooks] = createStore([]);
  const [draft, setDraft] = createStore(emptyDraft());
  const [view, setView] = createStore({ filter: "", reversed: false, hint: false, touched: false });
  const [doomed, setDoomed] = createSignal();
  const show = async (request) => {
    setBooks(reconcile(await request));
    setDoomed();
  };
  const submit = (event) => {
    event.preventDefault();
    show(addBook(draft));
    setDraft(emptyDraft());
    setView("touched", false);
  };
  onMount(() => show(getBooks()));
  return (
    <main>
      <input id="filter" value={view.filter} onInput={(event) => setView("filter", event.target.value)} />
      <button type="button" id="reverse" onClick={() => setView("reversed", (was) => !was)}>
        Reverse
      </button>
      <ul>
        <For each={arrange(books, view.filter, view.reversed)}>
          {(book) => (
            <li classList={{ read: book.read }}>
              <input
                type="checkbox"
                id={`read-${book.id}`}
                checked={book.read}
                onChange={(event) => show(markBook(book.id, event.target.checked))}
              />
              <a id={`open-${book.id}`} href={`/books/${book.id}`}>
                {book.title}
              </a>
              <button type="button" id={`remove-${book.id}`} onClick={[setDoomed, book]}>
                Remove
              </button>
            </li>
          )}
        </For>
      </ul>
      <p id="count" onMouseEnter={() => setView("hint", true)} onMouseLeave={() => setView("hint", false)}>
        {describeCount(books)}{" "}
        <Show when={view.hint}>
          <em>Tick a book</em>
        </Show>
      </p>
      <form onSubmit={submit}>
        <input
          id="title"
          value={draft.title}
          onInput={(event) => setDraft("title", event.target.value.toUpperCase())}
          onBlur={() => setView("touched", true)}
        />
        <select id="genre" value={draft.genre} onChange={(event) => setDraft("genre", event.target.value)}>
          <For each={GENRES}>{(genre) => <option>{genre}</option>}</For>
        </select>
        <label id="done">
          <input type="checkbox" checked={draft.read} onChange={(event) => setDraft("read", event.target.checked)} />{" "}
          Finished
        </label>
        <button type="submit" id="save" disabled={!draft.title}>
          Add
        </button>
        <output>{describeDraft(draft)}</output>
        <Show when={view.touched && !draft.title}>
          <p id="problem">A title is needed</p>
        </Show>
      </form>
      <Show when={doomed()} keyed>
        {(book) => (
          <Portal>
            <div class="backdrop">
              <div role="dialog" aria-modal="true" onKeyDown={(event) => event.key === "Escape" && setDoomed()}>
                <p>Remove {book.title}?</p>
                <button
                  type="button"
                  id="cancel"
                  ref={(button) => queueMicrotask(() => button.focus())}
                  onClick={() => setDoomed()}
                >
                  Keep
                </button>
                <button type="button" id="confirm" onClick={() => show(removeBook(book.id))}>
                  Yes
                </button>
              </div>
            </div>
          </Portal>
        )}
      </Show>
    </main>
  );
}

<script>
import { flip } from "svelte/animate";
import { fade, slide } from "svelte/transition";
import { link } from "svelte-spa-router";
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

let books = $state([]);
let filter = $state("");
let reversed = $state(false);
let hint = $state(false);
let touched = $state(false);
let doomed = $state(null);
let draft = $state(emptyDraft());

async function show(request) {
  books = await request;
  doomed = null;
}

function onsubmit(event) {
  event.preventDefault();
  show(addBook(draft));
  draft = emptyDraft();
  touched = false;
}

show(getBooks());
</script>

<svelte:window onkeydown={(event) => event.key === "Escape" && (doomed = null)} />

<input id="filter" bind:value={filter}>
<button id="reverse" type="button" onclick={() => (reversed = !reversed)}>Reverse</button>
<ul>
  {#each arrange(books, filter, reversed) as book (book.id)}
    <li class:read={book.read} animate:flip={{ duration: 60 }} transition:fade={{ duration: 60 }}>
      <input type="checkbox" id="read-{book.id}" bind:checked={book.read} onchange={(event) => show(markBook(book.id, event.target.checked))}>
      <a id="open-{book.id}" href="/books/{book.id}" use:link>{book.title}</a>
      <button id="remove-{book.id}" type="button" onclick={() => (doomed = book)}>Remove</button>
    </li>
  {/each}
</ul>
<p id="count" onmouseenter={() => (hint = true)} onmouseleave={() => (hint = false)}>{describeCount(books)} {#if hint}<em>Tick a book</em>{/if}</p>
<form {onsubmit}>
  <input id="title" bind:value={() => draft.title, (text) => (draft.title = text.toUpperCase())} onblur={() => (touched = true)}>
  <select id="genre" bind:value={draft.genre}>{#each GENRES as genre}<option>{genre}</option>{/each}</select>
  <label id="done"><input type="checkbox" bind:checked={draft.read}> Finished</label>
  <button id="save" type="submit" disabled={!draft.title}>Add</button>
  <output>{describeDraft(draft)}</output>
  {#if touched && !draft.title}<p id="problem" transition:slide={{ duration: 60 }}>A title is needed</p>{/if}
</form>
{#if doomed}
  <div class="backdrop" transition:fade={{ duration: 60 }}>
    <div role="dialog" aria-modal="true">
      <p>Remove {doomed.title}?</p>
      <button id="cancel" type="button" {@attach (button) => button.focus()} onclick={() => (doomed = null)}>Keep</button>
      <button id="confirm" type="button" onclick={() => show(removeBook(doomed.id))}>Yes</button>
    </div>
  </div>
{/if}

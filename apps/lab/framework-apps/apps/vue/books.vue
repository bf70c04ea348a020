<script setup>
import { computed, onMounted, reactive, ref } from "vue";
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

const books = ref([]);
const filter = ref("");
const reversed = ref(false);
const hint = ref(false);
const touched = ref(false);
const doomed = ref(null);
const draft = reactive(emptyDraft());
const title = computed({ get: () => draft.title, set: (text) => Object.assign(draft, { title: text.toUpperCase() }) });
const shown = computed(() => arrange(books.value, filter.value, reversed.value));
const vFocus = { mounted: (element) => element.focus() };

async function show(request) {
  books.value = await request;
  doomed.value = null;
}

function submit() {
  show(addBook(draft));
  Object.assign(draft, emptyDraft());
  touched.value = false;
}

onMounted(() => show(getBooks()));
</script>

<template>
  <main>
    <input id="filter" v-model="filter">
    <button id="reverse" type="button" @click="reversed = !reversed">Reverse</button>
    <TransitionGroup tag="ul" name="fade">
      <li v-for="book in shown" :key="book.id" :class="{ read: book.read }">
        <input :id="`read-${book.id}`" v-model="book.read" type="checkbox" @change="show(markBook(book.id, book.read))">
        <RouterLink :id="`open-${book.id}`" :to="`/books/${book.id}`">{{ book.title }}</RouterLink>
        <button :id="`remove-${book.id}`" type="button" @click="doomed = book">Remove</button>
      </li>
    </TransitionGroup>
    <p id="count" @mouseenter="hint = true" @mouseleave="hint = false">{{ describeCount(books) }} <em v-show="hint">Tick a book</em></p>
    <form @submit.prevent="submit">
      <input id="title" v-model="title" @blur="touched = true">
      <select id="genre" v-model="draft.genre"><option v-for="genre in GENRES" :key="genre">{{ genre }}</option></select>
      <label id="done"><input v-model="draft.read" type="checkbox"> Finished</label>
      <button id="save" type="submit" :disabled="!draft.title">Add</button>
      <output>{{ describeDraft(draft) }}</output>
      <p v-if="touched && !draft.title" id="problem">A title is needed</p>
    </form>
    <Teleport to="body">
      <Transition name="fade">
        <div v-if="doomed" class="backdrop">
          <div role="dialog" aria-modal="true" @keydown.esc="doomed = null">
            <p>Remove {{ doomed.title }}?</p>
            <button id="cancel" v-focus type="button" @click="doomed = null">Keep</button>
            <button id="confirm" type="button" @click="show(removeBook(doomed.id))">Yes</button>
          </div>
        </div>
      </Transition>
    </Teleport>
  </main>
</template>

<script setup>
import { ref, watchEffect } from "vue";
import { getBook } from "../common/library.js";

const props = defineProps(["id"]);
const book = ref();
watchEffect(async () => {
  book.value = await getBook(props.id);
});
</script>

<template>
  <h1 v-if="book">{{ book.title }} is filed under {{ book.genre }}</h1>
</template>

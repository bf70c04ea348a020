<script setup>
import { RouterLink, RouterView } from "vue-router";
</script>

<template>
  <nav><RouterLink id="to-books" to="/">Books</RouterLink><RouterLink id="to-about" to="/about">About</RouterLink></nav>
  <RouterView />
</template>

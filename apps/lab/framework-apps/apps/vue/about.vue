<script setup>
const subject = "this list";
</script>

<template>
  <h1>About {{ subject }}</h1>
</template>

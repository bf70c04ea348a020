import "../common/style.css";
import { createApp } from "vue";
import { createRouter, createWebHistory } from "vue-router";
import App from "./app.vue";
import Book from "./book.vue";
import Books from "./books.vue";

const routes = [
  { path: "/", component: Books },
  { path: "/books/:id", component: Book, props: true },
  { path: "/about", component: () => import("./about.vue") },
];
const router = createRouter({ history: createWebHistory(), routes, scrollBehavior: () => ({ top: 0 }) });
createApp(App).use(router).mount("#app");

<script>
import Router, { link } from "svelte-spa-router";
import active from "svelte-spa-router/active";
import { wrap } from "svelte-spa-router/wrap";
import Book from "./book.svelte";
import Books from "./books.svelte";

const routes = { "/": Books, "/books/:id": Book, "/about": wrap({ asyncComponent: () => import("./about.svelte") }) };
</script>

<nav><a id="to-books" href="/" use:link use:active>Books</a><a id="to-about" href="/about" use:link use:active>About</a></nav>
<Router {routes} />
